//! All that belongs to the person at this machine: settings, records, and word of what went wrong.

mod career;
mod notices;
mod profile;
mod transfer;

pub use career::Career;
pub use profile::Profile;

use self::notices::Notices;
use crate::{platform, text::Phrase};
use fyrox::core::visitor::prelude::*;
use std::path::PathBuf;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Account {
    pub profile: Profile,
    pub career: Career,
    /// Where a profile is saved as one file, and looked for.
    pub downloads: PathBuf,
    #[visit(skip)]
    pub notices: Notices,
}

impl Account {
    /// Saves what is unsaved, and reads what a person or another copy of the game has written.
    pub(crate) fn sync(&mut self) {
        self.profile.sync();
        self.career.sync();
    }

    pub(crate) fn try_troubles_again(&mut self) {
        if !self.profile.troubles.is_empty() {
            self.profile.sync();
        }
        if !self.career.troubles.is_empty() {
            self.career.sync();
        }
    }

    /// The most pressing first.
    fn all_notices(&self) -> Vec<Phrase> {
        let Self { notices, career, profile, .. } = self;
        let in_files = [&career.news, &career.troubles, &profile.troubles, &notices.unlisted];
        let lasting = in_files.into_iter().flatten().cloned().map(Phrase::from);
        let font = profile.lacks_font.then(|| Phrase::new("menu.no_font"));
        notices
            .news
            .iter()
            .cloned()
            .chain(platform::storage_trouble())
            .chain(lasting)
            .chain(font)
            .collect()
    }

    /// For the foot of a menu, in the player's language.
    pub fn notice(&self) -> String {
        let plain = self.all_notices().iter().map(Phrase::for_a_player).collect();
        notices::summary(plain, self.profile.words.language)
    }

    pub(crate) fn has_trouble(&self) -> bool {
        !self.all_notices().iter().all(Phrase::is_good_news)
    }

    /// The notice with whole paths and causes, for one who wants to mend it.
    pub fn notice_in_full(&self) -> String {
        notices::summary(self.all_notices(), self.profile.words.language)
    }

    /// Those that have come up since it was last asked, for the log.
    pub fn take_new_notices(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.career.news).into_iter().for_each(|news| self.notices.tell(news));
        let all = self.all_notices();
        let logged = std::mem::replace(&mut self.notices.logged, all.clone());
        all.into_iter().filter(|notice| !logged.contains(notice)).collect()
    }

    pub(crate) fn save_profile(&mut self) {
        transfer::save(self).into_iter().for_each(|outcome| self.notices.tell(outcome));
    }

    pub(crate) fn load_profile(&mut self, file: &std::path::Path) {
        transfer::load(self, file).into_iter().for_each(|outcome| self.notices.tell(outcome));
        self.sync();
        // Its records may know the levels by other names.
        self.career.listings.clear();
    }
}
