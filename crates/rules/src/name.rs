//! The name that a player goes by.

use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// One line of text, with no spaces round it. It is empty until the player chooses one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MOST_LETTERS: usize = 16;
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.trim();
        let is_fit =
            text.chars().nth(Self::MOST_LETTERS).is_none() && !text.contains(char::is_control);
        let fault = || format!("a name is one line of at most {} letters", Self::MOST_LETTERS);
        is_fit.then(|| Self(text.into())).ok_or_else(fault)
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
