//! Marks a hidden bonus target as found when it is hit.

use crate::{
    round::Round,
    scripts::{prelude::*, target::Target},
};

/// Makes the Target on the same node a hidden bonus: it scores once a visit, and is kept in the
/// records as found. It stays through challenges, and adds nothing to them.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a4dba5de-ee69-4bfe-b3dd-a426a8666434")]
#[visit(optional)]
pub struct Bonus {}

impl ScriptTrait for Bonus {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(hit) = Hit::on(ctx.handle, message).filter(|hit| ctx.is_viewed(hit.archer)) else {
            return Ok(());
        };
        // In a round it scores nothing, so its points are still to be had afterwards.
        let is_spent = Round::of(&ctx.scene.graph).is_none();
        ctx.scene.graph.try_get_script_of_mut::<Target>(ctx.handle)?.down = is_spent;
        ctx.emit_by(
            hit.archer,
            GameEvent::Found { target: ctx.scene.graph[ctx.handle].name_owned() },
        )
    }
}
