//! A level's challenges, and the parts of one.

use crate::{
    bus::find,
    round::Mover,
    scripts::{target::Target, targets::bonus::Bonus, world::range_trigger::RangeTrigger},
};
use fyrox::{
    core::pool::Handle,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
    script::ScriptTrait,
};
use rules::{
    modes::Mode,
    rival::Rival,
    round::{Listing, Terms},
};
use std::path::Path;
use support::tree;

/// The script that makes a challenge of its node.
pub trait Challenge {
    fn terms(&self) -> &Terms;

    /// A copy of its mode, for a simulated round.
    fn new_mode(&self) -> Box<dyn Mode>;

    fn mode_mut(&mut self) -> &mut dyn Mode;

    /// For a mode with two sides.
    fn duel(&self) -> Option<Duel<'_>> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub rival: &'a Rival,
    /// Where the rival's bolts leave from.
    pub post: Handle<Node>,
    /// What marks their feet in the editor, if anything does.
    pub marker: Handle<Node>,
    /// The player's, and the rival's.
    pub targets: [Handle<Node>; 2],
}

/// Each challenge's script has one as a component, since the engine finds scripts only by their types.
pub(super) struct Finder(fn(&Node) -> Option<&dyn Challenge>);

impl Finder {
    pub const fn of<T: Challenge + ScriptTrait>() -> Self {
        Self(|node| Some(node.try_get_script::<T>()?))
    }
}

pub fn on(node: &Node) -> Option<&dyn Challenge> {
    node.try_get_script_component::<Finder>()?.0(node)
}

/// Enabled or not: a designer disables those that are in the way of the one in hand.
pub fn all(graph: &Graph) -> impl Iterator<Item = (&Node, &dyn Challenge)> {
    graph.linear_iter().filter_map(|node| Some((node, on(node)?)))
}

/// The one target that counts for each side from this firing area; none where all of them count.
pub fn only_targets(
    challenge: &dyn Challenge,
    graph: &Graph,
    station: Handle<Node>,
) -> [Handle<Node>; 2] {
    let has_one = challenge.new_mode().kind().has_one_target;
    let first = targets_of(graph, station).first().copied().filter(|_| has_one);
    challenge.duel().map_or([first.unwrap_or_default(); 2], |duel| duel.targets)
}

/// What the list and the command line call the level in this file.
pub fn level_name(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn listings(graph: &Graph, level: &str) -> Vec<Listing> {
    let listing = |(node, challenge): (&Node, &dyn Challenge)| Listing {
        level: level.into(),
        name: node.name_owned(),
        mode: challenge.new_mode().kind(),
        terms: challenge.terms().clone(),
        rival: challenge.duel().map(|duel| duel.rival.name.clone()).unwrap_or_default(),
        rival_look: challenge.duel().map(|duel| duel.rival.look),
        ..Listing::default()
    };
    all(graph).map(listing).collect()
}

pub fn is_in_one(graph: &Graph, node: Handle<Node>) -> bool {
    tree::lineage(graph, node).any(|above| on(above).is_some())
}

/// Its firing areas, in the order that they are shot from.
pub fn stations(graph: &Graph, root: Handle<Node>) -> Vec<Handle<Node>> {
    tree::family(graph, root)
        .into_iter()
        .filter(|node| graph[*node].has_script::<RangeTrigger>())
        .collect()
}

/// The targets under a firing area, but for those under another.
pub fn targets_of(graph: &Graph, station: Handle<Node>) -> Vec<Handle<Node>> {
    let is_own =
        |node| RangeTrigger::above(graph, node).is_some_and(|(area, _)| area.handle() == station);
    tree::family(graph, station)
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
    let family = tree::family(graph, root);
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
        let mut names: Vec<_> = tree::lineage(graph, *node)
            .take_while(|above| above.handle() != root)
            .map(|above| above.name())
            .collect();
        names.reverse();
        Mover { name: names.join("/"), node: *node }
    };
    family.iter().filter(|node| moving.contains(node)).map(mover).collect()
}
