//! Passes on to a prefab's instances what the engine does not: a new script, a moved node, and the
//! fields of scripts whose lists differ.

mod fields;
mod structure;

pub use fields::keep_whole;
pub use structure::{note_first_structure, note_own_changes};

use crate::tree;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{pool::Handle, reflect::Reflect},
    fxhash::FxHashMap,
    graph::{NodeHandleMap, SceneGraph},
    resource::model::ModelResource,
    scene::{Scene, base::Base, graph::Graph, node::Node},
    script::Script,
};
use std::any::TypeId;

/// Reflection must not go into these: each is a file of its own.
const RESOURCES: [TypeId; 1] = [TypeId::of::<UntypedResource>()];

/// Call on a graph that has just been loaded, and when one of its prefabs has been.
pub fn restore(graph: &mut Graph) {
    for prefab in prefabs(graph).values() {
        // A model lends its scene for changing to reflection alone.
        let mut prefab = prefab.state();
        prefab.data().into_iter().for_each(|model| {
            model.field_mut("scene", &mut |scene| {
                scene.into_iter().for_each(|scene| scene.downcast_mut(&mut restore_within));
            });
        });
    }
    fields::restore(graph);
    structure::pass_on(graph);
}

fn restore_within(prefab: Option<&mut Scene>) {
    if let Some(Scene { graph, .. }) = prefab.filter(|scene| !prefabs(&scene.graph).is_empty()) {
        // First, so that what it gains from an inner prefab counts as new in its own instances.
        note_first_structure(graph, graph.get_root());
        restore(graph);
    }
}

/// Changes when a prefab that the graph uses is reloaded, or another comes into use.
pub fn editions(graph: &Graph) -> Vec<usize> {
    let address = |prefab: &ModelResource| {
        let prefab = prefab.state();
        let graph = &prefab.data_ref()?.get_scene().graph;
        Some(std::ptr::from_ref(&*graph[graph.get_root()]).addr())
    };
    let mut editions: Vec<_> = prefabs(graph).values().filter_map(address).collect();
    editions.sort_unstable();
    editions
}

fn prefabs(graph: &Graph) -> FxHashMap<u64, ModelResource> {
    let used = graph.linear_iter().filter_map(|node| node.resource());
    used.map(|prefab| (prefab.key(), prefab)).collect()
}

/// For scripts that have not started. The engine's own way leaves a gap until the scene runs, and
/// warns about a node that is in no graph.
fn remove_scripts(node: &mut Base, is_unwanted: impl Fn(&Script) -> bool) {
    let places = (0..node.script_count()).rev();
    let places: Vec<_> =
        places.filter(|place| node.script(*place).is_some_and(&is_unwanted)).collect();
    node.field_mut("scripts", &mut |scripts| {
        scripts.into_iter().for_each(|scripts| {
            scripts.as_list_mut(&mut |list| {
                if let Some(list) = list {
                    places.iter().for_each(|place| drop(list.reflect_remove(*place)));
                }
            })
        })
    });
}

/// From the prefab's handles to those of the instance that `node` is part of.
fn handles_from_prefab(graph: &Graph, node: Handle<Node>) -> NodeHandleMap<Node> {
    let prefab = graph[node].resource();
    let root = tree::lineage(graph, node)
        .find(|above| above.is_resource_instance_root() && above.resource() == prefab);
    let parts = graph.traverse_iter(root.map_or(node, |root| root.handle()));
    let mut handles = NodeHandleMap::default();
    for (handle, part) in parts.filter(|(_, part)| part.resource() == prefab) {
        // A designer may have put another instance of the same prefab inside this one.
        let is_own = tree::lineage(graph, handle)
            .find(|above| above.is_resource_instance_root() && above.resource() == prefab)
            .map(|above| above.handle());
        if is_own == root.map(|root| root.handle()) {
            handles.insert(part.original_handle_in_resource(), handle);
        }
    }
    handles
}
