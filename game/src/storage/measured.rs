//! `picture.json`: the quality that this machine was measured to keep up with. It is no setting,
//! since it would be wrong on any other.

use super::{Logbook, host, read_limited};
use crate::settings::Quality;
use serde::{Deserialize, Serialize};

const NAME: &str = "picture.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub renderer: String,
    /// In the window that it was measured in.
    pub pixels: f32,
    pub quality: Quality,
    pub scale: f32,
}

impl Measured {
    /// One that cannot be read or written is simply measured again.
    pub fn read(logbook: &Logbook) -> Option<Self> {
        let read: Self =
            serde_json::from_slice(&read_limited(&logbook.folder().join(NAME), 1).ok()?).ok()?;
        (0.1..=1.0).contains(&read.scale).then_some(read)
    }

    pub fn write(&self, logbook: &Logbook) {
        let bytes = serde_json::to_vec(self).unwrap_or_default();
        host::replace(&logbook.folder().join(NAME), &bytes).ok();
    }
}
