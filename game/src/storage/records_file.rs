//! The text of `records.json`, in each of its versions.

use super::stamped::{Format, Stamped, Unread};
use crate::round::records::{Entry, OtherKeys, Records};
use serde::Deserialize;
use serde_json::Value;
use std::{io, path::Path};

pub const NAME: &str = "records.json";
pub const FORMAT: Format =
    Format { name: Records::FORMAT, version: Records::VERSION, most_megabytes: 32 };

/// Its rounds are read one by one, so that a mistake in one costs no other.
#[derive(Deserialize)]
struct Contents {
    rounds: Vec<Value>,
    #[serde(default)]
    unread_rounds: Vec<Value>,
    #[serde(flatten)]
    rest: OtherKeys,
}

/// Gives the file's version too. Version 1 differs only in what it lacks, which has defaults.
pub fn parse(bytes: &[u8], path: &Path) -> Result<(Records, u32), Unread> {
    let Stamped { version, other_keys, contents, .. } = FORMAT.parse::<Contents>(bytes, path)?;
    let Contents { rounds, unread_rounds, mut rest } = contents;
    rest.insert("rounds".into(), Value::Array(Vec::new()));
    let mut records: Records =
        serde_json::from_value(rest.into()).map_err(|error| FORMAT.invalid(&error, path))?;
    for round in rounds.into_iter().chain(unread_rounds) {
        match Entry::deserialize(&round) {
            Ok(entry) => records.rounds.push(entry),
            Err(_) => records.unread_rounds.push(round),
        }
    }
    records.outer_keys = other_keys;
    Ok((records, version))
}

pub fn write(records: &Records) -> io::Result<Vec<u8>> {
    let bytes = FORMAT.write(records, records.outer_keys.clone())?;
    let fits = bytes.len() as u64 <= FORMAT.most_megabytes * 1_000_000;
    fits.then_some(bytes).ok_or(io::ErrorKind::FileTooLarge.into())
}
