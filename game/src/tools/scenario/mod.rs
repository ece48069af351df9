//! Scenario files: a level and a list of steps, which enter the game where devices do.

mod play;
mod step;

pub use play::{aim, solve};
pub use step::Step;

use crate::storage::{FileError, read_limited};
use serde::Deserialize;
use std::path::{Path, PathBuf};

const MOST_MEGABYTES: u64 = 32;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"level\" and \"steps\"")]
pub struct Scenario {
    /// A level's name, or its file, taken from the scenario's folder.
    pub level: PathBuf,
    /// Decides the gusts, and a rival's errors.
    #[serde(default)]
    pub seed: u64,
    pub challenge: Option<String>,
    /// In a match, the scenario shoots for both sides.
    #[serde(default)]
    pub friend: bool,
    pub steps: Vec<Step>,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_limited(path, MOST_MEGABYTES)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            return Err(FileError::new(path, "the file is not UTF-8 text"));
        }
        serde_json::from_str(&text)
            .map_err(|error| FileError::new(path, format!("not a valid scenario: {error}")))
    }
}
