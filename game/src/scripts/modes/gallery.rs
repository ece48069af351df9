//! Landed bolts and the clock in; a streak and a score out.

use crate::{
    round::{Round, Shot, Standing, Terms},
    rules::{TICK_RATE, streak::StreakTuning},
    scripts::{prelude::*, spotter::Landed, target::Target},
};

/// Seconds to wait for bolts that are in the air when the time is up.
const GRACE: f32 = 1.5;
const ROWS_ON_THE_CARD: f32 = 6.0;

/// A race against the clock at the targets under this firing area. Hits in a row multiply the points.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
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

impl Gallery {
    fn judge(&mut self, shot: &Shot, is_spared: bool, round: &mut Round) -> Vec<GameEvent> {
        self.streak = if shot.points > 0 { self.streak + 1 } else { 0 };
        let points = if is_spared { -(self.streaks.penalty as i32) } else { shot.points };
        let row = (shot.loosed_at() / *self.time * ROWS_ON_THE_CARD).min(ROWS_ON_THE_CARD - 1.0);
        round.note(
            &Shot { points, ..shot.clone() },
            row as u32,
            round.score().saturating_add_signed(points),
        );
        let multiplier = self.streaks.multiplier(self.streak);
        let has_changed = std::mem::replace(&mut round.multiplier, multiplier) != multiplier;
        let penalty = is_spared.then_some(GameEvent::Penalty { points: self.streaks.penalty });
        has_changed.then_some(GameEvent::Streak { multiplier }).into_iter().chain(penalty).collect()
    }
}

impl ScriptTrait for Gallery {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Landed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(GameEvent::Shot { .. }) = message.downcast_ref() {
            self.flying += 1;
        }
        let Some(Landed { shot, target }) = message.downcast_ref() else {
            return Ok(());
        };
        self.flying = self.flying.saturating_sub(1);
        let graph = &mut ctx.scene.graph;
        let is_spared =
            graph.try_get_script_of::<Target>(*target).is_ok_and(|target| *target.is_spared);
        let events =
            Round::run_by(ctx.handle, graph).map(|round| self.judge(shot, is_spared, round));
        events.into_iter().flatten().try_for_each(|event| ctx.emit(event))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(round) = Round::run_by(ctx.handle, &mut ctx.scene.graph) else {
            return Ok(());
        };
        let ticks_left = ((*self.time * TICK_RATE as f32) as u32).saturating_sub(round.ticks + 1);
        *round.standing = Standing::Gallery {
            seconds_left: ticks_left.div_ceil(TICK_RATE),
            streak: self.streak,
            multiplier: round.multiplier,
        };
        // Barred for a tick first, so that no bolt leaves on the tick that the round ends.
        let was_up =
            std::mem::replace(&mut round.bolts_left, (ticks_left <= 1).then_some(0)).is_some();
        if was_up && (self.flying == 0 || round.seconds() > *self.time + GRACE) {
            let event = round.finish(&self.terms);
            return ctx.emit(event);
        }
        Ok(())
    }
}
