//! The replay files in a folder, each with what a list shows of it.

use super::{FileError, files, profile_archive, read_limited, read_replay, record_store};
use crate::platform;
use rules::round::{
    Listing,
    records::{Records, RoundRecord},
};
use std::{
    cmp::Reverse,
    collections::HashMap,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug)]
pub struct Shelved {
    pub file: PathBuf,
    /// `None` for a file that cannot be read.
    pub round: Option<RoundRecord>,
}

impl Shelved {
    /// Newest first. The files of rounds in `records` are not opened, since there may be thousands.
    pub fn all_in(folder: &Path, records: &Records) -> Vec<Self> {
        let name =
            |round: &RoundRecord| Some(record_store::replay_name(&round.challenge, round.replay?));
        let known: HashMap<_, _> =
            records.rounds.iter().filter_map(|round| Some((name(round)?, round))).collect();
        let mut files = files::list(folder);
        files.retain(|file| {
            file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("replay"))
                && !file.file_name().is_some_and(files::is_hidden)
        });
        let shelve = |file| {
            let mut shelved = Self { file, round: None };
            let read = || {
                Some(RoundRecord::new(&read_replay(&shelved.file).ok()?, &Listing::default(), None))
            };
            let round = known.get(&shelved.name()).map(|round| (*round).clone()).or_else(read);
            // Version 1 has no date.
            shelved.round = round.map(|round| RoundRecord {
                date: round.date.or_else(|| platform::modified(&shelved.file)),
                ..round
            });
            shelved
        };
        let mut shelf: Vec<_> = files.into_iter().map(shelve).collect();
        shelf.sort_by_cached_key(|shelved| {
            Reverse((
                shelved.round.as_ref().map(|round| (round.date, round.replay)),
                shelved.name(),
            ))
        });
        shelf
    }

    pub fn name(&self) -> String {
        self.file.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Gives the player a copy, and gives its file.
    pub fn hand_over(&self, downloads: &Path) -> Result<PathBuf, FileError> {
        let bytes = read_limited(&self.file, record_store::REPLAY.most_megabytes)?;
        profile_archive::hand_over(&self.name(), &bytes, downloads)
    }
}
