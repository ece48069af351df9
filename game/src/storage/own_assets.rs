//! Assets that come with a designer's level. Scenes know an asset only by the identity in its
//! `.meta` file, so these may lie anywhere in the level's folder.

use super::{DataFolder, files};
use fyrox::{
    asset::{metadata::ResourceMetadata, registry::RegistryContainer},
    core::{futures::executor::block_on, uuid::Uuid, visitor::prelude::*},
};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A level may lie loose in a home folder, all of which must not be searched.
const MOST_FILES: usize = 20_000;
const DEEPEST: usize = 12;
/// A real one has 60.
const LONGEST_META: u64 = 10_000;
/// The engine takes no path from outside the project, so it knows folder N as `own/N`.
const PREFIX: &str = "own";

#[derive(Clone, Debug, Default, Visit)]
pub struct OwnAssets {
    /// As the engine knows them.
    pub paths: Vec<PathBuf>,
    identities: Vec<Uuid>,
    folders: Vec<PathBuf>,
}

fn identity(meta: &Path) -> Option<Uuid> {
    let is_meta = meta.extension()? == ResourceMetadata::EXTENSION;
    is_meta.then(|| files::size(meta))?.filter(|size| *size < LONGEST_META)?;
    let from_anywhere = DataFolder::default();
    Some(block_on(ResourceMetadata::load_from_file_async(meta, &from_anywhere)).ok()?.resource_id)
}

/// The one in the `.meta` file beside an asset.
pub fn identity_of(asset: &Path) -> Option<Uuid> {
    identity(&asset.with_added_extension(ResourceMetadata::EXTENSION))
}

impl OwnAssets {
    /// A copy of one of the game's own assets never takes its place.
    pub fn add(&mut self, folder: &Path, games: &RegistryContainer) {
        let known_as = Path::new(PREFIX).join(self.folders.len().to_string());
        self.folders.push(folder.to_owned());
        let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).follow_links(true);
        // Files before folders, so that the limit cuts off those that lie furthest from the level.
        let walk =
            walk.sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
        let shown = walk
            .into_iter()
            .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for meta in shown.flatten().take(MOST_FILES) {
            let asset = meta.path().with_extension("");
            let new = identity(meta.path()).filter(|id| {
                !games.contains_key(id) && !self.identities.contains(id) && asset.is_file()
            });
            if let Some((identity, within)) = new.zip(asset.strip_prefix(folder).ok()) {
                self.identities.push(identity);
                self.paths.push(known_as.join(within));
            }
        }
    }

    pub fn file(&self, asset: &Path) -> Option<PathBuf> {
        let mut parts = asset.strip_prefix(PREFIX).ok()?.iter();
        let folder: &PathBuf = self.folders.get(parts.next()?.to_str()?.parse::<usize>().ok()?)?;
        Some(folder.join(parts.as_path()))
    }
}
