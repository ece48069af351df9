//! The player's `records.json` and `replays/`. Each change is made to the file as it then is, under
//! a lock, so that two copies of the game lose none of each other's rounds.

use super::{
    Unusable, files, host,
    stamped::{Format, Unread},
    user_file::profile_folder,
};
use crate::round::{Replay, records::Records};
use fyrox::core::visitor::prelude::*;
use std::{
    io,
    path::{Path, PathBuf},
};

const RECORDS: Format =
    Format { name: Records::FORMAT, version: Records::VERSION, most_megabytes: 32 };
const REPLAY: Format = Format { name: Replay::FORMAT, version: Replay::VERSION, most_megabytes: 4 };

pub fn read_replay(path: &Path) -> Result<Replay, Unusable> {
    let replay: Replay = REPLAY.read(path)?;
    replay.fault().map_or(Ok(replay), |fault| {
        Err(Unusable::new(path, format!("the replay is damaged: {fault}")))
    })
}

#[derive(Clone, Debug, Default, Visit)]
pub struct Logbook {
    folder: PathBuf,
}

/// The records, and word of a damaged file that was put aside to make way for them.
pub type Opened = (Records, Option<Unusable>);

impl Logbook {
    pub fn new(folder: Option<&Path>) -> Result<Self, Unusable> {
        Ok(Self { folder: profile_folder(folder, host::records_folder)? })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn records_path(&self) -> PathBuf {
        self.folder.join("records.json")
    }

    fn lock(&self) -> io::Result<impl Sized> {
        host::lock(&self.folder.join("records.lock"))
    }

    pub fn records(&self) -> Result<Opened, Unusable> {
        // A folder that cannot be locked cannot be written either, and can still be read.
        let _lock = files::is_file(&self.records_path()).then(|| self.lock());
        self.read_records()
    }

    fn read_records(&self) -> Result<Opened, Unusable> {
        let path = self.records_path();
        if !files::exists(&path) {
            return Ok(Default::default());
        }
        let left = |error: Unusable| {
            Unusable::new(
                &path,
                format!("{}. It is left as it is, and no round is added to it.", error.cause),
            )
        };
        match RECORDS.read(&path) {
            Ok(records) => Ok((records, None)),
            Err(Unread::Untouchable(error)) => Err(left(error)),
            Err(Unread::Damaged(error)) => match files::put_aside(&path) {
                Ok(aside) => {
                    let cause = format!(
                        "{}. It is kept as {}, and the records start afresh.",
                        error.cause,
                        aside.display()
                    );
                    Ok((Records::default(), Some(Unusable::new(&path, cause))))
                }
                Err(_) => Err(left(error)),
            },
        }
    }

    pub fn change(&self, change: impl FnOnce(&mut Records)) -> Result<Opened, Unusable> {
        let path = self.records_path();
        let unsaved =
            |error: io::Error| Unusable::new(&path, format!("the records were not saved: {error}"));
        let _lock = self.lock().map_err(unsaved)?;
        let (mut records, damage) = self.read_records()?;
        change(&mut records);
        let bytes = RECORDS.write(&records).map_err(|error| unsaved(error.into()))?;
        if bytes.len() as u64 > RECORDS.most_megabytes * 1_000_000 {
            return Err(unsaved(io::ErrorKind::FileTooLarge.into()));
        }
        host::replace(&path, &bytes).map_err(unsaved)?;
        Ok((records, damage))
    }

    fn replays(&self) -> impl Iterator<Item = (u32, PathBuf)> {
        files::list(&self.folder.join("replays")).into_iter().filter_map(|file| {
            let name = file.file_name()?.to_str()?.strip_suffix(".replay")?;
            Some((name.split_once('-')?.0.parse().ok()?, file))
        })
    }

    /// Gives its number, which is above `after` and every other in the folder, and its file.
    pub fn keep(&self, replay: &Replay, after: u32) -> Result<(u32, PathBuf), Unusable> {
        let folder = self.folder.join("replays");
        let write = || -> io::Result<_> {
            let _lock = self.lock()?;
            let last = self.replays().map(|(number, _)| number).fold(after, u32::max);
            let number = last.checked_add(1).ok_or(io::ErrorKind::StorageFull)?;
            let letters = replay.challenge.chars().take(40);
            let name: String =
                letters.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
            let path = folder.join(format!("{number:04}-{name}.replay"));
            host::replace(&path, &REPLAY.write(replay)?).map(|()| (number, path))
        };
        write()
            .map_err(|error| Unusable::new(&folder, format!("the replay was not saved: {error}")))
    }

    /// The replay with this number that `is_wanted`: a friend's file may have the same number.
    pub fn replay(
        &self,
        number: u32,
        is_wanted: impl Fn(&Replay) -> bool,
    ) -> Result<Option<Replay>, Unusable> {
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
