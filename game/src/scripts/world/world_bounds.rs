//! The edge of the world.

use crate::scripts::prelude::*;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;

/// The box that the player cannot walk out of. One who falls through its floor returns to the
/// start. Bolts fly through it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a2f40397-e5a6-4793-92dc-0426b3f5d70a")]
#[visit(optional)]
pub struct WorldBounds {
    /// The box's size along the world's axes. It is centred on the node.
    #[reflect(display_name = "Size (m)", min_value = 1.0, max_value = 10000.0, step = 1.0)]
    pub size: InheritableVariable<Vec3>,
}

impl Default for WorldBounds {
    fn default() -> Self {
        Self { size: Vec3::new(1000.0, 200.0, 1000.0).into() }
    }
}

impl WorldBounds {
    /// The level's box. A level with none gets the default, so that no fall is endless.
    pub fn of(graph: &Graph) -> AxisAlignedBoundingBox {
        let (centre, size) = match find::all::<Self>(graph).next() {
            Some((node, bounds)) => (graph[node].global_position(), *bounds.size),
            None => (Vec3::zeros(), *Self::default().size),
        };
        AxisAlignedBoundingBox::from_min_max(centre - size / 2.0, centre + size / 2.0)
    }
}

impl ScriptTrait for WorldBounds {}
