//! Shakes a bolt's shaft when it lands.

use crate::scripts::prelude::*;
use fyrox::core::algebra::UnitQuaternion;
use rules::spring::Spring;

/// Shakes its node about the point when the bolt that it is part of lands.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "01a7f7c8-a2b9-42b6-beda-88ab3e954968")]
#[visit(optional)]
pub struct BoltWobble {
    /// The first swing.
    #[reflect(display_name = "Swing (deg)", min_value = 0.0, max_value = 30.0, step = 0.5)]
    pub swing: InheritableVariable<f32>,
    /// Swings in a second.
    #[reflect(display_name = "Pace (Hz)", min_value = 1.0, max_value = 25.0, step = 1.0)]
    pub pace: InheritableVariable<f32>,
    #[reflect(hidden)]
    spring: Option<Spring>,
}

impl Default for BoltWobble {
    fn default() -> Self {
        Self { swing: 8.0.into(), pace: 11.0.into(), spring: None }
    }
}

impl ScriptTrait for BoltWobble {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(GameEvent::Hit(hit)) = message.downcast_ref()
            && tree::is_within(&ctx.scene.graph, ctx.handle, hit.bolt_node)
        {
            let axis = Vec3::new(0.8, 0.6, 0.0);
            self.spring =
                Some(Spring { offset: axis * self.swing.to_radians(), ..Spring::default() });
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        const DAMPING: f32 = 0.07;
        let Some(spring) = &mut self.spring else {
            return Ok(());
        };
        spring.advance(self.pace.max(1.0), DAMPING, ctx.dt);
        self.spring.take_if(|spring| spring.offset.norm() < 1e-4 && spring.velocity.norm() < 1e-2);
        let turn = self.spring.unwrap_or_default().offset;
        ctx.scene.graph[ctx.handle].set_rotation(UnitQuaternion::from_scaled_axis(turn));
        Ok(())
    }
}
