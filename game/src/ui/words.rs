//! A key in; text in the player's language, naming the controls that they are holding, out.

use crate::{
    input::{Action, Control, Device},
    settings::{Language, Settings},
};
use std::{collections::BTreeMap, sync::LazyLock};
use strum::IntoEnumIterator;

pub type Table = BTreeMap<String, String>;

pub fn table(language: Language) -> &'static Table {
    fn read(text: &str) -> Table {
        let sections: BTreeMap<String, Table> =
            toml::from_str(text).expect("the tests read every language");
        let keyed = |(section, texts): (String, Table)| {
            texts.into_iter().map(move |(key, text)| (format!("{section}.{key}"), text))
        };
        sections.into_iter().flat_map(keyed).collect()
    }
    static ENGLISH: LazyLock<Table> =
        LazyLock::new(|| read(include_str!("../../../data/text/en.toml")));
    static CHINESE: LazyLock<Table> =
        LazyLock::new(|| read(include_str!("../../../data/text/zh-CN.toml")));
    match language {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}

/// The player as the scripts and screens know them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub settings: Settings,
    pub language: Language,
    pub device: Device,
    pub letters: Vec<(Control, char)>,
}

impl Words {
    pub fn say(&self, key: &str) -> String {
        self.say_with(key, &[])
    }

    /// For a text with a `{what}` in it.
    pub fn fill(&self, key: &str, what: impl ToString) -> String {
        self.say_with(key, &[("what", &what.to_string())])
    }

    /// Fills in each `{name}`: from `values`, or with the control for the action of that name.
    /// What is filled in is never looked at again, so a user's braces stay braces.
    pub fn say_with(&self, key: &str, values: &[(&str, &str)]) -> String {
        let Some(text) = table(self.language).get(key) else {
            return format!("??{key}");
        };
        let mut pieces = text.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |said, piece| {
            let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
            let given = values
                .iter()
                .find(|(known, _)| *known == name)
                .map(|(_, value)| (*value).to_owned());
            let control = || {
                Action::iter()
                    .find(|action| action.as_ref() == name)
                    .map(|action| self.prompt(action))
            };
            said + &given.or_else(control).unwrap_or_else(|| format!("??{name}")) + rest
        })
    }

    /// The same key with `_keyboard`, `_pad` or `_touch` after it.
    pub fn say_for_device(&self, key: &str) -> String {
        self.say(&format!("{key}_{:?}", self.device).to_lowercase())
    }

    /// A designer's text, translated if it is one of those in our own levels.
    pub fn own(&self, text: &str) -> String {
        let ours = table(Language::English)
            .iter()
            .find(|(key, english)| key.starts_with("level.") && *english == text);
        ours.map_or_else(|| text.to_owned(), |(key, _)| self.say(key))
    }

    /// What to press for an action, on the device that was used last.
    pub fn prompt(&self, action: Action) -> String {
        let control = self.settings.bindings.of(action, self.device).first().copied();
        let name = match self.device {
            Device::Touch => self.say(&format!("touch.{}", action.as_ref())),
            _ => control.map_or_else(|| self.say("controls.none"), |control| self.control(control)),
        };
        format!("[{name}]")
    }

    pub fn control(&self, control: Control) -> String {
        let letter = self
            .letters
            .iter()
            .find(|(known, _)| *known == control)
            .map(|(_, letter)| letter.to_string());
        let word = || table(self.language).get(&format!("control.{}", control.name()?)).cloned();
        letter.or_else(word).unwrap_or_else(|| control.legend())
    }
}
