//! Keeps a mesh collider on its mesh when a node above its body is scaled.
//!
//! The engine makes the shape as if no parent had a scale, so it lands beside the mesh. Such a
//! collider is given an unseen copy of the mesh, moved as far the other way.

use crate::Vec3;
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{Collider, ColliderShape, GeometrySource},
        graph::Graph,
        mesh::{Mesh, MeshBuilder},
        node::Node,
    },
};

const STAND_IN: &str = "collider's stand-in";

/// Call whenever colliders are about to be made: when a level starts, or nodes are added or enabled.
pub fn mend_colliders(graph: &mut Graph) {
    graph.update_hierarchical_data();
    let astray = graph.linear_iter().filter_map(|node| {
        let ColliderShape::Trimesh(shape) = node.cast::<Collider>()?.shape() else {
            return None;
        };
        let error =
            graph.isometric_global_transform(node.handle()).position() - node.global_position();
        (error.norm() > 0.001).then(|| (node.handle(), shape.sources.clone(), error))
    });
    for (collider, sources, error) in astray.collect::<Vec<_>>() {
        let sources = sources
            .into_iter()
            .filter_map(|source| stand_in(graph, source.0, error))
            .map(GeometrySource)
            .collect();
        graph[collider].as_collider_mut().set_shape(ColliderShape::trimesh(sources));
    }
    graph.update_hierarchical_data();
}

fn stand_in(graph: &mut Graph, source: Handle<Node>, error: Vec3) -> Option<Handle<Node>> {
    let mesh = graph.try_get_of_type::<Mesh>(source).ok()?;
    let mut copy = source;
    if mesh.name() != STAND_IN {
        let unseen = BaseBuilder::new().with_name(STAND_IN).with_visibility(false);
        copy =
            MeshBuilder::new(unseen).with_surfaces(mesh.surfaces().to_vec()).build(graph).to_base();
        graph.link_nodes(copy, source);
    }
    let offset =
        graph[graph[copy].parent()].global_transform().try_inverse()?.transform_vector(&error);
    graph[copy].set_position(offset);
    Some(copy)
}
