//! The player's `records.json` and `replays/`. Each change is made to the file as it then is, under
//! a lock, so that two copies of the game lose none of each other's rounds.

use super::{
    FileError, files, records_file,
    stamped::{Format, Unread},
    user_file::profile_folder,
};
use crate::{platform, text::Phrase};
use fyrox::core::visitor::prelude::*;
use rules::round::{Replay, level_identity::KnownLevel, records::Records};
use std::{
    io,
    path::{Path, PathBuf},
};

pub(super) const REPLAY: Format =
    Format { name: Replay::FORMAT, version: Replay::VERSION, most_megabytes: 4 };

/// Version 1 differs only in what it lacks, which has defaults.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    let replay: Replay = REPLAY.parse(&REPLAY.bytes(path)?, path)?.contents;
    replay.fault().map_or(Ok(replay), |fault| {
        let fault = Phrase::english(fault, Phrase::new("fault.impossible"));
        Err(FileError::told(path, Phrase::of("fault.damaged_replay", fault)))
    })
}

/// A challenge's name, as any system allows it in a file's.
pub(super) fn file_stem(challenge: &str) -> String {
    let letters = challenge.chars().take(40);
    letters.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect()
}

pub(super) fn replay_name(challenge: &str, number: u32) -> String {
    format!("{number:04}-{}.replay", file_stem(challenge))
}

/// A replay's file name and bytes.
pub(super) fn replay_file(replay: &Replay, number: u32) -> io::Result<(String, Vec<u8>)> {
    Ok((replay_name(&replay.challenge, number), REPLAY.write(replay, Default::default())?))
}

#[derive(Clone, Debug, Default, Visit)]
pub struct RecordStore {
    folder: PathBuf,
}

/// The records, and word of a damaged file that was put aside to make way for them.
pub type Opened = (Records, Option<FileError>);

impl RecordStore {
    pub fn new(folder: Option<&Path>) -> Result<Self, FileError> {
        Ok(Self { folder: profile_folder(folder, platform::records_folder)? })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn replays_folder(&self) -> PathBuf {
        self.folder.join("replays")
    }

    pub fn records_path(&self) -> PathBuf {
        self.folder.join(records_file::NAME)
    }

    pub(super) fn lock(&self) -> io::Result<impl Sized> {
        platform::lock(&self.folder.join("records.lock"))
    }

    /// Removes what saves left behind when the game was killed.
    pub fn tidy(&self) {
        [&self.folder, &self.replays_folder()]
            .into_iter()
            .for_each(|folder| platform::tidy(folder));
    }

    /// Changes nothing, whatever state the file is in.
    pub fn peek(&self) -> Result<Records, FileError> {
        let path = self.records_path();
        if !files::exists(&path) {
            return Ok(Records::default());
        }
        Ok(records_file::parse(&records_file::FORMAT.bytes(&path)?, &path)?.0)
    }

    /// Those that the records know.
    pub fn levels(&self) -> Vec<KnownLevel> {
        self.peek().unwrap_or_default().levels
    }

    pub fn records(&self) -> Result<Opened, FileError> {
        // A folder that cannot be locked cannot be written either, and can still be read.
        let _lock = files::is_file(&self.records_path()).then(|| self.lock());
        self.read_records().map(|(opened, _)| opened)
    }

    /// Also gives the version and bytes of a file that is older than those that we write.
    #[expect(clippy::type_complexity, reason = "it has one caller")]
    fn read_records(&self) -> Result<(Opened, Option<(u32, Vec<u8>)>), FileError> {
        let path = self.records_path();
        if !files::exists(&path) {
            return Ok(Default::default());
        }
        let left = |error: FileError| {
            FileError::told(&path, Phrase::of("fault.records_left", error.phrase))
        };
        let read = records_file::FORMAT
            .bytes(&path)
            .and_then(|bytes| Ok((records_file::parse(&bytes, &path)?, bytes)));
        match read {
            Ok(((records, version), bytes)) => {
                Ok(((records, None), (version < Records::VERSION).then_some((version, bytes))))
            }
            Err(Unread::Untouchable(error)) => Err(left(error)),
            Err(Unread::Damaged(error)) => {
                let aside = files::put_aside(&path).map_err(|_| left(error.clone()))?;
                let aside = Phrase::plain(aside.display());
                let cause = Phrase::of_two("fault.records_aside", error.phrase, aside);
                Ok(((Records::default(), Some(FileError::told(&path, cause))), None))
            }
        }
    }

    pub fn change(&self, change: impl FnOnce(&mut Records)) -> Result<Opened, FileError> {
        let path = self.records_path();
        let unsaved =
            |error: io::Error| FileError::told(&path, Phrase::of("fault.records_unsaved", error));
        let _lock = self.lock().map_err(unsaved)?;
        let ((mut records, damage), older) = self.read_records()?;
        change(&mut records);
        let bytes = records_file::write(&records).map_err(unsaved)?;
        if let Some((version, bytes)) = older {
            let copy = path.with_extension(format!("version-{version}.json"));
            files::write_beside_any_other(&copy, &bytes).map_err(unsaved)?;
        }
        platform::replace(&path, &bytes).map_err(unsaved)?;
        Ok((records, damage))
    }

    fn replays(&self) -> impl Iterator<Item = (u32, PathBuf)> {
        files::list(&self.replays_folder()).into_iter().filter_map(|file| {
            let name = file.file_name()?.to_str()?.strip_suffix(".replay")?;
            Some((name.split_once('-')?.0.parse().ok()?, file))
        })
    }

    /// One above `after` and every replay in the folder. Past the largest there is, `after` alone counts.
    pub(super) fn next_number(&self, after: u32) -> u32 {
        let numbers = self.replays().map(|(number, _)| number);
        numbers.filter(|number| *number < u32::MAX).fold(after, u32::max).saturating_add(1)
    }

    /// Gives its number, which is above `after` and every other in the folder, and its file.
    pub fn keep(&self, replay: &Replay, after: u32) -> Result<(u32, PathBuf), FileError> {
        let folder = self.replays_folder();
        let write = || -> io::Result<_> {
            let _lock = self.lock()?;
            let number = self.next_number(after);
            let (name, bytes) = replay_file(replay, number)?;
            Ok((number, files::write_beside_any_other(&folder.join(name), &bytes)?))
        };
        write().map_err(|error| FileError::told(&folder, Phrase::of("fault.replay_unsaved", error)))
    }

    /// The replay with this number that `is_wanted`: a friend's file may have the same number.
    pub fn replay(
        &self,
        number: u32,
        is_wanted: impl Fn(&Replay) -> bool,
    ) -> Result<Option<Replay>, FileError> {
        let mut outcome = Ok(None);
        for (_, path) in self.replays().filter(|(each, _)| *each == number) {
            match read_replay(&path) {
                Ok(replay) if is_wanted(&replay) => return Ok(Some(replay)),
                Ok(_) => {}
                Err(unread) => outcome = Err(unread),
            }
        }
        outcome
    }
}
