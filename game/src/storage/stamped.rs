//! JSON that begins with its format's name and version: records and replays.

use super::{FileError, files, read_limited};
use crate::text::Phrase;
use rules::round::records::OtherKeys;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error, IgnoredAny},
};
use serde_json::Value;
use std::path::Path;

pub struct Format {
    pub name: &'static str,
    pub version: u32,
    pub most_megabytes: u64,
}

#[derive(Debug)]
pub enum Unread {
    /// It may be whole: it is newer, or too large, or the system would not read it.
    Untouchable(FileError),
    Damaged(FileError),
}

impl From<Unread> for FileError {
    fn from((Unread::Untouchable(error) | Unread::Damaged(error)): Unread) -> Self {
        error
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with \"format\" and \"version\"")]
pub struct Stamped<T> {
    format: String,
    #[serde(deserialize_with = "typed_number")]
    pub version: u32,
    #[serde(flatten)]
    pub other_keys: OtherKeys,
    pub contents: T,
}

/// A whole number, also in quotes or with a point, as a person or a spreadsheet may leave it.
pub fn whole_number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

fn typed_number<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    let value = Value::deserialize(source)?;
    whole_number(&value).map_or_else(|| u32::deserialize(value).map_err(D::Error::custom), Ok)
}

impl Format {
    pub fn write<T: Serialize>(
        &self,
        contents: &T,
        other_keys: OtherKeys,
    ) -> serde_json::Result<Vec<u8>> {
        let (format, version) = (self.name.into(), self.version);
        serde_json::to_vec(&Stamped { format, version, other_keys, contents })
    }

    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>, Unread> {
        let is_empty = files::size(path) == Some(0);
        let unread = if is_empty { Unread::Damaged } else { Unread::Untouchable };
        read_limited(path, self.most_megabytes).map_err(unread)
    }

    /// `path` is only for the error.
    pub fn parse<T: DeserializeOwned>(
        &self,
        bytes: &[u8],
        path: &Path,
    ) -> Result<Stamped<T>, Unread> {
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        let stamp: Stamped<Option<IgnoredAny>> =
            serde_json::from_str(&text).map_err(|error| self.invalid(&error, path))?;
        if stamp.format != self.name {
            let [found, wanted] = [&stamp.format, self.name].map(Phrase::quoted);
            let cause = Phrase::of_two("fault.other_format", found, wanted);
            return Err(Unread::Damaged(FileError::told(path, cause)));
        }
        if stamp.version > self.version {
            let [ours, its] = [self.version, stamp.version].map(Phrase::plain);
            let cause = Phrase::of_two("fault.newer", ours, its);
            return Err(Unread::Untouchable(FileError::told(path, cause)));
        }
        serde_json::from_str(&text).map_err(|error| self.invalid(&error, path))
    }

    pub fn invalid(&self, error: &serde_json::Error, path: &Path) -> Unread {
        let cause = match error.is_eof() {
            true => Phrase::new("fault.cut_short"),
            false => Phrase::english(
                format!("not a valid {} file: {:.200}", self.name, error.to_string()),
                Phrase::of("fault.invalid", error.line()),
            ),
        };
        Unread::Damaged(FileError::told(path, cause))
    }
}
