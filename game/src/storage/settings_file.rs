//! `settings.toml` in the player's profile. A save changes only the lines that it must, in the file
//! as it then is, so that it undoes nothing that a person or another copy of the game has written.

use super::{FileError, files, read_limited, user_file::profile_folder};
use crate::{
    platform,
    settings::{Settings, document::Document},
    text::Phrase,
};
use fyrox::core::visitor::prelude::*;
use std::path::{Path, PathBuf};

pub const NAME: &str = "settings.toml";
pub const MOST_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, Visit, Default)]
pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn new(folder: Option<&Path>) -> Result<Self, FileError> {
        Ok(Self { path: profile_folder(folder, platform::settings_folder)?.join(NAME) })
    }

    /// Removes what saves left behind when the game was killed.
    pub fn tidy(&self) {
        self.path.parent().inspect(|folder| platform::tidy(folder));
    }

    /// The settings, and each mistake in them. An error is a file that is left as it is.
    pub fn load(&self) -> Result<(Settings, Vec<FileError>), FileError> {
        let Document { settings, mistakes, .. } = self.read()?;
        Ok((
            settings,
            mistakes.into_iter().map(|cause| FileError::told(&self.path, cause)).collect(),
        ))
    }

    pub(super) fn read(&self) -> Result<Document, FileError> {
        let is_blank = !files::exists(&self.path) || files::size(&self.path) == Some(0);
        let bytes =
            if is_blank { Ok(Vec::new()) } else { read_limited(&self.path, MOST_MEGABYTES) };
        let read = bytes.map_err(|error| error.phrase).and_then(|bytes| Document::read(&bytes));
        read.map_err(|cause| FileError::told(&self.path, Phrase::of("fault.settings_left", cause)))
    }

    /// Writes those that differ between `before` and `after`.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<(), FileError> {
        self.rewrite(|document| document.with_changes(before, after))
    }

    pub(super) fn rewrite(&self, text: impl FnOnce(Document) -> String) -> Result<(), FileError> {
        let unsaved =
            |error| FileError::told(&self.path, Phrase::of("fault.settings_unsaved", error));
        let _lock = platform::lock(&self.path.with_extension("lock")).map_err(unsaved)?;
        let document = self.read()?;
        // Comments in an older encoding would not come back as they were.
        if document.has_unread_letters {
            let copy = self.path.with_extension("original.toml");
            let bytes = read_limited(&self.path, MOST_MEGABYTES)?;
            files::write_beside_any_other(&copy, &bytes).map_err(unsaved)?;
        }
        platform::replace(&self.path, text(document).as_bytes()).map_err(unsaved)
    }
}
