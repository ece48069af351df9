//! What has gone wrong, for the foot of the menus and for the log.
//!
//! A trouble is shown for as long as it lasts, and is tried again while a menu shows it. News is of
//! something that is over, and goes at the player's next choice.

use super::Game;
use crate::{
    rules::TICK_RATE,
    storage::{Unusable, host},
    ui::phrase::Phrase,
};

/// As many as fit. The log has them all.
const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Notices {
    news: Vec<Phrase>,
    /// Things in the player's folder of levels that are not in the list.
    pub(super) unlisted: Vec<Unusable>,
    logged: Vec<Phrase>,
    ticks: u32,
}

impl Notices {
    pub fn tell(&mut self, news: impl Into<Phrase>) {
        let news = news.into();
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    pub(super) fn forget_news(&mut self) {
        self.news.clear();
    }
}

impl Game {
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
            .chain(host::storage_trouble())
            .chain(lasting)
            .chain(font)
            .collect()
    }

    /// In the player's language.
    pub fn notice(&self) -> String {
        let mut all = self.all_notices();
        if all.len() > MOST_SHOWN {
            let rest = all.split_off(MOST_SHOWN - 1).len();
            all.push(Phrase::of("fault.more", rest));
        }
        // A file is named once for all its mistakes, since its path may take two lines.
        let mut last_file = None;
        let lines = all.iter().map(|notice| match notice.file_and_cause() {
            Some((file, cause)) if last_file.replace(file) == Some(file) => cause,
            _ => notice,
        });
        lines.map(|line| line.say(&self.profile.words)).collect::<Vec<_>>().join("\n")
    }

    /// Those that have come up since it was last asked, for the log.
    pub fn take_new_notices(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.career.news).into_iter().for_each(|news| self.notices.tell(news));
        let all = self.all_notices();
        let logged = std::mem::replace(&mut self.notices.logged, all.clone());
        all.into_iter().filter(|notice| !logged.contains(notice)).collect()
    }

    /// Call on each tick of an open menu.
    pub(super) fn look_again_when_due(&mut self) {
        self.notices.ticks = (self.notices.ticks + 1) % TICK_RATE;
        if self.notices.ticks == 0 {
            self.try_troubles_again();
        }
    }

    pub(super) fn try_troubles_again(&mut self) {
        if !self.profile.troubles.is_empty() {
            self.profile.sync();
        }
        if !self.career.troubles.is_empty() {
            self.career.sync();
        }
        if !self.notices.unlisted.is_empty() {
            self.list_levels();
        }
    }
}
