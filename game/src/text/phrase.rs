//! A message that is put into words only when it is shown: in the player's language in a menu, and
//! in English in a log.

use super::{Catalog, Language};
use std::{fmt, io, path::Path};

const IN_FILE: &str = "fault.in_file";

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The same in every language, as a name or a number is.
    Plain(String),
    /// A text in `data/text`, and what fills its blanks.
    Keyed(&'static str, Vec<(&'static str, Phrase)>),
    /// A library's or the level check's own words. Other languages get the second phrase.
    English(String, Box<Phrase>),
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self::Keyed(key, Vec::new())
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::Plain(text.to_string())
    }

    /// A stranger's text in quotes, escaped and cut to fit a line.
    pub fn quoted(text: &str) -> Self {
        Self::Plain(format!("\"{:.60}\"", text.escape_debug().to_string()))
    }

    /// For a text with a `$what` in it.
    pub fn of(key: &'static str, what: impl Into<Self>) -> Self {
        Self::Keyed(key, vec![("what", what.into())])
    }

    /// For a text with a `$one` and an `$other` in it.
    pub fn of_two(key: &'static str, one: impl Into<Self>, other: impl Into<Self>) -> Self {
        Self::Keyed(key, vec![("one", one.into()), ("other", other.into())])
    }

    pub fn english(text: impl ToString, otherwise: Self) -> Self {
        Self::English(text.to_string(), otherwise.into())
    }

    pub fn in_file(file: &Path, cause: Self) -> Self {
        Self::of_two(IN_FILE, Self::plain(file.display()), cause)
    }

    /// The parts of one that [`Self::in_file`] made.
    pub fn file_and_cause(&self) -> Option<(&Self, &Self)> {
        match self {
            Self::Keyed(IN_FILE, blanks) => Some((&blanks.first()?.1, &blanks.last()?.1)),
            _ => None,
        }
    }

    /// It says that something worked.
    pub fn is_good_news(&self) -> bool {
        const KEYS: [&str; 4] =
            ["menu.saved_as", "profile.saved", "profile.loaded", "profile.levels"];
        match self {
            Self::Keyed("fault.both", parts) => parts.iter().all(|(_, part)| part.is_good_news()),
            Self::Keyed(key, _) => KEYS.contains(key),
            _ => false,
        }
    }

    /// With files named without their folders, and a library's words put in ours.
    pub fn for_a_player(&self) -> Self {
        match (self, self.file_and_cause()) {
            (_, Some((Self::Plain(file), cause))) => {
                let name = Path::new(file).file_name().unwrap_or(file.as_ref());
                Self::in_file(name.as_ref(), cause.for_a_player())
            }
            (Self::English(_, ours), _) => ours.for_a_player(),
            (Self::Keyed(key, blanks), _) => Self::Keyed(
                key,
                blanks.iter().map(|(name, blank)| (*name, blank.for_a_player())).collect(),
            ),
            (Self::Plain(_), _) => self.clone(),
        }
    }

    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::English(text, _) if language == Language::English => text.clone(),
            Self::English(_, otherwise) => otherwise.say(language),
            Self::Keyed(key, blanks) => {
                let said: Vec<_> = blanks.iter().map(|(_, phrase)| phrase.say(language)).collect();
                let names = blanks.iter().map(|(name, _)| *name);
                let values: Vec<_> = names.zip(said.iter().map(String::as_str)).collect();
                Catalog::of(language).say(key, &values, |_| None)
            }
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::plain(number)
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        let otherwise = match error.kind() {
            NotFound => Self::new("fault.not_found"),
            PermissionDenied | ReadOnlyFilesystem => Self::new("fault.forbidden"),
            StorageFull | QuotaExceeded | FileTooLarge => Self::new("fault.no_room"),
            IsADirectory => Self::new("fault.folder"),
            _ => Self::of("fault.system", Self::plain(error.raw_os_error().unwrap_or_default())),
        };
        Self::english(error, otherwise)
    }
}
