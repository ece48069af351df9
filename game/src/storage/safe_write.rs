//! Writing a player's file so that a crash or a full disk leaves the old one whole, and putting
//! aside one that cannot be read.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// Writes beside the file, and renames.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link into a folder of dotfiles stays a link.
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.persist(&path).map(drop)?)
}

/// Renames `name.ext` to the first free `name.unread-N.ext`, and gives that.
pub fn put_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| path.with_extension(format!("unread-{number}.{extension}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}
