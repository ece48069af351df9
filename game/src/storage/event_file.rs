//! The file behind `--events`.

use super::FileError;
use crate::platform;
use fyrox::core::visitor::prelude::*;
use std::path::Path;

/// Holds a path and no open file, so that it passes through a hot reload.
#[derive(Clone, Debug, Default, Visit)]
pub struct EventFile {
    path: String,
}

impl EventFile {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let absolute = platform::begin_log(path).map_err(|error| FileError::new(path, error))?;
        let path =
            absolute.to_str().ok_or_else(|| FileError::new(path, "the path is not UTF-8"))?;
        Ok(Self { path: path.to_owned() })
    }

    pub fn append(&self, line: &str) -> Result<(), FileError> {
        let path = self.path.as_ref();
        platform::append(path, line).map_err(|error| FileError::new(path, error))
    }
}
