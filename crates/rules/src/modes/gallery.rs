//! A gallery: as many points as possible before the time is up.

use super::prelude::*;
use crate::{TICK_RATE, streak::StreakTuning};

/// Seconds to wait for bolts that are in the air when the time is up.
const GRACE: f32 = 1.5;
const LAST_SECONDS: u32 = 10;
/// No bolt can be laid in less, so one that leaves with these seconds to go is the last.
const LAST_BOLT: f32 = 0.67;
pub const ROWS_ON_THE_CARD: f32 = 6.0;

/// A race against the clock at the targets under this firing area. Hits in a row multiply the points.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "30d16dc3-742e-47db-8456-9dbdd5e28ce4")]
#[visit(optional)]
pub struct Gallery {
    /// Its name and medals.
    pub terms: InheritableVariable<Terms>,
    /// The length of a round.
    #[reflect(display_name = "Time (s)", min_value = 5.0, max_value = 300.0, step = 5.0)]
    pub time: InheritableVariable<f32>,
    /// The multiplier, and the penalty.
    pub streaks: InheritableVariable<StreakTuning>,
    #[reflect(hidden)]
    streak: u32,
    #[reflect(hidden)]
    flying: u32,
}

impl Default for Gallery {
    fn default() -> Self {
        Self {
            terms: Default::default(),
            time: 60.0.into(),
            streaks: Default::default(),
            streak: 0,
            flying: 0,
        }
    }
}

impl Authored for Gallery {
    fn terms(&self) -> &Terms {
        &self.terms
    }
}

impl Mode for Gallery {
    fn kind(&self) -> ModeKind {
        ModeKind { time_limit: Some(*self.time), ..ModeKind::named("gallery") }
    }

    fn start(&mut self, bout: &mut Bout) {
        *bout.standing =
            Standing::Clock { seconds_left: self.time.ceil() as u32, streak: 0, multiplier: 1 };
    }

    fn loosed(&mut self, side: usize, bout: &mut Bout) {
        self.flying += 1;
        if *self.time - bout.seconds() < LAST_BOLT {
            bout.calls.push(Call::Decider { side });
        }
    }

    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict {
        self.flying = self.flying.saturating_sub(1);
        self.streak = if landing.points > 0 { self.streak + 1 } else { 0 };
        let multiplier = self.streaks.multiplier(self.streak);
        if std::mem::replace(&mut bout.multiplier, multiplier) != multiplier {
            bout.calls.push(Call::Streak { multiplier });
        }
        let mut points = landing.points as i32;
        if landing.is_spared {
            points = -(self.streaks.penalty as i32);
            bout.calls.push(Call::Penalty { points: self.streaks.penalty });
        }
        bout.score = bout.score.saturating_add_signed(points);
        let row = (landing.loosed_at / *self.time * ROWS_ON_THE_CARD).min(ROWS_ON_THE_CARD - 1.0);
        Verdict { points, row: row as u32 }
    }

    fn tick(&mut self, bout: &mut Bout) {
        let ticks_left = ((*self.time * TICK_RATE as f32) as u32).saturating_sub(bout.ticks + 1);
        let seconds_left = ticks_left.div_ceil(TICK_RATE);
        *bout.standing =
            Standing::Clock { seconds_left, streak: self.streak, multiplier: bout.multiplier };
        bout.is_tense = seconds_left <= LAST_SECONDS;
        if bout.is_tense && ticks_left > 0 && ticks_left.is_multiple_of(TICK_RATE) {
            bout.calls.push(Call::LastSeconds { left: seconds_left });
        }
        // Barred for a tick first, so that no bolt leaves on the tick that the round ends.
        let was_up =
            std::mem::replace(&mut bout.bolts[0], (ticks_left <= 1).then_some(0)).is_some();
        bout.is_over = was_up && (self.flying == 0 || bout.seconds() > *self.time + GRACE);
    }
}
