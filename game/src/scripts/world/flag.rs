//! Makes a pennant stream in the wind, or hang without it.

use crate::{bus::Bus, scripts::prelude::*};
use fyrox::core::algebra::UnitQuaternion;
use rules::view::View;

/// Turns its node, a cloth that flies along its red axis, away from the wind.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "fe142b7e-102d-42e8-847b-60254b9577dd")]
#[visit(optional)]
pub struct Flag {
    /// In this much wind it flies straight out. In none it hangs.
    #[reflect(display_name = "Full Wind (m/s)", min_value = 0.5, max_value = 30.0, step = 0.5)]
    pub full_wind: InheritableVariable<f32>,
    /// Cloth takes a moment to follow.
    #[reflect(hidden)]
    felt: Vec3,
    #[reflect(hidden)]
    flap: f32,
}

impl Default for Flag {
    fn default() -> Self {
        Self { full_wind: 6.0.into(), felt: Vec3::zeros(), flap: 0.0 }
    }
}

impl ScriptTrait for Flag {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// In radians.
        const DROOP: f32 = 1.15;
        let graph = &mut ctx.scene.graph;
        self.felt = self.felt.lerp(&Bus::of(graph)?.wind, 5.0 * ctx.dt);
        let lift = (self.felt.xz().norm() / *self.full_wind).min(1.0).sqrt();
        self.flap = (self.flap + ctx.dt * (1.2 + 9.0 * lift)) % (10.0 * std::f32::consts::TAU);
        let flap = self.flap + ctx.handle.index() as f32;
        let wag = (flap.sin() + (flap * 1.7).sin() / 2.0) * (3.0 + 3.0 * lift);
        // The whisper keeps a flag in still air from facing nowhere.
        let downwind = View::along(self.felt + Vec3::x() * 0.05).yaw;
        let turn = View { yaw: downwind - 90.0 + wag, pitch: 0.0 }.rotation()
            * UnitQuaternion::from_axis_angle(&Vec3::z_axis(), -DROOP * (1.0 - lift));
        let parent = pose::rigid(&graph[graph[ctx.handle].parent()].global_transform());
        let folds = Vec3::new(1.0, 0.4 + 0.6 * lift, 1.0 + 0.6 * (flap * 1.3).sin());
        graph[ctx.handle]
            .local_transform_mut()
            .set_rotation(parent.rotation.inverse() * turn)
            .set_scale(folds);
        Ok(())
    }
}
