//! Gives an instance's scripts their prefab's values where the engine does not.
//!
//! The engine passes them on only while both nodes have the same list of scripts. So adding a
//! script to a target, or to its prefab, would empty every field of the others.

use super::{RESOURCES, handles_from_prefab, remove_scripts};
use fyrox::{
    core::{log::Log, pool::Handle, variable},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::Script,
};

pub(super) fn restore(graph: &mut Graph) {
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
        remove_scripts(&mut node, |_| true);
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

/// Each node whose scripts are not its prefab's, one for one, with the prefab's scripts.
fn unmatched(graph: &Graph) -> Vec<(Handle<Node>, Vec<Script>)> {
    let originals = |node: &Node| {
        let prefab = node.resource()?;
        let prefab = prefab.state();
        let graph = &prefab.data_ref()?.get_scene().graph;
        let original = graph.try_get(node.original_handle_in_resource()).ok()?;
        let ids = |node: &Node| node.scripts().map(|script| script.id()).collect::<Vec<_>>();
        (original.script_count() > 0 && ids(original) != ids(node))
            .then(|| original.scripts().cloned().collect())
    };
    let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0);
    scripted.filter_map(|(handle, node)| Some((handle, originals(node)?))).collect()
}
