//! Terrain whose collider is not where the player sees it.

use super::Problem;
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        rigidbody::RigidBody,
        terrain::Terrain,
    },
};
use rules::Vec3;
use support::pose;

pub fn problems(graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut bound = Vec::new();
    for collider in graph.linear_iter().filter_map(|node| node.cast::<Collider>()) {
        let ColliderShape::Heightfield(shape) = collider.shape() else {
            continue;
        };
        let fault = match graph.try_get_of_type::<Terrain>(shape.geometry_source.0) {
            Err(_) => Some(
                "is a ground collider that is not bound to a terrain. Set its Geometry Source."
                    .into(),
            ),
            Ok(terrain) => {
                bound.push(terrain.handle());
                misfit(graph, collider, terrain)
            }
        };
        problems.extend(fault.map(|fault| Problem::with(graph, collider.handle(), fault)));
    }
    if problems.is_empty() {
        let terrains = graph.linear_iter().filter_map(|node| node.cast::<Terrain>());
        let text = "has no ground collider bound to it, so the player would fall through.";
        let unbound = terrains.filter(|terrain| !bound.contains(&terrain.handle()));
        problems.extend(unbound.map(|terrain| Problem::with(graph, terrain.handle(), text)));
    }
    problems
}

fn misfit(graph: &Graph, collider: &Collider, terrain: &Terrain) -> Option<String> {
    /// In metres.
    const TOLERANCE: f32 = 0.02;
    if graph.try_get_of_type::<RigidBody>(collider.parent()).is_err() {
        return Some(
            "is a ground collider that does nothing, because its parent is not a rigid body."
                .into(),
        );
    }
    // Physics centres the heights on the collider, wherever the terrain's chunks lie.
    let (width, length, chunk) =
        (terrain.width_chunks(), terrain.length_chunks(), terrain.chunk_size());
    let corner = |x: i32, z: i32| Vec3::new(x as f32 * chunk.x, 0.0, z as f32 * chunk.y);
    let (least, most) = (corner(width.start, length.start), corner(width.end, length.end));
    let solid = pose::rigid(&collider.global_transform());
    let gap = |corner: Vec3| {
        let from_middle =
            (corner - (least + most) / 2.0).component_mul(terrain.local_transform().scale());
        let felt = solid.transform_point(&from_middle.into()).coords;
        (felt - pose::to_world(&terrain.global_transform(), corner)).norm()
    };
    let gap = gap(least).max(gap(most));
    (gap > TOLERANCE).then(|| {
        format!("is a ground collider that is offset {gap:.2} m from {:?}. Put it at the terrain's middle.", terrain.name())
    })
}
