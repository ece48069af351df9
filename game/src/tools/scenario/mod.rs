//! Scenario files: a level and a list of steps, which enter the game where devices do.

mod play;
mod step;

pub use play::{aim, solve};
pub use step::Step;

use crate::storage::{FileError, read_limited, read_replay};
use rules::{modes::MOST_SIDES, round::Replay};
use serde::Deserialize;
use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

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
    /// The same for this many people, who take turns.
    pub people: Option<usize>,
    /// A replay's file, taken from the scenario's folder, to show as a ghost.
    pub race: Option<PathBuf>,
    #[serde(skip)]
    pub raced: Option<Replay>,
    pub steps: Vec<Step>,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_limited(path, MOST_MEGABYTES)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            return Err(FileError::new(path, "the file is not UTF-8 text"));
        }
        let invalid =
            |cause: &dyn Display| FileError::new(path, format!("not a valid scenario: {cause}"));
        let mut scenario: Self = serde_json::from_str(&text).map_err(|error| invalid(&error))?;
        if scenario.people.is_some_and(|people| !(1..=MOST_SIDES).contains(&people)) {
            return Err(invalid(&format!("\"people\" takes 1 to {MOST_SIDES}")));
        }
        let folder = path.parent().unwrap_or(path);
        scenario.raced =
            scenario.race.as_ref().map(|file| read_replay(&folder.join(file))).transpose()?;
        match &scenario.raced {
            Some(raced) if Some(&raced.challenge) != scenario.challenge.as_ref() => {
                Err(invalid(&"\"race\" takes a replay of the scenario's own challenge"))
            }
            _ => Ok(scenario),
        }
    }

    /// How many take turns with the player.
    pub fn friends(&self) -> usize {
        self.people.map_or(self.friend.into(), |people| people.saturating_sub(1))
    }
}
