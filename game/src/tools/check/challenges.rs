//! Challenges that cannot be told apart or finished, and medals that cannot be reached.

use super::Problem;
use crate::{
    scripts::{
        modes::challenge::{self, Challenge, Duel},
        target::Target,
    },
    tools::medal_simulation::MedalSimulation,
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use rules::{handicap::Handicap, medal::Medal, scoring::Scoring};
use std::collections::HashSet;
use support::tree;

/// Those that would keep a round from beginning or ending.
pub fn faults(graph: &Graph) -> Vec<Problem> {
    let mut names = HashSet::new();
    let fault = |(node, _): (&Node, &dyn Challenge)| {
        let text = if !names.insert(node.name_owned()) {
            "is the name of more than one challenge. Give each its own."
        } else if challenge::is_in_one(graph, node.parent()) {
            "is a challenge inside another. Move it out."
        } else if node.parent().is_none() {
            "is a challenge, and the root of the level. Put its script on a firing area."
        } else if challenge::stations(graph, node.handle()).is_empty() {
            "is a challenge with no firing area. Put its script on one, or put one under it."
        } else {
            return None;
        };
        Some(Problem::with(graph, node.handle(), text))
    };
    challenge::all(graph).filter_map(fault).collect()
}

pub fn layout(graph: &Graph, root: Handle<Node>) -> Vec<Problem> {
    let stations = challenge::stations(graph, root).into_iter();
    let bare = stations.filter(|station| challenge::targets_of(graph, *station).is_empty());
    let text = "has no target under it. Drag its targets onto it in the World Viewer.";
    let mut problems: Vec<_> = bare.map(|station| Problem::with(graph, station, text)).collect();
    let is_practice = |node: &Handle<Node>| {
        graph[*node].try_get_script::<Target>().is_some_and(|target| *target.is_practice)
    };
    let text =
        "is a practice target in a challenge, so a hit on it scores nothing. Untick Is Practice.";
    problems.extend(
        tree::family(graph, root)
            .into_iter()
            .filter(is_practice)
            .map(|node| Problem::with(graph, node, text)),
    );
    let script = challenge::on(&graph[root]);
    if script.is_some_and(|script| script.new_mode().kind().has_one_target) {
        let pegs = challenge::stations(graph, root).into_iter();
        let crowded = pegs.filter(|peg| challenge::targets_of(graph, *peg).len() > 1);
        problems.extend(crowded.map(|peg| {
            Problem::with(
                graph,
                peg,
                "is a peg with more than one target under it. Only the first counts.",
            )
        }));
    }
    if let Some(Duel { targets: [own, rivals], .. }) = script.and_then(Challenge::duel) {
        let has_rings = |node| {
            let target = graph.try_get_script_of::<Target>(node);
            target.is_ok_and(|target| *target.scoring == Scoring::Rings)
                && tree::is_within(graph, node, root)
        };
        if !has_rings(own) || !has_rings(rivals) {
            problems.push(Problem::with(
                graph,
                root,
                "is a match whose Target and Rival Target must be under it, and score by Rings.",
            ));
        } else if own == rivals {
            problems.push(Problem::with(
                graph,
                root,
                "is a match whose Target and Rival Target are the same. Give the rival another.",
            ));
        }
    }
    problems
}

pub fn medals(graph: &Graph, root: Handle<Node>) -> Option<Problem> {
    let medals = challenge::on(&graph[root])?.terms().medals();
    if !medals.is_sorted_by(|lower, higher| lower < higher) {
        return Some(Problem::with(
            graph,
            root,
            "has medals that do not rise from bronze to gold.",
        ));
    }
    let most = MedalSimulation::of(graph, root)?.reached_by(Handicap::PERFECT, 0);
    let medal = Medal::ALL.into_iter().find(|medal| medals[*medal as usize] > most)?;
    let text = format!(
        "has a {} medal that cannot be reached: it needs {}, and an archer who never misses scores {most}.",
        medal.as_ref(),
        medals[medal as usize]
    );
    Some(Problem::with(graph, root, text))
}
