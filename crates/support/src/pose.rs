//! Where nodes are.
//!
//! The engine works out global transforms once a tick, after the scripts. So `global_transform`
//! is what the last frame showed and what physics knows, and [`next`] is what this frame will show.

use crate::{Vec3, tree};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, UnitQuaternion},
        math::Matrix4Ext,
        pool::Handle,
    },
    scene::{graph::Graph, node::Node},
};

pub fn next(graph: &Graph, node: Handle<Node>) -> Matrix4<f32> {
    tree::lineage(graph, node)
        .fold(Matrix4::identity(), |below, node| node.local_transform().matrix() * below)
}

/// The position and rotation in a transform, without its scale.
pub fn rigid(transform: &Matrix4<f32>) -> Isometry3<f32> {
    let rotation = UnitQuaternion::face_towards(&transform.look(), &transform.up());
    Isometry3::from_parts(transform.position().into(), rotation)
}

pub fn to_world(transform: &Matrix4<f32>, local: Vec3) -> Vec3 {
    transform.transform_point(&local.into()).coords
}

/// `None` for a transform that is scaled to nothing.
pub fn to_local(transform: &Matrix4<f32>, world: Vec3) -> Option<Vec3> {
    Some(to_world(&transform.try_inverse()?, world))
}

/// Moves a node to where this frame will show it at `world`, however its parent is moving.
pub fn put(graph: &mut Graph, node: Handle<Node>, world: Vec3) {
    let local = to_local(&next(graph, graph[node].parent()), world);
    graph[node].set_position(local.unwrap_or_default());
}
