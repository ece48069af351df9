//! Chooses the next lesson of a first game from what the player has done.

use crate::{
    round::Round,
    scripts::{archer::player::Player, prelude::*, world::range_trigger::RangeTrigger},
    ui::words::Words,
};
use rules::draw::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Move,
    Go,
    Draw,
    Hold,
    Fire,
}

impl Lesson {
    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Move => words.say_for_device("lesson.move"),
            Self::Go => words.say_for_device("lesson.go"),
            Self::Draw if words.settings.toggle_draw => words.say("lesson.draw_toggled"),
            Self::Draw => words.say("lesson.draw"),
            Self::Hold if words.settings.toggle_draw => words.say("lesson.hold_toggled"),
            Self::Hold => words.say("lesson.hold"),
            Self::Fire => words.say("lesson.fire"),
        }
    }
}

/// Teaches a first game by asking for one thing at a time, until the player has scored.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a84ce522-8f1c-4fc3-a68d-f807f0f64575")]
#[visit(optional)]
pub struct Coach {
    /// How far the player must walk in the first lesson.
    #[reflect(display_name = "Walk (m)", min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub walk: InheritableVariable<f32>,
    #[reflect(hidden)]
    walked: f32,
    #[reflect(hidden)]
    #[visit(skip)]
    pub lesson: Option<Lesson>,
}

impl Default for Coach {
    fn default() -> Self {
        Self { walk: 3.0.into(), walked: 0.0, lesson: None }
    }
}

impl ScriptTrait for Coach {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        match message.downcast_ref() {
            Some(GameEvent::Hit(hit))
                if hit.counted && ctx.is_viewed(hit.archer) && self.lesson.take().is_some() =>
            {
                self.walked = 0.0;
                ctx.emit(GameEvent::Taught)
            }
            _ => Ok(()),
        }
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.lesson = None;
        if !ctx.words()?.settings.lessons {
            return Ok(());
        }
        let graph = &ctx.scene.graph;
        let Archer { gear, draw, .. } = Archer::viewed(graph)?;
        self.walked +=
            gear.script::<Player>(graph)?.motion(graph, gear.body)?.velocity.xz().norm() * ctx.dt;
        let is_in_round = Round::of(graph).is_some();
        self.lesson = Some(match draw.phase() {
            Phase::Idle if self.walked < *self.walk && !is_in_round => Lesson::Move,
            _ if !is_in_round && RangeTrigger::around_player(graph)?.is_none() => Lesson::Go,
            Phase::Drawing if draw.power() >= 1.0 => Lesson::Hold,
            Phase::Holding => Lesson::Fire,
            _ => Lesson::Draw,
        });
        Ok(())
    }
}
