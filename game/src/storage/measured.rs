//! `picture.json`: the quality that this machine was measured to keep up with. It is kept apart
//! from the settings, since it would be wrong on another machine.

use super::{RecordStore, read_limited};
use crate::platform;
use scenery::Quality;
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
    pub fn read(store: &RecordStore) -> Option<Self> {
        let read: Self =
            serde_json::from_slice(&read_limited(&store.folder().join(NAME), 1).ok()?).ok()?;
        (0.1..=1.0).contains(&read.scale).then_some(read)
    }

    pub fn write(&self, store: &RecordStore) {
        let bytes = serde_json::to_vec(self).unwrap_or_default();
        platform::replace(&store.folder().join(NAME), &bytes).ok();
    }
}
