//! Reads a level, a prefab or a screen from its file, and puts any fault into words.

use super::{FileError, read_limited};
use crate::text::Phrase;
use std::path::Path;
use support::scene_file::{self, DEEPEST_TREE, Fault, Limit, SavedLevel};

const MOST_MEGABYTES: u64 = 100;

/// Gives bytes that the engine can safely parse.
pub fn read_scene(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_bytes(path)?;
    scene_file::check(&bytes).map(|()| bytes).map_err(|fault| FileError::told(path, fault))
}

pub fn read_level(path: &Path) -> Result<SavedLevel, FileError> {
    SavedLevel::read(read_bytes(path)?).map_err(|fault| {
        let place = matches!(fault, Fault::Unreadable(_)).then(|| locate_damage(path));
        FileError::told(path, place.flatten().unwrap_or_else(|| fault.into()))
    })
}

pub fn locate_damage(path: &Path) -> Option<Phrase> {
    scene_file::locate_damage(&read_bytes(path).ok()?).map(Phrase::from)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = read_limited(path, MOST_MEGABYTES)?;
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    Ok(bytes)
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        let damaged = |cause: String| {
            Self::english(format!("the level is damaged: {cause}"), Self::new("fault.damaged"))
        };
        match fault {
            Fault::WrongKind => Self::new("fault.not_a_scene"),
            Fault::NoScene => Self::new("fault.not_a_level"),
            Fault::CutShort => Self::new("fault.cut_short"),
            Fault::Over(most, limit) => {
                let what = match limit {
                    Limit::Nesting => "fault.nesting",
                    Limit::Items => "fault.items",
                    Limit::Values => "fault.values",
                };
                Self::of_two("fault.over", Self::plain(most), Self::new(what))
            }
            Fault::BadValue { line, text } => {
                Self::of_two("fault.bad_value", line, Self::quoted(&text))
            }
            Fault::NotATree => {
                damaged(format!("its nodes do not form one tree, at most {DEEPEST_TREE} deep"))
            }
            Fault::Unreadable(error) => damaged(error.to_string()),
        }
    }
}
