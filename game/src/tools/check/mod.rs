//! Finds what is wrong with a level, in a designer's words. The editor's panel and
//! `quarrel check` both print this list.

mod assets;
mod challenges;
mod ground;
mod places;
pub mod ranges;
mod targets;
mod wiring;

pub use wiring::lost_scripts;

use super::trial_level::TrialLevel;
use crate::storage::DataFolder;
use fyrox::{
    core::pool::Handle,
    scene::{Scene, graph::Graph, node::Node},
};
use std::fmt::{self, Display};
use support::tree;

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
        let (name, whole) = (graph[node].name().escape_debug(), tree::whole(graph, node));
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
    [
        ranges::of(graph).faults,
        places::player_start(graph),
        wiring::script_fields(graph),
        challenges::faults(graph),
    ]
    .concat()
}

pub fn problems(scene: &Scene, data: &DataFolder) -> Vec<Problem> {
    let mut problems = faults(scene, data);
    let ranges = ranges::of(&scene.graph);
    // The other checks work with those numbers.
    if !assets::missing(scene, data).is_empty() || !ranges.faults.is_empty() {
        return problems;
    }
    let is_playable = problems.is_empty();
    problems.extend(ranges.lesser);
    let mut model = TrialLevel::of(scene);
    let graph = model.set_out(Handle::NONE);
    problems.extend(
        [wiring::tracks, wiring::foliage, ground::problems, places::problems]
            .iter()
            .flat_map(|check| check(graph)),
    );
    problems.extend(targets::problems(graph, graph.get_root()));
    for root in model.challenges().into_iter().filter(|_| is_playable) {
        let graph = model.set_out(root);
        let found = [challenges::layout, places::stations, targets::problems]
            .map(|check| check(graph, root))
            .concat();
        // Any of those would put the medals out of reach too.
        problems.extend(found.is_empty().then(|| challenges::medals(graph, root)).flatten());
        problems.extend(found);
    }
    problems
}
