//! Saves the whole profile as one file, and loads one, from the menus.

use super::Game;
use crate::{
    storage::{
        Unusable, host,
        profile_archive::{self, ProfileFiles, Unsaved},
    },
    ui::{menu::Question, phrase::Phrase},
};
use fyrox::plugin::PluginContext;
use std::path::Path;

impl Game {
    fn profile_files(&self) -> Option<ProfileFiles<'_>> {
        Some(ProfileFiles {
            settings: self.profile.file.as_ref()?,
            logbook: self.career.logbook.as_ref()?,
        })
    }

    pub(super) fn save_profile(&mut self) {
        let unsaved = Unsaved {
            settings: [self.profile.stored.clone(), self.profile.words.settings.clone()],
            records: self.career.unsaved.0.clone(),
            replays: self.career.unsaved_replays.0.clone(),
        };
        let Some(packed) = self.profile_files().map(|files| files.pack(unsaved)) else {
            return;
        };
        let saved = packed.and_then(|bytes| {
            host::hand_over(profile_archive::NAME, &bytes, &self.downloads)
                .map_err(|error| Unusable::told(&self.downloads, error))
        });
        self.notices.tell(match saved {
            Ok(file) => Phrase::of("profile.saved", Phrase::plain(file.display())),
            Err(error) => Phrase::of("profile.unsaved", error),
        });
    }

    pub(super) fn ask_for_profile(&mut self) {
        match host::ask_for_file(profile_archive::NAME, &self.downloads) {
            Ok(file) => file.into_iter().for_each(|file| self.ask(Question::LoadProfile(file))),
            Err(missing) => self.notices.tell(missing),
        }
    }

    pub(super) fn load_profile(&mut self, file: &Path, ctx: &mut PluginContext) {
        if let Some(loaded) = self.profile_files().map(|files| files.unpack(file)) {
            self.notices.tell(loaded.unwrap_or_else(Phrase::from));
        }
        self.profile.sync();
        self.career.sync();
        // Its records may know the levels by other names.
        self.career.listings.clear();
        self.list_challenges(ctx);
    }
}
