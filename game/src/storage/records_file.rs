//! The text of `records.json`, in each of its versions.

use super::stamped::{Format, Stamped, Unread, whole_number};
use rules::round::{
    level_identity::KnownLevel,
    records::{OtherKeys, Records, RoundRecord},
};
use serde::{Deserialize, de::DeserializeOwned};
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
    set_unread_apart::<(String, String)>("found", &mut rest);
    set_unread_apart::<KnownLevel>("levels", &mut rest);
    let mut records: Records =
        serde_json::from_value(rest.into()).map_err(|error| FORMAT.invalid(&error, path))?;
    let mut mended = Records::default();
    for (list, read) in [(rounds, &mut records.rounds), (unread_rounds, &mut mended.rounds)] {
        for round in list {
            match RoundRecord::deserialize(&round)
                .or_else(|_| RoundRecord::deserialize(as_meant(&round)))
            {
                Ok(entry) => read.push(entry),
                Err(_) => records.unread_rounds.push(round),
            }
        }
    }
    // A backup may have brought it back in the meantime.
    records.absorb(mended);
    records.outer_keys = other_keys;
    Ok((records, version))
}

/// A round with its numbers and its medal as the game writes them.
fn as_meant(round: &Value) -> Value {
    let mut round = round.clone();
    for (key, value) in round.as_object_mut().into_iter().flatten() {
        let meant = match &**key {
            "score" | "merit" | "replay" | "revision" => whole_number(value).map(Value::from),
            "medal" => value.as_str().map(|medal| medal.trim().to_lowercase().into()),
            _ => None,
        };
        *value = meant.unwrap_or_else(|| value.take());
    }
    round
}

/// Moves each item of a list that is not a `T` to `unread_KEY`, where it is kept.
fn set_unread_apart<T: DeserializeOwned>(key: &str, contents: &mut OtherKeys) {
    let Some(Value::Array(items)) = contents.get_mut(key) else {
        return;
    };
    let unread: Vec<_> = items.extract_if(.., |item| T::deserialize(&*item).is_err()).collect();
    for item in unread {
        let kept = contents.entry(format!("unread_{key}")).or_insert(Value::Array(Vec::new()));
        if let Value::Array(kept) = kept {
            kept.push(item);
        }
    }
}

pub fn write(records: &Records) -> io::Result<Vec<u8>> {
    let bytes = FORMAT.write(records, records.outer_keys.clone())?;
    let fits = bytes.len() as u64 <= FORMAT.most_megabytes * 1_000_000;
    fits.then_some(bytes).ok_or(io::ErrorKind::FileTooLarge.into())
}
