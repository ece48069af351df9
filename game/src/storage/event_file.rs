//! The file behind `--events`.

use super::Unusable;
use fyrox::core::visitor::prelude::*;
use std::{
    fs::{File, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};

/// Holds a path and no open file, so that it passes through a hot reload.
#[derive(Clone, Debug, Default, Visit)]
pub struct EventFile {
    path: String,
}

impl EventFile {
    pub fn create(path: &Path) -> Result<Self, Unusable> {
        let unusable = |error| Unusable::new(path, error);
        File::create(path).map_err(unusable)?;
        let absolute: PathBuf = std::path::absolute(path).map_err(unusable)?;
        let path = absolute.to_str().ok_or_else(|| Unusable::new(path, "the path is not UTF-8"))?;
        Ok(Self { path: path.to_owned() })
    }

    pub fn append(&self, line: &str) -> Result<(), Unusable> {
        // One write a line, so that a reader never sees half of one.
        OpenOptions::new()
            .append(true)
            .open(&self.path)
            .and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()))
            .map_err(|error| Unusable::new(self.path.as_ref(), error))
    }
}
