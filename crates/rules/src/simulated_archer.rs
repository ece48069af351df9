//! The player of a simulated round: which target they pick, how far they draw, and where the bolt goes.
//!
//! They shoot only where the arc is clear. Besides their spread, they misjudge the wind, the drop, a
//! target's motion and their own sway, as their handicap has it. A weak bolt needs more of each allowance.

use crate::{
    TICK, TICK_RATE, Vec2,
    draw::DrawTuning,
    handicap::{self, Handicap},
    modes::Bout,
    scoring::Face,
};
use fyrox_core::rand::{SeedableRng, rngs::StdRng};

/// Ticks between the moments at which they may shoot.
pub const BEAT: u32 = TICK_RATE / 4;
pub const BEAT_TIME: f32 = BEAT as f32 * TICK;
/// The draws that they choose from. The first is all that there is time for while a bolt is laid.
pub const POWERS: [f32; 4] = [0.35, 0.6, 0.9, 1.0];
/// Against the clock, a target must have been in sight for this many beats.
const REACTION: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub handicap: Handicap,
    /// One of [`POWERS`] for every shot, or `None` to choose for each.
    pub power: Option<f32>,
}

impl From<Handicap> for Style {
    fn from(handicap: Handicap) -> Self {
        Self { handicap, power: None }
    }
}

/// One clear shot at one target.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub power: f32,
    pub face: Face,
    pub shaft: f32,
    pub distance: f32,
    pub flight_time: f32,
    /// In metres, `[across, up]`: all that the archer must allow for.
    pub allowance: Vec2,
    /// Seconds for which a hit takes the target out of play.
    pub down_time: f32,
}

impl Chance {
    /// The standard deviation of the hit, `[across, up]`.
    pub fn spread(&self, handicap: Handicap) -> Vec2 {
        self.allowance.map(|allowance| {
            (allowance * handicap.misjudgement()).hypot(handicap.spread(self.distance))
        })
    }

    /// Roughly the points to be expected. The odds count thrice, since a miss also ends a streak.
    fn promise(&self, handicap: Handicap) -> f32 {
        let odds = 1.0 - (-self.face.width.powi(2) / (8.0 * self.spread(handicap).product())).exp();
        self.face.award(Vec2::zeros(), 0.0).map_or(0.0, |award| award.points as f32 * odds.powi(3))
    }
}

/// A target's chances on each beat, one for each power that reaches it. The last beat's hold from then on.
pub type Chances = Vec<Vec<Chance>>;

pub struct SimulatedArcher {
    style: Style,
    tuning: DrawTuning,
    rng: StdRng,
    /// When they began this draw, in seconds. It need not be on a beat.
    drawing_since: f32,
    /// The peg, the target, and the beat on which it is up again.
    fallen: Vec<(usize, usize, usize)>,
}

impl SimulatedArcher {
    pub fn new(style: Style, tuning: DrawTuning, seed: u64) -> Self {
        let rng = StdRng::seed_from_u64(!seed);
        Self { style, tuning, rng, drawing_since: 0.0, fallen: Vec::new() }
    }

    /// From one shot to the next. A beginner takes over a second to aim, on top of the draw.
    fn seconds_for(&self, power: f32) -> f32 {
        let drawn = (power * self.tuning.draw_time).max(self.tuning.lay_time);
        drawn + 0.1 + 4.0 * self.style.handicap.misjudgement()
    }

    /// Against the clock, the most points for the time. Otherwise the surest, and of equals the strongest.
    fn choose<'a>(
        &self,
        open: impl Iterator<Item = (usize, &'a Chance)>,
        waited: f32,
        is_timed: bool,
    ) -> Option<(usize, &'a Chance)> {
        let worth = |chance: &Chance| {
            let seconds = if is_timed { self.seconds_for(chance.power).max(waited) } else { 1.0 };
            chance.promise(self.style.handicap) / seconds
        };
        let allowed =
            open.filter(|(_, chance)| self.style.power.is_none_or(|only| only == chance.power));
        allowed.max_by(|a, b| worth(a.1).total_cmp(&worth(b.1)))
    }

    /// Call on each beat that they may shoot. Gives the shot and its place on the face, if they loose
    /// one. Against the clock they wait for a clear shot. Otherwise a bolt with none meets no face.
    pub fn shoot(
        &mut self,
        targets: &[Chances],
        bout: &Bout,
        is_timed: bool,
    ) -> Option<Option<(Chance, Vec2)>> {
        let (beat, waited) = ((bout.ticks / BEAT) as usize, bout.seconds() - self.drawing_since);
        let seen_since = beat.checked_sub(REACTION).filter(|_| waited >= self.seconds_for(0.0))?;
        self.fallen.retain(|(.., up_at)| *up_at > seen_since);
        let open = targets.iter().enumerate().filter_map(|(target, chances)| {
            let on = |beat: usize| chances.get(beat).or(chances.last());
            let is_up = !self.fallen.iter().any(|down| (down.0, down.1) == (bout.peg, target));
            let now =
                on(beat).filter(|_| is_up && on(seen_since).is_some_and(|then| !then.is_empty()));
            now.map(|now| now.iter().map(move |chance| (target, chance)))
        });
        let best = self.choose(open.flatten(), waited, is_timed);
        let early = waited - self.seconds_for(best.map_or(1.0, |(_, chance)| chance.power));
        if early < 0.0 || best.is_none() && (is_timed || !self.fallen.is_empty()) {
            return None;
        }
        // A shot that was ready between two beats counts as loosed then.
        self.drawing_since = bout.seconds() - if early < BEAT_TIME { early } else { 0.0 };
        Some(best.map(|(target, chance)| {
            let spread = chance.spread(self.style.handicap);
            let spot = handicap::scatter(&mut self.rng).component_mul(&spread);
            let award = chance.face.award(spot, chance.shaft);
            if award.is_some_and(|award| award.points > 0) && chance.down_time > 0.0 {
                let beats = (chance.flight_time + chance.down_time) / BEAT_TIME;
                self.fallen.push((bout.peg, target, beat + beats as usize));
            }
            (*chance, spot)
        }))
    }
}
