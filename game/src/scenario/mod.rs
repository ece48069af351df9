//! Scenario files: a level and a list of steps, which enter the game where devices do.

mod play;
mod step;

pub use play::aim;
pub use step::Step;

use crate::storage::{Unusable, read_limited};
use serde::Deserialize;
use std::path::{Path, PathBuf};

const MOST_MEGABYTES: u64 = 32;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"level\" and \"steps\"")]
pub struct Scenario {
    /// A level's name, or its file, taken from the scenario's folder.
    pub level: PathBuf,
    /// Free play has nothing random in it, so every seed plays the same.
    #[serde(default)]
    pub seed: u64,
    pub challenge: Option<String>,
    pub steps: Vec<Step>,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        let bytes = read_limited(path, MOST_MEGABYTES)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            return Err(Unusable::new(path, "the file is not UTF-8 text"));
        }
        let scenario: Self = serde_json::from_str(&text)
            .map_err(|error| Unusable::new(path, format!("not a valid scenario: {error}")))?;
        match &scenario.challenge {
            Some(name) => Err(Unusable::new(path, format!("no challenge is named {name:?}"))),
            None => Ok(scenario),
        }
    }
}
