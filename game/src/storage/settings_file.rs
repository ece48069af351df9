//! `settings.toml` in the player's profile. One that cannot be read is never written over.

use super::{Unusable, files, host, read_limited, user_file::profile_folder};
use crate::settings::{Settings, VERSION};
use fyrox::core::visitor::prelude::*;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const MOST_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, Visit, Default)]
pub struct SettingsFile {
    path: PathBuf,
    /// It could be neither read nor put aside.
    is_barred: bool,
}

impl SettingsFile {
    pub fn new(folder: Option<&Path>) -> Result<Self, Unusable> {
        let folder = profile_folder(folder, host::settings_folder)?;
        Ok(Self { path: folder.join("settings.toml"), is_barred: false })
    }

    /// The error says why the defaults are in use, and where the file now is.
    pub fn load(&mut self) -> Result<Settings, Unusable> {
        if files::size(&self.path).unwrap_or_default() == 0 {
            return Ok(Settings::default());
        }
        self.read().map_err(|error| {
            let aside = files::put_aside(&self.path);
            self.is_barred = aside.is_err();
            let fate = aside
                .map_or("It is left as it is, and no change is saved".into(), |aside| {
                    format!("It is kept as {}", aside.display())
                });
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

    pub fn save(&self, settings: &Settings) -> Result<(), Unusable> {
        let write = || -> Result<(), Box<dyn std::error::Error>> {
            Ok(host::replace(&self.path, toml::to_string(settings)?.as_bytes())?)
        };
        if self.is_barred {
            return Ok(());
        }
        write().map_err(|error| {
            Unusable::new(&self.path, format!("the settings were not saved: {error}"))
        })
    }
}
