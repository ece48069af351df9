//! Saves the whole profile as one file, and loads one, from the menus. Each gives its outcome in words.

use super::Account;
use crate::{
    storage::profile_archive::{self, ProfileFiles, Unsaved},
    text::Phrase,
};
use std::path::Path;

/// `None` for a game that saves nothing, as the benchmark is.
fn files(account: &Account) -> Option<ProfileFiles<'_>> {
    Some(ProfileFiles {
        settings: account.profile.file.as_ref()?,
        store: account.career.store.as_ref()?,
    })
}

pub fn save(account: &Account) -> Option<Phrase> {
    let Account { profile, career, downloads, .. } = account;
    let unsaved = Unsaved {
        settings: [profile.stored.clone(), profile.words.settings.clone()],
        records: career.unsaved.0.clone(),
        replays: career.unsaved_replays.0.clone(),
    };
    let saved = files(account)?
        .pack(unsaved)
        .and_then(|bytes| profile_archive::hand_over(profile_archive::NAME, &bytes, downloads));
    Some(match saved {
        Ok(file) => Phrase::of("profile.saved", Phrase::plain(file.display())),
        Err(error) => Phrase::of("profile.unsaved", error),
    })
}

pub fn load(account: &Account, file: &Path) -> Option<Phrase> {
    Some(files(account)?.unpack(file).unwrap_or_else(Phrase::from))
}
