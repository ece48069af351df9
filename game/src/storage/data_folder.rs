//! The game's `data/`, found from any working folder and never written to.
//!
//! The engine's own file access needs the working folder to be the project's, and on each start
//! rewrites the registry and invents an identity for any asset whose `.meta` file is missing.

use super::Unusable;
use fyrox::{
    asset::{
        io::{FsResourceIo, PathIter, ResourceIo, ResourceIoFuture, normalize_path},
        registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
    },
    core::{futures::executor::block_on, io::FileError, visitor::prelude::*},
};
use std::{
    env,
    ffi::OsStr,
    fs,
    future::ready,
    path::{Component, Path, PathBuf},
};

const LEVELS: &str = "data/levels";
const LEVEL_EXTENSION: &str = "rgs";

#[derive(Clone, Debug, Default, Visit)]
pub struct DataFolder {
    /// The folder that holds `data/`.
    root: PathBuf,
}

impl DataFolder {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Looks in the working folder, beside the program, then in the checkout that built it.
    pub fn find() -> Result<Self, Unusable> {
        let beside_program =
            env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().map(Path::to_owned);
        [env::current_dir().ok(), beside_program, checkout]
            .into_iter()
            .flatten()
            // Any folder may have a `data`; only ours has the player's prefab in it.
            .find(|root| root.join("data/prefabs/player.rgs").exists())
            .map(Self::at)
            .ok_or_else(|| {
                Unusable::new(
                    "data".as_ref(),
                    "the game's data folder is not in the working folder or beside the program",
                )
            })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The level files in `data/levels`, in order of name.
    pub fn levels(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.root.join(LEVELS)).into_iter().flatten().flatten();
        let mut levels: Vec<_> = files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|extension| extension == LEVEL_EXTENSION))
            .collect();
        levels.sort();
        levels
    }

    /// A bare word is the name of a level in `data/levels`. Anything else is a file, taken from `base`.
    pub fn level(&self, name_or_file: &Path, base: &Path) -> Result<PathBuf, Unusable> {
        if name_or_file.extension().is_some() || name_or_file.components().count() > 1 {
            return Ok(base.join(name_or_file));
        }
        let levels = self.levels();
        let named = levels.iter().find(|level| level.file_stem() == Some(name_or_file.as_os_str()));
        named.cloned().ok_or_else(|| {
            let names: Vec<_> =
                levels.iter().filter_map(|level| level.file_stem()?.to_str()).collect();
            Unusable::new(
                name_or_file,
                format!("no level has this name; the levels are {}", names.join(", ")),
            )
        })
    }

    /// Each asset's identity and path as the editor last saw them. Scenes hold only the identity,
    /// so this is what can name an asset that has gone.
    pub fn last_known_assets(&self) -> RegistryContainer {
        block_on(RegistryContainer::load_from_file(ResourceRegistry::DEFAULT_PATH.as_ref(), self))
            .unwrap_or_default()
    }
}

type Answer<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn now<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn read_only() -> Result<(), FileError> {
    Err(FileError::Custom("the game does not change its data".into()))
}

impl ResourceIo for DataFolder {
    // The engine scans for assets only where it believes that it can write. Its writes are dropped.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Answer<'a, Vec<u8>> {
        now(fs::read(self.root.join(path)).map_err(FileError::from))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Answer<'a, PathIter> {
        let folder = path.to_owned();
        now(fs::read_dir(self.root.join(path)).map_err(FileError::from).map(|files| {
            Box::new(files.flatten().map(move |file| folder.join(file.file_name()))) as PathIter
        }))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        let path = path.strip_prefix(&self.root).unwrap_or(path);
        // The engine panics on a path that leads out of the project.
        let mut depths = path.components().scan(0, |depth, part| {
            *depth += i32::from(matches!(part, Component::Normal(_)))
                - i32::from(part == Component::ParentDir);
            Some(*depth)
        });
        if depths.any(|depth| depth < 0) {
            return Err(FileError::Custom("the path leads out of the game's data".into()));
        }
        normalize_path(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.root.join(path).exists()
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.exists_sync(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.root.join(path).is_file())
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.root.join(path).is_dir())
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Answer<'a, ()> {
        now(Ok(()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Answer<'a, ()> {
        now(read_only())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Answer<'a, ()> {
        now(read_only())
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Answer<'a, ()> {
        now(read_only())
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }
}
