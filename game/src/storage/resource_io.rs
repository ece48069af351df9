//! Serves the engine its assets from a [`DataFolder`], which is never written to.
//!
//! The engine's own file access needs the working folder to be the project's, and on each start
//! rewrites the registry and invents an identity for any asset whose `.meta` file is missing.

use super::{DataFolder, files, read_limited, read_scene};
use crate::platform;
use fyrox::{
    asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture, normalize_path},
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Component, Path, PathBuf},
};

const MOST_MEGABYTES: u64 = 100;

type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;
type Answer<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn now<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn read_only() -> Result<(), FileError> {
    Err(FileError::Custom("the game does not change its data".into()))
}

impl ResourceIo for DataFolder {
    // The engine scans for assets only where it believes that it can write. Its writes are dropped.
    // In a browser it never scans, and reads the registry only if it cannot write.
    fn can_write(&self) -> bool {
        !platform::IS_BROWSER
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Answer<'a, Vec<u8>> {
        let file = self.file(path);
        let bytes = match path.extension().and_then(OsStr::to_str) {
            // The engine asks for import options that most assets lack, and knows this answer.
            _ if !files::is_file(&file) => {
                return now(Err(std::io::Error::from(std::io::ErrorKind::NotFound).into()));
            }
            Some("rgs" | "ui") => read_scene(&file),
            _ => read_limited(&file, MOST_MEGABYTES),
        };
        now(bytes.map_err(|error| FileError::Custom(error.cause)))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Answer<'a, Paths> {
        let within = files::list(&self.file(path));
        let mut paths: Vec<_> =
            within.iter().filter_map(|file| Some(path.join(file.file_name()?))).collect();
        if path == Path::new("data") {
            paths.extend(self.own.paths.iter().cloned());
        }
        now(Ok(Box::new(paths.into_iter()) as Paths))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        let path = path.strip_prefix(self.root()).unwrap_or(path);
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
        files::is_file(&self.file(path))
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.exists_sync(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(!files::list(&self.file(path)).is_empty())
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
        Ok(())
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
