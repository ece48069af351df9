//! Draws moving things between their last two ticks, so that 144 frames a second look like 144.

use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion},
        math::Matrix4Ext,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use support::pose;

/// A node that goes further than this in a tick, in metres, has jumped, and is not drawn on the way.
const JUMP: f32 = 2.6;

#[derive(Clone, Debug, Default)]
pub struct Smoothing {
    /// Each node's global transform after the last tick, by its index.
    latest: Vec<Option<Matrix4<f32>>>,
    moving: Vec<Moving>,
    is_shifted: bool,
}

#[derive(Clone, Debug)]
struct Moving {
    node: Handle<Node>,
    from: Matrix4<f32>,
    to: Matrix4<f32>,
    true_position: rules::Vec3,
    true_rotation: UnitQuaternion<f32>,
}

impl Smoothing {
    /// Call after each tick.
    pub fn note(&mut self, graph: &Graph) {
        self.moving.clear();
        self.latest.resize(graph.capacity() as usize, None);
        self.note_from(graph, graph.get_root(), true);
    }

    /// Only the topmost of a moving group is shifted, and never a body, which physics would follow.
    fn note_from(&mut self, graph: &Graph, handle: Handle<Node>, may_shift: bool) {
        let (node, to) = (&graph[handle], graph[handle].global_transform());
        let from = self.latest[handle.index() as usize].replace(to);
        let is_physical = || {
            graph.traverse_iter(handle).any(|(_, part)| part.is_rigid_body() || part.is_collider())
        };
        let from = from.filter(|from| {
            may_shift
                && *from != to
                && (from.position() - to.position()).norm() < JUMP
                && !is_physical()
        });
        if let Some(from) = from {
            let local = node.local_transform();
            self.moving.push(Moving {
                node: handle,
                from,
                to,
                true_position: **local.position(),
                true_rotation: **local.rotation(),
            });
        }
        node.children()
            .iter()
            .for_each(|child| self.note_from(graph, *child, may_shift && from.is_none()));
    }

    /// Call before drawing. `share` is how far the frame lies from the last tick towards the next.
    pub fn shift(&mut self, graph: &mut Graph, share: f32) {
        self.is_shifted = true;
        for Moving { node, from, to, .. } in &self.moving {
            let Ok(parent) = graph
                .try_get(*node)
                .and_then(|node| graph.try_get(node.parent()))
                .map(|parent| parent.global_transform())
            else {
                continue;
            };
            let (from, to) = (pose::rigid(from), pose::rigid(to));
            let between = from.try_lerp_slerp(&to, share.clamp(0.0, 1.0), 1e-6).unwrap_or(to);
            let shifted = &mut graph[*node];
            shifted.set_position(
                pose::to_local(&parent, between.translation.vector).unwrap_or_default(),
            );
            // A camera's turn is the mouse's, which is always up to date.
            if !shifted.is_camera() {
                let above =
                    pose::rigid(&parent).rotation * **shifted.local_transform().pre_rotation();
                shifted.set_rotation(above.inverse() * between.rotation);
            }
            graph.update_hierarchical_data_for_descendants(*node);
        }
    }

    /// Call before each tick, so that no rule ever sees a shifted node.
    pub fn restore(&mut self, graph: &mut Graph) {
        if !std::mem::take(&mut self.is_shifted) {
            return;
        }
        for moving in &self.moving {
            if let Ok(node) = graph.try_get_mut(moving.node) {
                node.set_position(moving.true_position);
                if !node.is_camera() {
                    node.set_rotation(moving.true_rotation);
                }
                graph.update_hierarchical_data_for_descendants(moving.node);
            }
        }
    }
}
