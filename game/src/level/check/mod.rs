//! Finds what is wrong with a level, in a designer's words. The editor's panel and
//! `quarrel check` both print this list.

mod assets;
mod ground;
mod places;
mod targets;
mod wiring;

pub use wiring::lost_scripts;

use super::find;
use crate::{scenery::foliage, storage::DataFolder};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{
        Scene,
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
    },
};
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The node to look at; none when something is missing from the level as a whole.
    pub node: Handle<Node>,
    pub text: String,
}

impl Problem {
    fn overall(text: impl Into<String>) -> Self {
        Self { node: Handle::NONE, text: text.into() }
    }

    /// `text` continues a sentence that begins with the node's name.
    fn with(graph: &Graph, node: Handle<Node>, text: impl Display) -> Self {
        let (name, whole) = (graph[node].name().escape_debug(), find::whole(graph, node));
        let text = if whole.handle() == node {
            format!("\"{name}\" {text}")
        } else {
            format!("\"{name}\" in \"{}\" {text}", whole.name().escape_debug())
        };
        Self { node, text }
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// The problems that keep a level from being played at all.
pub fn faults(scene: &Scene, data: &DataFolder) -> Vec<Problem> {
    let graph = &scene.graph;
    let missing = assets::missing(scene, data);
    // A prefab that is missing takes its settings with it, and all else would only echo that.
    if !missing.is_empty() {
        return missing;
    }
    [places::player_start(graph), wiring::script_fields(graph)].concat()
}

pub fn problems(scene: &Scene, data: &DataFolder) -> Vec<Problem> {
    let mut problems = faults(scene, data);
    if assets::missing(scene, data).is_empty() {
        let graph = &with_colliders(scene).graph;
        problems.extend(wiring::tracks(graph));
        problems.extend(wiring::foliage(graph));
        problems.extend(ground::problems(graph));
        problems.extend(places::problems(graph));
        problems.extend(targets::problems(graph));
    }
    problems
}

/// A copy in which physics knows every collider and nothing has moved.
fn with_colliders(scene: &Scene) -> Scene {
    let (mut copy, _) = scene.clone_one_to_one();
    copy.graph.update_hierarchical_data();
    foliage::solidify(&mut copy.graph);
    // A collider that comes before its body in the graph is made on the second update.
    for _ in 0..2 {
        let frozen = GraphUpdateSwitches {
            physics_dt: false,
            node_overrides: Some(Default::default()),
            ..Default::default()
        };
        copy.update(Vector2::repeat(1.0), 0.0, frozen);
    }
    copy
}
