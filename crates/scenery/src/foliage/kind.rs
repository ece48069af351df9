//! One kind of plant in a layer, as the Inspector shows it.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    resource::model::ModelResource,
};
use std::ops::Range;
use support::Vec3;

/// One kind of plant in a layer.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1b9c7d4e-5f60-4b82-8c93-7dae1f203b11")]
#[visit(optional)]
pub struct Kind {
    /// The plant. Meshes under nodes named "mid" and "far" stand in for it at a distance, and its
    /// colliders make it solid.
    pub prefab: Option<ModelResource>,
    /// How common it is beside the layer's other kinds.
    #[reflect(display_name = "Weight (x)", min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub weight: f32,
    /// The least and greatest size.
    #[reflect(display_name = "Scale (x)", min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub scale: Range<f32>,
    /// The least and greatest lean, in any direction.
    #[reflect(display_name = "Tilt (deg)", min_value = 0.0, max_value = 40.0, step = 1.0)]
    pub tilt: Range<f32>,
    /// It grows only on ground within these slopes.
    #[reflect(display_name = "Slope (deg)", min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub slope: Range<f32>,
    /// 0 stands upright like a tree, and 1 lies on the slope like grass.
    #[reflect(display_name = "Follow Ground (0-1)", min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub follow_ground: f32,
    /// How far the wind moves its top.
    #[reflect(display_name = "Sway (m)", min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub sway: f32,
    /// Beyond this, at medium quality, the "mid" meshes are drawn.
    #[reflect(display_name = "Mid From (m)", min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub mid_from: f32,
    /// Beyond this the "far" meshes are drawn.
    #[reflect(display_name = "Far From (m)", min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub far_from: f32,
    /// Beyond this it is not drawn. It shrinks away over the last quarter.
    #[reflect(display_name = "Seen To (m)", min_value = 1.0, max_value = 2000.0, step = 1.0)]
    pub seen_to: f32,
}

impl Default for Kind {
    fn default() -> Self {
        Self {
            prefab: None,
            weight: 1.0,
            scale: 0.8..1.2,
            tilt: 0.0..3.0,
            slope: 0.0..45.0,
            follow_ground: 0.0,
            sway: 0.15,
            mid_from: 26.0,
            far_from: 65.0,
            seen_to: 1000.0,
        }
    }
}

impl Kind {
    /// `normal` is the way that the ground faces.
    pub fn grows_on(&self, normal: Vec3) -> bool {
        let slope = normal.y.min(1.0).acos().to_degrees();
        self.weight > 0.0 && (self.slope.start..=self.slope.end).contains(&slope)
    }
}
