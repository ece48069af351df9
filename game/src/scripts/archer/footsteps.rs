//! Counts out an archer's steps, for their sound and the bob of the crossbow.

use super::player::Player;
use crate::scripts::{prelude::*, world::made_of::MadeOf};
use support::ray;

/// Counts out the steps of the Player on the same node.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d3e32a1-9acf-4223-9f7d-d34ed1f8eb0d")]
#[visit(optional)]
pub struct Footsteps {
    /// The ground covered by one step.
    #[reflect(display_name = "Stride (m)", min_value = 0.3, max_value = 5.0, step = 0.1)]
    pub stride: InheritableVariable<f32>,
    /// From 0 to 2: a foot lands at each whole number.
    #[reflect(hidden)]
    pub phase: f32,
    /// Speed over the ground, in m/s; 0 in the air.
    #[reflect(hidden)]
    pub pace: f32,
}

impl Default for Footsteps {
    fn default() -> Self {
        Self { stride: 1.9.into(), phase: 0.0, pace: 0.0 }
    }
}

impl ScriptTrait for Footsteps {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (graph, body) = (&ctx.scene.graph, ctx.handle);
        let motion = graph.try_get_script_of::<Player>(body)?.motion(graph, body)?;
        self.pace = if motion.grounded { motion.velocity.xz().norm() } else { 0.0 };
        let before = self.phase;
        self.phase = (before + self.pace * ctx.dt / self.stride.max(0.1)) % 2.0;
        let [above, below] = [0.5, -0.5].map(|y| motion.feet + Vec3::y() * y);
        if before.floor() != self.phase.floor()
            && let Some(ground) =
                ray::cast(graph, above, below, |collider| collider.parent() != body)
        {
            // Told and not emitted: steps would swamp the event log.
            let (archer, surface) =
                (Archer::owning(graph, body)?.id, MadeOf::at(graph, ground.body, ground.point));
            ctx.tell_by(archer, GameEvent::Step { surface });
        }
        Ok(())
    }
}
