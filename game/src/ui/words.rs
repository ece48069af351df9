//! Gives text in the player's language, with the button names of the device in use.

use super::frame::Frame;
use crate::{
    settings::{Control, Device, Settings},
    text::{Catalog, Language},
};
use rules::intent::Action;
use strum::IntoEnumIterator;

/// The player as the scripts and screens know them: their settings, language, device and window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub settings: Settings,
    pub language: Language,
    pub device: Device,
    pub frame: Frame,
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

    /// For a text with a `$one` and an `$other` in it.
    pub fn fill_two(&self, key: &str, one: impl ToString, other: impl ToString) -> String {
        self.say_with(key, &[("one", &one.to_string()), ("other", &other.to_string())])
    }

    /// Fills in each variable: from `values`, or with the control for the action of that name.
    pub fn say_with(&self, key: &str, values: &[(&str, &str)]) -> String {
        let catalog = Catalog::of(self.language);
        let control = |name: &str| {
            Action::iter().find(|action| action.as_ref() == name).map(|action| self.prompt(action))
        };
        // With no Fire button, a text that names it has another wording.
        let lifts = self.device == Device::Touch && self.settings.fires_on_lift();
        let other = lifts.then(|| catalog.find(&format!("{key}_lift"), values, control));
        other.flatten().unwrap_or_else(|| catalog.say(key, values, control))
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
