//! Counts the hits on its node's Target. Change it to do something of your own.

use super::prelude::*;

/// This line is the script's tooltip in the editor.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c7a14-2b9d-4f63-8c51-d7a3e96b0f28")]
#[visit(optional)]
pub struct Template {
    /// How far it rises with each hit.
    #[reflect(display_name = "Rise (m)", min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub rise: InheritableVariable<f32>,
    #[reflect(hidden)]
    pub hits: u32,
}

impl ScriptTrait for Template {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if Hit::on(ctx.handle, message).is_some() {
            self.hits += 1;
            ctx.scene.graph[ctx.handle].local_transform_mut().offset(Vec3::y() * *self.rise);
        }
        Ok(())
    }
}
