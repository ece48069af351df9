//! The host's files, and among them the data that is built into the program.

use crate::platform;
use include_dir::{Dir, DirEntry};
use std::{
    collections::VecDeque,
    ffi::OsStr,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// With the folder that seems to hold `data`.
static BUILT_IN: OnceLock<(PathBuf, &'static Dir)> = OnceLock::new();

/// Makes `data` appear inside the program's own file, where no real file can be.
pub fn build_in(data: &'static Dir) {
    BUILT_IN.get_or_init(|| (std::env::current_exe().unwrap_or("/built-in".into()), data));
}

pub fn built_in_root() -> Option<PathBuf> {
    BUILT_IN.get().map(|(root, _)| root.clone())
}

fn built_in(path: &Path) -> Option<DirEntry<'static>> {
    let (root, data) = BUILT_IN.get()?;
    let top = DirEntry::Dir((*data).clone());
    path.strip_prefix(root.join("data")).ok()?.iter().try_fold(top, |folder, name| {
        let mut within = folder.as_dir()?.entries().iter();
        within.find(|entry| entry.path().file_name() == Some(name)).cloned()
    })
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    match built_in(path) {
        Some(DirEntry::File(file)) => Ok(Box::new(io::Cursor::new(file.contents().to_vec()))),
        _ => Ok(Box::new(platform::open(path)?)),
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map(|_| bytes)
}

/// `None` where there is no file.
pub fn size(path: &Path) -> Option<u64> {
    match built_in(path) {
        Some(DirEntry::File(file)) => Some(file.contents().len() as u64),
        _ => platform::size(path),
    }
}

pub fn is_file(path: &Path) -> bool {
    size(path).is_some()
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || path.is_dir()
}

/// Empty for anything but a folder.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    match built_in(folder) {
        Some(DirEntry::Dir(inner)) => {
            let names = inner.entries().iter().filter_map(|entry| entry.path().file_name());
            names.map(|name| folder.join(name)).collect()
        }
        _ => platform::list(folder),
    }
}

/// An archive from a Mac has a hidden twin of each file, in a folder of their own.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The file itself, or each file under a folder but the hidden ones.
pub fn under(top: &Path) -> Vec<PathBuf> {
    /// A link may lead back up, or to a whole disk.
    const DEEPEST: usize = 12;
    const MOST_LOOKED_AT: usize = 100_000;
    let (mut found, mut waiting) = (Vec::new(), VecDeque::from([(top.to_owned(), 0)]));
    for _ in 0..MOST_LOOKED_AT {
        match waiting.pop_front() {
            Some((path, _)) if is_file(&path) => found.push(path),
            Some((path, depth)) if depth < DEEPEST => {
                let shown =
                    list(&path).into_iter().filter(|item| !item.file_name().is_some_and(is_hidden));
                waiting.extend(shown.map(|item| (item, depth + 1)));
            }
            Some(_) => {}
            None => break,
        }
    }
    found.sort();
    found
}

/// Writes `name.ext`, or if that holds something else, `name-2.ext` and so on. Gives the file.
pub fn write_beside_any_other(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    let others = (2..).map(|number| path.with_file_name(format!("{stem}-{number}.{extension}")));
    for name in [path.to_owned()].into_iter().chain(others) {
        if !exists(&name) {
            return platform::replace(&name, bytes).map(|()| name);
        } else if size(&name) == Some(bytes.len() as u64) && read(&name)? == bytes {
            return Ok(name);
        }
    }
    Err(io::ErrorKind::StorageFull.into())
}

/// Renames `name.ext` to the first free `name.unread-N.ext`, and gives that.
pub fn put_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| path.with_extension(format!("unread-{number}.{extension}")));
    let aside = names.find(|name| !exists(name)).unwrap_or_default();
    platform::rename(path, &aside).map(|()| aside)
}
