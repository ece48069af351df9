//! Zooms an archer's camera while the scope is up.

use crate::scripts::prelude::*;
use fyrox::scene::camera::{Camera, Projection};

/// Zooms the camera that it is on while the scope is held up.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2a7c8b1f-6d2e-4f1b-9a54-8cae3b7d5f02")]
#[visit(optional)]
pub struct Scope {
    /// How much larger things look through the scope. The look speed falls by as much.
    #[reflect(display_name = "Magnification (x)", min_value = 1.0, max_value = 12.0, step = 0.5)]
    pub magnification: InheritableVariable<f32>,
    /// Time to raise or lower the scope.
    #[reflect(display_name = "Raise Time (s)", min_value = 0.01, max_value = 1.0, step = 0.01)]
    pub raise_time: InheritableVariable<f32>,
    /// From 0, down, to 1, at the eye.
    #[reflect(hidden)]
    raised: f32,
    /// The player's setting, in degrees across the window's shorter side.
    #[reflect(hidden)]
    field_of_view: f32,
}

impl Default for Scope {
    fn default() -> Self {
        Self {
            field_of_view: 60.0,
            magnification: 3.0.into(),
            raise_time: 0.12.into(),
            raised: 0.0,
        }
    }
}

impl Scope {
    pub fn is_up(&self) -> bool {
        self.raised > 0.5
    }

    pub fn zoom(&self) -> f32 {
        self.magnification.powf(self.raised)
    }

    /// Where something `degrees` off the line of sight appears: 0 is the middle of the picture,
    /// and 1 its nearer edge.
    pub fn on_screen(&self, degrees: f32) -> f32 {
        degrees.to_radians().tan() / self.half_side()
    }

    /// Where a point, given from the camera, appears: `[right, up]` in the same measure.
    pub fn place_of(&self, point: Vec3) -> Option<Vec2> {
        (point.z > 0.0).then(|| Vec2::new(-point.x, point.y) / (point.z * self.half_side()))
    }

    fn half_side(&self) -> f32 {
        (self.field_of_view.to_radians() / 2.0).tan() / self.zoom()
    }
}

impl ScriptTrait for Scope {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let words = ctx.words()?;
        self.field_of_view = words.settings.field_of_view.0;
        let is_wanted = ctx.intent()?.held(Action::Scope);
        let direction = if is_wanted { 1.0 } else { -1.0 };
        self.raised = (self.raised + direction * ctx.dt / *self.raise_time).clamp(0.0, 1.0);
        let camera = ctx.scene.graph.try_get_mut_of_type::<Camera>(ctx.handle)?;
        if let Projection::Perspective(projection) = camera.projection_mut() {
            projection.fov = 2.0 * (self.half_side() * words.frame.shape().y).atan();
        }
        Ok(())
    }
}
