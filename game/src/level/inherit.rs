//! Gives an instance's scripts their prefab's values where the engine does not.
//!
//! The engine passes them on only while both nodes have the same number of scripts. So adding a
//! script to a target, or to its prefab, would empty every field of the others.

use super::find;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{log::Log, pool::Handle, variable},
    graph::{NodeHandleMap, SceneGraph},
    scene::{graph::Graph, node::Node},
    script::Script,
};
use std::any::TypeId;

const RESOURCES: [TypeId; 1] = [TypeId::of::<UntypedResource>()];

/// Call once, on a graph that has just been loaded.
pub fn restore(graph: &mut Graph) {
    for (handle, originals) in unmatched(graph) {
        let mut node = graph[handle].clone_box();
        let mut restored = Vec::new();
        for (index, script) in node.scripts_mut().enumerate() {
            if let Some(original) = originals.iter().find(|original| original.id() == script.id()) {
                Log::verify(variable::try_inherit_properties(script, original, &RESOURCES));
                restored.push(index);
            }
        }
        // On a copy, since the node's other handles already point into this graph.
        handles_from_prefab(graph, handle).remap_inheritable_handles(&mut node, &RESOURCES);
        for (index, (own, copy)) in graph[handle].scripts_mut().zip(node.scripts()).enumerate() {
            if restored.contains(&index) {
                *own = copy.clone();
            }
        }
    }
}

/// Makes such scripts save every field, for a prefab that holds them is never restored.
pub fn keep_whole(graph: &mut Graph) {
    for (handle, originals) in unmatched(graph) {
        if graph[handle].script_count() > originals.len() {
            for script in graph[handle].scripts_mut() {
                variable::mark_inheritable_properties_modified(script, &RESOURCES);
            }
        }
    }
}

/// Each node whose number of scripts is not its prefab's, with the prefab's scripts.
fn unmatched(graph: &Graph) -> Vec<(Handle<Node>, Vec<Script>)> {
    let originals = |node: &Node| {
        let prefab = node.resource()?;
        let prefab = prefab.state();
        let graph = &prefab.data_ref()?.get_scene().graph;
        let original = graph.try_get(node.original_handle_in_resource()).ok()?;
        (original.script_count() != node.script_count() && original.script_count() > 0)
            .then(|| original.scripts().cloned().collect())
    };
    let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0);
    scripted.filter_map(|(handle, node)| Some((handle, originals(node)?))).collect()
}

fn handles_from_prefab(graph: &Graph, node: Handle<Node>) -> NodeHandleMap<Node> {
    let prefab = graph[node].resource();
    let root = find::lineage(graph, node).find(|above| above.is_resource_instance_root());
    let parts = graph.traverse_iter(root.map_or(node, |root| root.handle()));
    let mut handles = NodeHandleMap::default();
    for (handle, part) in parts.filter(|(_, part)| part.resource() == prefab) {
        handles.insert(part.original_handle_in_resource(), handle);
    }
    handles
}
