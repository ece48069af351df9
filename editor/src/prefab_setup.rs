//! Makes a prefab work as soon as it is dropped in or copied: a target gets a name and a track of
//! its own, and a travel point a free key.

use crate::open_level;
use fyrox::{
    asset::Resource,
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    bus::find,
    scripts::{archer::player::Player, target::Target, world::travel_point::TravelPoint},
    support::prefab,
};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct PrefabSetup {
    /// The targets and travel points seen so far in each tab.
    known: HashMap<Uuid, HashSet<Handle<Node>>>,
    /// The prefabs that each tab was last brought up to date with.
    editions: HashMap<Uuid, Vec<usize>>,
}

impl EditorPlugin for PrefabSetup {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let tab = editor.scenes.current_scene_entry_ref().id;
        let root = open_level::game_scene(editor)
            .map(|scene| scene.scene_content_root)
            .unwrap_or_default();
        let Some(graph) = open_level::scene_mut(editor).map(|scene| &mut scene.graph) else {
            return;
        };
        // A level has the player in it, and is nobody's prefab.
        let is_level = find::all::<Player>(graph).any(|(body, _)| body != root);
        if !self.known.contains_key(&tab) && !is_level {
            prefab::note_first_structure(graph, root);
        }
        let editions = prefab::editions(graph);
        if self.editions.insert(tab, editions.clone()) != Some(editions) {
            prefab::restore(graph);
        }
        prefab::note_own_changes(graph);
        prefab::keep_whole(graph);
        let targets: Vec<_> = find::all::<Target>(graph).map(|(node, _)| node).collect();
        let points: Vec<_> = find::all::<TravelPoint>(graph).map(|(node, _)| node).collect();
        separate_tracks(graph, &targets);

        let known = self
            .known
            .entry(tab)
            .or_insert_with(|| targets.iter().chain(&points).copied().collect());
        let mut changed = false;
        for target in targets.iter().filter(|target| known.insert(**target)) {
            changed |= give_own_name(graph, *target, &targets);
        }
        for point in points.iter().filter(|point| known.insert(**point)) {
            changed |= give_free_key(graph, *point);
        }
        if changed {
            editor.message_sender.send(Message::ForceSync);
        }
    }
}

/// A copy of a node shares its keyframes with the original, so that editing one would move both.
fn separate_tracks(graph: &mut Graph, targets: &[Handle<Node>]) {
    let parts = targets.iter().flat_map(|target| graph.traverse_iter(*target));
    let players: Vec<_> = parts
        .filter(|(_, part)| part.cast::<AnimationPlayer>().is_some())
        .map(|(handle, _)| handle)
        .collect();
    let mut seen = HashSet::new();
    for handle in players {
        let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(handle) else {
            continue;
        };
        let is_prefabs = !player.animations().is_modified();
        let shared = player
            .animations()
            .iter()
            .filter(|animation| !seen.insert(animation.tracks_data().key()))
            .count();
        if is_prefabs || shared > 0 {
            for animation in player.animations_mut().iter_mut() {
                let keys = animation.tracks_data().state().data_ref().cloned().unwrap_or_default();
                animation.set_tracks_data(Resource::new_embedded(keys));
            }
        }
    }
}

fn give_own_name(graph: &mut Graph, target: Handle<Node>, targets: &[Handle<Node>]) -> bool {
    let taken: HashSet<_> = targets
        .iter()
        .filter(|other| **other != target)
        .map(|other| graph[*other].name_owned())
        .collect();
    let name = graph[target].name();
    let stem = name
        .rsplit_once('-')
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem);
    let free = (2..).map(|number| format!("{stem}-{number}")).find(|name| !taken.contains(name));
    free.filter(|_| taken.contains(name)).map(|free| graph[target].set_name(free)).is_some()
}

fn give_free_key(graph: &mut Graph, node: Handle<Node>) -> bool {
    let others = find::all::<TravelPoint>(graph).filter(|(other, _)| *other != node);
    let taken: HashSet<_> = others.map(|(_, point)| *point.slot).collect();
    let free = (1..=9).find(|slot| !taken.contains(slot));
    let clashing = graph
        .try_get_script_of_mut::<TravelPoint>(node)
        .ok()
        .filter(|point| taken.contains(&*point.slot));
    clashing.zip(free).map(|(point, free)| *point.slot = free).is_some()
}
