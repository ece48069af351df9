//! Assets that a level uses and that did not load.

#![expect(clippy::mutable_key_type, reason = "the engine hashes a resource by its address")]

use super::Problem;
use crate::storage::{self, DataFolder};
use fyrox::{
    asset::{collect_used_resources, state::ResourceState, untyped::UntypedResource},
    core::append_extension,
    fxhash::FxHashSet,
    graph::SceneGraph,
    resource::model::Model,
    scene::Scene,
};
use support::tree;

pub fn missing(scene: &Scene, data: &DataFolder) -> Vec<Problem> {
    let mut failed = Vec::new();
    find_failed(scene.collect_used_resources(), &mut FxHashSet::default(), &mut failed);
    let mut problems: Vec<_> =
        failed.iter().map(|resource| problem(resource, scene, data)).collect();
    problems.sort_by(|a, b| a.text.cmp(&b.text));
    problems
}

/// Looks inside prefabs too.
fn find_failed(
    used: FxHashSet<UntypedResource>,
    seen: &mut FxHashSet<UntypedResource>,
    failed: &mut Vec<UntypedResource>,
) {
    for resource in used {
        if !seen.insert(resource.clone()) {
            continue;
        }
        if resource.is_failed_to_load() {
            failed.push(resource);
        } else if let Some(prefab) = resource.try_cast::<Model>() {
            let inner =
                prefab.state().data_ref().map(|prefab| prefab.get_scene().collect_used_resources());
            find_failed(inner.unwrap_or_default(), seen, failed);
        }
    }
}

fn problem(resource: &UntypedResource, scene: &Scene, data: &DataFolder) -> Problem {
    let id = resource.resource_uuid();
    let found_but_unread = match &resource.lock().state {
        ResourceState::LoadError { path, error } if !path.as_os_str().is_empty() => {
            let cause = storage::locate_damage(&data.file(path))
                .map_or(error.to_string(), |place| place.to_string());
            Some(format!("{}, which cannot be read: {cause}", path.display()))
        }
        _ => None,
    };
    let what = found_but_unread.unwrap_or_else(|| match data.last_known_assets().get(&id) {
        Some(path) if data.root().join(path).exists() => format!(
            "{}, whose file {} is missing or changed. Restore it from version control.",
            path.display(),
            append_extension(path, "meta").display()
        ),
        Some(path) => format!("{}, which is missing.", path.display()),
        None => {
            format!("an asset that is missing, or has lost its .meta file. The asset's id is {id}.")
        }
    });
    let user = scene.graph.pair_iter().find(|(_, node)| {
        let mut used = FxHashSet::default();
        collect_used_resources(*node, &mut used);
        let mut failed = Vec::new();
        find_failed(used, &mut FxHashSet::default(), &mut failed);
        failed.contains(resource)
    });
    match user {
        Some((node, _)) => Problem::with(
            &scene.graph,
            tree::whole(&scene.graph, node).handle(),
            format!("uses {what}"),
        ),
        None => Problem::overall(format!("The level uses {what}")),
    }
}
