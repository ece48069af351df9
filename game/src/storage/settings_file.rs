//! `settings.toml` in the player's profile. One that cannot be read is never written over.

use super::{Unusable, read_limited};
use crate::settings::{Settings, VERSION};
use fyrox::core::visitor::prelude::*;
use serde::Deserialize;
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

const MOST_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, Visit, Default)]
pub struct SettingsFile {
    path: PathBuf,
    /// It could be neither read nor put aside.
    is_barred: bool,
}

impl SettingsFile {
    /// In `folder`, or else the platform's usual one.
    pub fn new(folder: Option<&Path>) -> Result<Self, Unusable> {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Quarrel")?.config_dir().to_owned());
        let homeless = || {
            Unusable::new(
                "settings.toml".as_ref(),
                "there is no home folder; name one with --profile",
            )
        };
        let folder = folder.map(Path::to_owned).or_else(usual).ok_or_else(homeless)?;
        if folder.is_file() {
            return Err(Unusable::new(&folder, "a profile is a folder, and this is a file"));
        }
        Ok(Self { path: folder.join("settings.toml"), is_barred: false })
    }

    /// The error says why the defaults are in use, and where the file now is.
    pub fn load(&mut self) -> Result<Settings, Unusable> {
        if !fs::metadata(&self.path).is_ok_and(|file| file.len() > 0) {
            return Ok(Settings::default());
        }
        self.read().map_err(|error| {
            let names = (1..)
                .map(|number| self.path.with_file_name(format!("settings.unread-{number}.toml")));
            let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
            self.is_barred = fs::rename(&self.path, &aside).is_err();
            let fate = if self.is_barred {
                "It is left as it is, and no change is saved".into()
            } else {
                format!("It is kept as {}", aside.display())
            };
            Unusable::new(&self.path, format!("{}. {fate}; the defaults are in use.", error.cause))
        })
    }

    fn read(&self) -> Result<Settings, Unusable> {
        #[derive(Deserialize)]
        struct Stamp {
            version: Option<toml::Spanned<u32>>,
        }
        let bytes = read_limited(&self.path, MOST_MEGABYTES)?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let at = |offset: usize, cause: &str| {
            let line = text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
            Unusable::new(&self.path, format!("line {line}: {}", cause.trim().replace('\n', "; ")))
        };
        let wrong =
            |error: toml::de::Error| at(error.span().unwrap_or_default().start, error.message());
        let stamp: Stamp = toml::from_str(&text).map_err(wrong)?;
        match stamp.version {
            Some(version) if *version.get_ref() != VERSION => Err(at(
                version.span().start,
                &format!("this game reads version {VERSION}, not {}", version.get_ref()),
            )),
            _ => toml::from_str(&text).map_err(wrong),
        }
    }

    /// Writes beside the file and renames, so that a crash or a full disk leaves the old one whole.
    pub fn save(&self, settings: &Settings) -> Result<(), Unusable> {
        let write = || -> Result<(), Box<dyn std::error::Error>> {
            // A link into a folder of dotfiles stays a link.
            let path = fs::canonicalize(&self.path).unwrap_or(self.path.clone());
            let folder = path.parent().unwrap_or(&path);
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(toml::to_string(settings)?.as_bytes())?;
            file.as_file().sync_all()?;
            Ok(file.persist(&path).map(drop)?)
        };
        if self.is_barred {
            return Ok(());
        }
        write().map_err(|error| {
            Unusable::new(&self.path, format!("the settings were not saved: {error}"))
        })
    }
}
