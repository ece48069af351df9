//! A level's challenges, and the parts of one.

use super::find;
use crate::{
    round::{Listing, Mode, Mover, Terms},
    scripts::{
        bonus::Bonus,
        modes::{FieldCourse, Gallery, SetMatch},
        range_trigger::RangeTrigger,
        target::Target,
    },
};
use fyrox::{
    core::pool::Handle,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
};
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Challenge<'a> {
    Gallery(&'a Gallery),
    Match(&'a SetMatch),
    Field(&'a FieldCourse),
}

impl<'a> Challenge<'a> {
    pub fn on(node: &'a Node) -> Option<Self> {
        let gallery = node.try_get_script().map(Self::Gallery);
        gallery
            .or(node.try_get_script().map(Self::Match))
            .or(node.try_get_script().map(Self::Field))
    }

    /// Enabled or not: a designer disables those that are in the way of the one in hand.
    pub fn all(graph: &'a Graph) -> impl Iterator<Item = (&'a Node, Self)> {
        graph.linear_iter().filter_map(|node| Some((node, Self::on(node)?)))
    }

    pub fn terms(self) -> &'a Terms {
        match self {
            Self::Gallery(gallery) => &gallery.terms,
            Self::Match(set_match) => &set_match.terms,
            Self::Field(course) => &course.terms,
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Gallery(_) => Mode::Gallery,
            Self::Match(_) => Mode::Match,
            Self::Field(_) => Mode::Field,
        }
    }
}

/// What the list and the command line call the level in this file.
pub fn level_name(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn listings(graph: &Graph, level: &str) -> Vec<Listing> {
    let listing = |(node, challenge): (&Node, Challenge)| Listing {
        level: level.into(),
        name: node.name_owned(),
        mode: challenge.mode(),
        terms: challenge.terms().clone(),
        rival: if let Challenge::Match(set_match) = challenge {
            set_match.rival.name.clone()
        } else {
            String::new()
        },
        ..Listing::default()
    };
    Challenge::all(graph).map(listing).collect()
}

pub fn is_in_one(graph: &Graph, node: Handle<Node>) -> bool {
    find::lineage(graph, node).any(|above| Challenge::on(above).is_some())
}

/// Its firing areas, in the order that they are shot from.
pub fn stations(graph: &Graph, root: Handle<Node>) -> Vec<Handle<Node>> {
    find::family(graph, root)
        .into_iter()
        .filter(|node| graph[*node].has_script::<RangeTrigger>())
        .collect()
}

/// The targets under a firing area, but for those under another.
pub fn targets_of(graph: &Graph, station: Handle<Node>) -> Vec<Handle<Node>> {
    let is_own =
        |node| RangeTrigger::above(graph, node).is_some_and(|(area, _)| area.handle() == station);
    find::family(graph, station)
        .into_iter()
        .filter(|node| graph[*node].has_script::<Target>() && is_own(*node))
        .collect()
}

/// The targets of free play, which a challenge puts away.
pub fn in_the_way(graph: &Graph) -> Vec<Handle<Node>> {
    let targets = find::all::<Target>(graph).map(|(node, _)| node);
    targets.filter(|node| !is_in_one(graph, *node) && !graph[*node].has_script::<Bonus>()).collect()
}

/// Each face and each node on a track, parents first, named by its path from `root`.
pub fn movers(graph: &Graph, root: Handle<Node>) -> Vec<Mover> {
    let family = find::family(graph, root);
    let nodes = || family.iter().map(|node| &graph[*node]);
    let animations = nodes()
        .filter_map(|node| node.cast::<AnimationPlayer>())
        .filter(|player| player.is_auto_apply())
        .flat_map(|player| player.animations().iter());
    let on_tracks = animations
        .flat_map(|animation| animation.track_bindings().values().map(|track| track.target));
    let faces = nodes().filter_map(|node| Some(*node.try_get_script::<Target>()?.face));
    let moving: Vec<_> = on_tracks.chain(faces).collect();
    let mover = |node: &Handle<Node>| {
        let mut names: Vec<_> = find::lineage(graph, *node)
            .take_while(|above| above.handle() != root)
            .map(|above| above.name())
            .collect();
        names.reverse();
        Mover { name: names.join("/"), node: *node }
    };
    family.iter().filter(|node| moving.contains(node)).map(mover).collect()
}
