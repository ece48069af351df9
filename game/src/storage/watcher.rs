//! Reloads assets that change on disk while the game runs.

use super::DataFolder;
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, notify, watcher::FileSystemWatcher},
};
use std::{collections::BTreeSet, thread, time::Duration};

/// Programs save in several writes, so a file is read once it has been still for this long.
const SETTLE_TIME: Duration = Duration::from_millis(200);

pub fn watch_assets(data: &DataFolder, resources: ResourceManager) -> notify::Result<()> {
    let root = data.root().to_owned();
    let watcher = FileSystemWatcher::new(root.join("data"), SETTLE_TIME)?;
    thread::spawn(move || {
        let mut changed = BTreeSet::new();
        loop {
            thread::sleep(SETTLE_TIME);
            let events = std::iter::from_fn(|| watcher.try_get_event());
            let writes: Vec<_> = events
                .filter(|event| !event.kind.is_access())
                .flat_map(|event| event.paths)
                .collect();
            if !writes.is_empty() {
                changed.extend(writes);
                continue;
            }
            if !changed.is_empty() {
                // A changed prefab may use an asset that is new.
                resources.update_or_load_registry();
            }
            for path in std::mem::take(&mut changed) {
                let mut resources = resources.state();
                let known = path
                    .strip_prefix(&root)
                    .ok()
                    .and_then(|path| resources.find_by_path(path))
                    .cloned();
                if let Some(resource) = known {
                    Log::warn(format!("Reloading {}", path.display()));
                    resources.reload_resource(resource);
                }
            }
        }
    });
    Ok(())
}
