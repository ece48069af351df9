//! A target that steps aside when it is hit.

use super::prelude::*;

/// Makes the Target on the same node step left, then right, each time it is hit.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d6f3c1a-8b52-4e97-a3c4-5f1e7b9d2a60")]
#[visit(optional)]
pub struct Dodger {
    /// How far it steps.
    #[reflect(display_name = "Step (m)", min_value = 0.0, max_value = 10.0, step = 0.5)]
    pub step: InheritableVariable<f32>,
    #[reflect(hidden)]
    has_stepped: bool,
}

impl ScriptTrait for Dodger {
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
            self.has_stepped = !self.has_stepped;
            let step = if self.has_stepped { *self.step } else { -*self.step };
            ctx.scene.graph[ctx.handle].local_transform_mut().offset(Vec3::x() * step);
        }
        Ok(())
    }
}
