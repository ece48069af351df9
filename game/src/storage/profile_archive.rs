//! The whole profile as one zip file: settings, records, replays and the player's own levels.
//!
//! Loading one adds to the profile, and takes nothing from it.

use super::{
    FileError, RecordStore, SettingsFile, files, read_limited, record_store, records_file,
    settings_file,
};
use crate::{
    platform,
    settings::{Settings, document::Document},
    text::Phrase,
};
use rules::round::{Replay, level_identity::KnownLevel, records::Records};
use std::{
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub const NAME: &str = "quarrel-profile.zip";
const MOST_MEGABYTES: u64 = 200;
const MOST_MEGABYTES_UNPACKED: u64 = 1000;
const MOST_FILES: usize = 50_000;
const FOLDERS: [&str; 2] = ["replays", "levels"];

pub struct ProfileFiles<'a> {
    pub settings: &'a SettingsFile,
    pub store: &'a RecordStore,
}

/// What the game has not been able to save, which the archive holds all the same.
#[derive(Default)]
pub struct Unsaved {
    /// As they were read, and as they now are.
    pub settings: [Settings; 2],
    pub records: Records,
    pub replays: Vec<Replay>,
}

/// Gives the player an archive, and says where it is.
pub fn hand_over(name: &str, bytes: &[u8], downloads: &Path) -> Result<PathBuf, FileError> {
    let write = || files::write_beside_any_other(&downloads.join(name), bytes);
    platform::download(name, bytes)
        .map_or_else(write, Ok)
        .map_err(|error| FileError::told(downloads, error))
}

/// By its first bytes, whatever it is named.
pub fn is_one(path: &Path) -> bool {
    let mut mark = [0; 2];
    files::open(path).and_then(|mut file| file.read_exact(&mut mark)).is_ok() && mark == *b"PK"
}

/// Gives its records and files, all read and checked, so that a bad archive changes nothing.
struct Contents {
    records: Records,
    settings: Document,
    /// By their paths within the profile.
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl ProfileFiles<'_> {
    pub fn pack(&self, mut unsaved: Unsaved) -> Result<Vec<u8>, FileError> {
        let folder = self.store.folder();
        let failed = |error: io::Error| FileError::told(folder, error);
        let mut records = self.store.peek()?;
        let mut contents = Vec::new();
        let last = records.rounds.iter().filter_map(|entry| entry.replay).max().unwrap_or(0);
        for (number, replay) in (self.store.next_number(last)..=u32::MAX).zip(&unsaved.replays) {
            let entries = unsaved.records.rounds.iter_mut();
            entries
                .filter(|entry| entry.is_shown_by(replay))
                .for_each(|entry| entry.replay = Some(number));
            let (name, bytes) = record_store::replay_file(replay, number).map_err(failed)?;
            contents.push((format!("replays/{name}"), bytes));
        }
        records.absorb(unsaved.records);
        contents.push((records_file::NAME.into(), records_file::write(&records).map_err(failed)?));
        let [before, after] = &unsaved.settings;
        let settings = self.settings.read()?.with_changes(before, after);
        contents.push((settings_file::NAME.into(), settings.into()));

        let kept: Vec<_> =
            FOLDERS.iter().flat_map(|name| files::under(&folder.join(name))).collect();
        check_totals(kept.len(), kept.iter().filter_map(|file| files::size(file)).sum(), folder)?;
        for file in kept {
            let parts = file.strip_prefix(folder).unwrap_or(&file).iter();
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            contents
                .push((name, files::read(&file).map_err(|error| FileError::told(&file, error))?));
        }
        let bytes = zip(contents).map_err(failed)?;
        if bytes.len() as u64 > MOST_MEGABYTES * 1_000_000 {
            return Err(FileError::over(folder, MOST_MEGABYTES));
        }
        Ok(bytes)
    }

    /// Gives what was added, in words.
    pub fn unpack(&self, archive: &Path) -> Result<Phrase, FileError> {
        let Contents { mut records, settings, files: loose } = read(archive)?;
        // Adding to a damaged file would put it aside, where nobody is told to look.
        self.store.peek()?;
        let (mut new_levels, mut other_levels) = (0, 0);
        for (within, bytes) in loose {
            let file = self.store.folder().join(&within);
            let written = if within.starts_with("replays") {
                self.store
                    .lock()
                    .and_then(|_lock| files::write_beside_any_other(&file, &bytes).map(drop))
            } else if files::exists(&file) {
                other_levels += usize::from(files::read(&file).ok() != Some(bytes));
                Ok(())
            } else {
                new_levels += 1;
                platform::replace(&file, &bytes)
            };
            written.map_err(|error| FileError::told(&file, error))?;
            // Its history comes with it, even if the profile that it left is on this machine too.
            let is_it = |level: &&mut KnownLevel| {
                !level.is_games_own && Path::new(&level.file.replace('\\', "/")).ends_with(&within)
            };
            for level in records.levels.iter_mut().filter(is_it) {
                level.file = file.canonicalize().unwrap_or(file.clone()).to_string_lossy().into();
            }
        }
        let mut added = 0;
        self.store.change(|ours| {
            let before = ours.rounds.len();
            // Where a level lies on this machine is better known here.
            let levels = std::mem::take(&mut ours.levels);
            records.levels.extend(levels);
            ours.absorb(records);
            // Rounds have no dates, but those of version 1 are older than all others.
            ours.rounds.sort_by_key(|round| round.id.is_some());
            added = ours.rounds.len() - before;
        })?;
        self.settings.rewrite(|ours| match ours.is_blank() {
            true => settings.with_changes(&Settings::default(), &Settings::default()),
            false => ours.with_changes(&Settings::default(), &settings.settings),
        })?;
        let said = Phrase::of("profile.loaded", added);
        let and = |said, more| Phrase::of_two("fault.both", said, more);
        let said = if new_levels > 0 { and(said, Phrase::new("profile.levels")) } else { said };
        Ok(if other_levels > 0 {
            and(said, Phrase::of("profile.kept", other_levels))
        } else {
            said
        })
    }
}

fn zip(contents: Vec<(String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in contents {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn check_totals(count: usize, bytes: u64, path: &Path) -> Result<(), FileError> {
    let [most_files, most_megabytes] =
        [MOST_FILES as u64, MOST_MEGABYTES_UNPACKED].map(Phrase::plain);
    match count <= MOST_FILES && bytes <= MOST_MEGABYTES_UNPACKED * 1_000_000 {
        true => Ok(()),
        false => {
            Err(FileError::told(path, Phrase::of_two("profile.over", most_files, most_megabytes)))
        }
    }
}

/// Each file by its path, but for hidden ones and any that would lead out of the archive.
fn unzip(path: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, FileError> {
    let damaged = |error: io::Error| {
        let cause = Phrase::english(error, Phrase::new("fault.cut_short"));
        FileError::told(path, Phrase::of("profile.damaged", cause))
    };
    let bytes = read_limited(path, MOST_MEGABYTES)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.into()))?;
    let sizes = (0..archive.len()).filter_map(|nth| Some(archive.by_index_raw(nth).ok()?.size()));
    let total = sizes.fold(0, u64::saturating_add);
    check_totals(archive.len(), total, path)?;
    let mut contents = Vec::new();
    for nth in 0..archive.len() {
        let mut file = archive.by_index(nth).map_err(|error| damaged(error.into()))?;
        let name = file
            .enclosed_name()
            .filter(|name| file.is_file() && !name.iter().any(files::is_hidden));
        if let Some(name) = name {
            // One more, so that the end is reached and the checksum tested.
            let (mut bytes, most) = (Vec::new(), file.size() + 1);
            file.by_ref().take(most).read_to_end(&mut bytes).map_err(damaged)?;
            if bytes.len() as u64 == most {
                return Err(damaged(io::ErrorKind::InvalidData.into()));
            }
            contents.push((name, bytes));
        }
    }
    Ok(contents)
}

fn read(path: &Path) -> Result<Contents, FileError> {
    let all = unzip(path)?;
    // Zipping a profile's folder by hand puts that folder at the top.
    let records = all.iter().filter(|(name, _)| name.ends_with(records_file::NAME));
    let (name, bytes) = records
        .min_by_key(|(name, _)| name.iter().count())
        .ok_or_else(|| FileError::told(path, Phrase::new("profile.not_one")))?;
    let top = name.parent().unwrap_or(name).to_owned();
    if bytes.len() as u64 > records_file::FORMAT.most_megabytes * 1_000_000 {
        return Err(FileError::over(&path.join(name), records_file::FORMAT.most_megabytes));
    }
    let (records, _) = records_file::parse(bytes, &path.join(name))?;

    let name = top.join(settings_file::NAME);
    let bytes = all.iter().find(|(each, _)| *each == name).map_or(&[][..], |(_, bytes)| bytes);
    if bytes.len() as u64 > settings_file::MOST_MEGABYTES * 1_000_000 {
        return Err(FileError::over(&path.join(name), settings_file::MOST_MEGABYTES));
    }
    let settings =
        Document::read(bytes).map_err(|cause| FileError::told(&path.join(name), cause))?;

    let files = all.into_iter().filter_map(|(name, bytes)| {
        let within = name.strip_prefix(&top).ok().filter(|within| within.iter().count() > 1)?;
        FOLDERS.iter().any(|folder| within.starts_with(folder)).then(|| (within.to_owned(), bytes))
    });
    Ok(Contents { records, settings, files: files.collect() })
}
