//! Reading a file that a user named, and saying why it cannot be used.

use super::files;
use std::{
    fmt::Display,
    io::Read,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Unusable {
    pub path: PathBuf,
    pub cause: String,
}

impl Unusable {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

pub fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>, Unusable> {
    let limit = megabytes * 1_000_000;
    let too_large = || Unusable::new(path, format!("the file is over the limit of {megabytes} MB"));
    let size = files::size(path).unwrap_or_default();
    if size > limit {
        return Err(too_large());
    }
    // A pipe does not know its size.
    let mut bytes = Vec::with_capacity(size as usize);
    files::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Unusable::new(path, error))?;
    match bytes.len() as u64 {
        0 => Err(Unusable::new(path, "the file is empty")),
        length if length > limit => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// `chosen` is from `--profile`. Without one, it is the platform's `usual` folder.
pub(super) fn profile_folder(
    chosen: Option<&Path>,
    usual: fn() -> Option<PathBuf>,
) -> Result<PathBuf, Unusable> {
    let homeless =
        || Unusable::new("profile".as_ref(), "there is no home folder; name one with --profile");
    let folder = chosen.map(Path::to_owned).or_else(usual).ok_or_else(homeless)?;
    if files::is_file(&folder) {
        return Err(Unusable::new(&folder, "a profile is a folder, and this is a file"));
    }
    Ok(folder)
}
