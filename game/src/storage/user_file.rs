//! Reading a file that a user named, and saying why it cannot be used.

use super::files;
use crate::text::Phrase;
use std::{
    fmt::Display,
    io::Read,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    /// In English.
    pub cause: String,
    pub phrase: Phrase,
}

impl FileError {
    /// For a cause that is worded only in English, as those for the command line are.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self::told(path, Phrase::english(cause, Phrase::new("fault.unusable")))
    }

    pub fn told(path: &Path, cause: impl Into<Phrase>) -> Self {
        let phrase = cause.into();
        Self { path: path.to_owned(), cause: phrase.to_string(), phrase }
    }

    pub(super) fn over(path: &Path, megabytes: u64) -> Self {
        Self::told(path, Phrase::of("fault.too_large", Phrase::plain(megabytes)))
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        Self::in_file(&error.path, error.phrase)
    }
}

pub fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let limit = megabytes * 1_000_000;
    let too_large = || FileError::over(path, megabytes);
    let size = files::size(path).unwrap_or_default();
    if size > limit {
        return Err(too_large());
    }
    // A pipe does not know its size.
    let mut bytes = Vec::with_capacity(size as usize);
    files::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::told(path, error))?;
    match bytes.len() as u64 {
        0 => Err(FileError::told(path, Phrase::new("fault.empty"))),
        length if length > limit => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// `chosen` is from `--profile`. Without one, it is the platform's `usual` folder.
pub(super) fn profile_folder(
    chosen: Option<&Path>,
    usual: fn() -> Option<PathBuf>,
) -> Result<PathBuf, FileError> {
    let homeless =
        || FileError::new("profile".as_ref(), "there is no home folder; name one with --profile");
    let folder = chosen.map(Path::to_owned).or_else(usual).ok_or_else(homeless)?;
    if files::is_file(&folder) {
        return Err(FileError::new(&folder, "a profile is a folder, and this is a file"));
    }
    Ok(folder)
}
