//! Gives text in the player's language, with the button names of the device in use.

use crate::{
    settings::{Control, Device, Settings},
    text::{Catalog, Language},
};
use rules::intent::Action;
use strum::IntoEnumIterator;

/// The player as the scripts and screens know them: their settings, language and device.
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

    /// For a text with a `$what` in it.
    pub fn fill(&self, key: &str, what: impl ToString) -> String {
        self.say_with(key, &[("what", &what.to_string())])
    }

    /// Fills in each variable: from `values`, or with the control for the action of that name.
    pub fn say_with(&self, key: &str, values: &[(&str, &str)]) -> String {
        Catalog::of(self.language).say(key, values, |name| {
            Action::iter().find(|action| action.as_ref() == name).map(|action| self.prompt(action))
        })
    }

    /// The same key with `_keyboard`, `_pad` or `_touch` after it.
    pub fn say_for_device(&self, key: &str) -> String {
        self.say(&format!("{key}_{:?}", self.device).to_lowercase())
    }

    /// A title or other text from a level.
    pub fn own(&self, text: &str) -> String {
        Catalog::of(self.language).title(text)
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
        let word = || {
            Catalog::of(self.language).find(&format!("control.{}", control.name()?), &[], |_| None)
        };
        letter.or_else(word).unwrap_or_else(|| control.legend())
    }
}
