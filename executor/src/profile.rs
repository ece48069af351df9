//! `quarrel export` and `quarrel import`: the whole profile as one file.

use game::storage::{
    FileError, RecordStore, SettingsFile,
    profile_archive::{ProfileFiles, Unsaved},
};
use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
#[group(id = "transfer")]
pub struct Options {
    /// A zip file
    file: PathBuf,
    /// The folder for settings, records, replays and your own levels [default: the platform's usual one]
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
}

fn with_files<T>(
    folder: Option<&Path>,
    act: impl FnOnce(ProfileFiles) -> Result<T, FileError>,
) -> Result<T, FileError> {
    act(ProfileFiles { settings: &SettingsFile::new(folder)?, store: &RecordStore::new(folder)? })
}

/// Never over another file, which may be the only copy of an earlier profile.
pub fn export(Options { file, profile }: Options) -> anyhow::Result<ExitCode> {
    if let Some(folder) = profile.as_ref().filter(|folder| !folder.exists()) {
        return Err(FileError::new(folder, "there is no such profile").into());
    }
    let bytes = with_files(profile.as_deref(), |files| files.pack(Unsaved::default()))?;
    let mut new = File::create_new(&file).map_err(|error| FileError::new(&file, error))?;
    if let Err(error) = new.write_all(&bytes).and_then(|()| new.sync_all()) {
        // Half of one would pass for a backup.
        std::fs::remove_file(&file).ok();
        return Err(FileError::new(&file, error).into());
    }
    writeln!(io::stdout(), "{}", file.display())?;
    Ok(ExitCode::SUCCESS)
}

pub fn import(Options { file, profile }: Options) -> anyhow::Result<ExitCode> {
    writeln!(io::stdout(), "{}", with_files(profile.as_deref(), |files| files.unpack(&file))?)?;
    Ok(ExitCode::SUCCESS)
}
