//! Finds the levels in a folder, among the prefabs and other assets that came with them.

use super::{FileError, files, own_assets, read_scene};
use crate::text::Phrase;
use fyrox::core::uuid::{Uuid, uuid};
use memchr::memmem;
use std::path::{Path, PathBuf};

/// The identity of the Player script, by which a level is told from a prefab.
pub const PLAYER_SCRIPT: Uuid = uuid!("1f6b7a0e-5c1d-4e0a-8f43-7b9d2a6c4e01");

fn is_kind(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case(extension))
}

/// Each `.rgs` file in the folder, and the levels under each folder in it, in order of path. Also
/// gives an error for each thing that may be a level, and is not listed.
pub fn levels_in(folder: &Path, player_prefab: Option<Uuid>) -> (Vec<PathBuf>, Vec<FileError>) {
    let (mut levels, mut troubles) = (Vec::new(), Vec::new());
    let mut inside = files::list(folder);
    inside.retain(|item| !item.file_name().is_some_and(files::is_hidden));
    inside.sort();
    for item in inside {
        let mut scenes = files::under(&item);
        scenes.retain(|file| is_kind(file, "rgs"));
        if scenes.len() > 1 {
            scenes = levels_among(&scenes, folder, player_prefab);
            if scenes.is_empty() {
                troubles.push(FileError::told(&item, Phrase::new("fault.which_level")));
            }
        } else if is_kind(&item, "zip") && !files::exists(&item.with_extension("")) {
            troubles.push(FileError::told(&item, Phrase::new("fault.zipped_level")));
        }
        levels.extend(scenes);
    }
    levels.sort();
    (levels, troubles)
}

/// A level is named after a folder that it is in, or else has a player and is used by no other scene.
fn levels_among(scenes: &[PathBuf], top: &Path, player_prefab: Option<Uuid>) -> Vec<PathBuf> {
    let contents: Vec<_> =
        scenes.iter().map(|scene| read_scene(scene).unwrap_or_default()).collect();
    // A scene is saved as text, or by the export as bytes.
    let mentions = |bytes: &[u8], id: Uuid| {
        [id.to_string().as_bytes(), id.as_bytes()]
            .iter()
            .any(|id| memmem::find(bytes, id).is_some())
    };
    let is_level = |(scene, bytes): &(&PathBuf, &Vec<u8>)| {
        let id = own_assets::identity_of(scene);
        let folders = scene.strip_prefix(top).ok().and_then(Path::parent).into_iter().flatten();
        let is_named = folders.into_iter().any(|name| scene.file_stem() == Some(name));
        let mut players = player_prefab.into_iter().chain([PLAYER_SCRIPT]);
        let is_prefab = || {
            id.is_some_and(|id| {
                Some(id) == player_prefab || contents.iter().any(|other| mentions(other, id))
            })
        };
        (is_named || players.any(|player| mentions(bytes, player))) && !is_prefab()
    };
    scenes.iter().zip(&contents).filter(is_level).map(|(scene, _)| scene.clone()).collect()
}
