//! A copy of a level to try shots in: physics knows every collider, and nothing moves.

use crate::scripts::{modes::challenge, world::scenery};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{
        Scene,
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
    },
};
use support::scaled_colliders;

/// Its handles are those of the level.
pub struct TrialLevel {
    scene: Scene,
    free_play: Vec<Handle<Node>>,
}

impl TrialLevel {
    pub fn of(scene: &Scene) -> Self {
        let (mut scene, _) = scene.clone_one_to_one();
        scaled_colliders::mend_colliders(&mut scene.graph);
        scenery::solidify(&mut scene.graph);
        Self { free_play: challenge::in_the_way(&scene.graph), scene }
    }

    pub fn challenges(&self) -> Vec<Handle<Node>> {
        challenge::all(&self.scene.graph).map(|(node, _)| node.handle()).collect()
    }

    /// The level as it is during the challenge at `root`, or with none, in free play.
    pub fn set_out(&mut self, root: Handle<Node>) -> &Graph {
        for node in self.challenges() {
            self.scene.graph[node].set_enabled(node == root);
        }
        for node in &self.free_play {
            self.scene.graph[*node].set_enabled(root.is_none());
        }
        // A collider that comes before its body in the graph is made on the second update.
        for _ in 0..2 {
            let frozen = GraphUpdateSwitches {
                physics_dt: false,
                node_overrides: Some(Default::default()),
                ..Default::default()
            };
            self.scene.update(Vector2::repeat(1.0), 0.0, frozen);
        }
        &self.scene.graph
    }
}
