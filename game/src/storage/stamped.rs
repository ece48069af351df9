//! JSON that begins with its format's name and version: records and replays.

use super::{Unusable, files, read_limited};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use std::path::Path;

pub struct Format {
    pub name: &'static str,
    pub version: u32,
    pub most_megabytes: u64,
}

#[derive(Debug)]
pub enum Unread {
    /// It may be whole: it is newer, or too large, or the system would not read it.
    Untouchable(Unusable),
    Damaged(Unusable),
}

impl From<Unread> for Unusable {
    fn from((Unread::Untouchable(error) | Unread::Damaged(error)): Unread) -> Self {
        error
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with \"format\" and \"version\"")]
struct Stamped<T> {
    format: String,
    version: u32,
    contents: Option<T>,
}

impl Format {
    pub fn write<T: Serialize>(&self, contents: &T) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&Stamped {
            format: self.name.into(),
            version: self.version,
            contents: Some(contents),
        })
    }

    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<T, Unread> {
        let is_empty = files::size(path) == Some(0);
        let bytes = read_limited(path, self.most_megabytes).map_err(if is_empty {
            Unread::Damaged
        } else {
            Unread::Untouchable
        })?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let damaged = |cause: String| Unread::Damaged(Unusable::new(path, cause));
        let invalid = |error: serde_json::Error| match error.is_eof() {
            true => damaged("the file is cut short".into()),
            false => damaged(format!("not a valid {} file: {:.200}", self.name, error.to_string())),
        };
        let stamp: Stamped<IgnoredAny> = serde_json::from_str(&text).map_err(invalid)?;
        if stamp.format != self.name {
            return Err(damaged(format!(
                "its format is \"{:.40}\", not {:?}",
                stamp.format.escape_debug().to_string(),
                self.name
            )));
        }
        if stamp.version > self.version {
            let cause = format!(
                "it is from a newer Quarrel: this one reads version {}, not {}",
                self.version, stamp.version
            );
            return Err(Unread::Untouchable(Unusable::new(path, cause)));
        }
        let whole: Stamped<T> = serde_json::from_str(&text).map_err(invalid)?;
        whole.contents.ok_or_else(|| damaged("it has no \"contents\"".into()))
    }
}
