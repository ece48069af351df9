//! What has gone wrong, for the foot of the menus and for the log.
//!
//! A lasting fault, such as a save that fails, is a trouble: it is shown and retried until it ends.
//! A one-time message is news: it goes at the player's next choice.

use crate::{
    storage::FileError,
    text::{Language, Phrase},
};
use rules::TICK_RATE;

/// As many as fit. The log has them all.
const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Notices {
    pub(super) news: Vec<Phrase>,
    /// Things in the player's folder of levels that are not in the list.
    pub(crate) unlisted: Vec<FileError>,
    pub(super) logged: Vec<Phrase>,
    ticks: u32,
}

impl Notices {
    pub fn tell(&mut self, news: impl Into<Phrase>) {
        let news = news.into();
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    pub(crate) fn forget_news(&mut self) {
        self.news.clear();
    }

    /// Call on each tick of an open menu. True when troubles should be tried again.
    pub(crate) fn is_retry_due(&mut self) -> bool {
        self.ticks = (self.ticks + 1) % TICK_RATE;
        self.ticks == 0
    }
}

/// A line for each of the first few.
pub fn summary(mut all: Vec<Phrase>, language: Language) -> String {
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
    lines.map(|line| line.say(language)).collect::<Vec<_>>().join("\n")
}
