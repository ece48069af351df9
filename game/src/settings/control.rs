//! Anything that can be pressed, and its names in the settings and on the screen.

use crate::text::squashed;
use fyrox::{core::visitor::prelude::*, event::MouseButton, gui::message::KeyCode};
use gilrs::Button;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Control {
    /// A key by its position, so that WASD is the same four keys on every layout.
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Button),
}

/// Each button's name in the settings file, and what is printed on most pads.
const BUTTONS: [(Control, &str, &str); 21] = [
    (Control::Mouse(MouseButton::Left), "MouseLeft", ""),
    (Control::Mouse(MouseButton::Right), "MouseRight", ""),
    (Control::Mouse(MouseButton::Middle), "MouseMiddle", ""),
    (Control::Mouse(MouseButton::Back), "MouseBack", ""),
    (Control::Mouse(MouseButton::Forward), "MouseForward", ""),
    (Control::Pad(Button::South), "PadSouth", "A"),
    (Control::Pad(Button::East), "PadEast", "B"),
    (Control::Pad(Button::West), "PadWest", "X"),
    (Control::Pad(Button::North), "PadNorth", "Y"),
    (Control::Pad(Button::LeftTrigger), "PadLeftBumper", "LB"),
    (Control::Pad(Button::RightTrigger), "PadRightBumper", "RB"),
    (Control::Pad(Button::LeftTrigger2), "PadLeftTrigger", "LT"),
    (Control::Pad(Button::RightTrigger2), "PadRightTrigger", "RT"),
    (Control::Pad(Button::LeftThumb), "PadLeftStick", "L3"),
    (Control::Pad(Button::RightThumb), "PadRightStick", "R3"),
    (Control::Pad(Button::Select), "PadSelect", "Select"),
    (Control::Pad(Button::Start), "PadStart", "Start"),
    (Control::Pad(Button::DPadUp), "PadUp", ""),
    (Control::Pad(Button::DPadDown), "PadDown", ""),
    (Control::Pad(Button::DPadLeft), "PadLeft", ""),
    (Control::Pad(Button::DPadRight), "PadRight", ""),
];

impl Control {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Mouse(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// `None` for one that the settings file has no name for.
    pub fn name(self) -> Option<String> {
        match self {
            Self::Key(key) => (key != KeyCode::Unknown).then(|| key.as_ref().into()),
            _ => BUTTONS
                .iter()
                .find(|(control, ..)| *control == self)
                .map(|(_, name, _)| (*name).into()),
        }
    }

    /// As a person may type it: in any case, or by what is printed on it. `device` decides what "A" is.
    pub fn named(text: &str, device: Device) -> Option<Self> {
        let keys = KeyCode::VARIANTS.iter().filter_map(|name| name.parse().ok()).map(Self::Key);
        let all: Vec<_> = keys.chain(BUTTONS.map(|(control, ..)| control)).collect();
        let typed = squashed(text);
        let is_named =
            |control: &&Self| control.name().is_some_and(|name| squashed(&name) == typed);
        let is_printed = |control: &&Self| {
            let legend = control.name().map(|_| control.legend()).unwrap_or_default();
            let short = legend.strip_prefix("Arrow").or(legend.strip_suffix("Left"));
            let mut legends =
                short.into_iter().chain([&*legend]).filter(|legend| !legend.is_empty());
            control.device() == device && legends.any(|legend| squashed(legend) == typed)
        };
        all.iter().find(is_named).or_else(|| all.iter().find(is_printed)).copied()
    }

    /// What a US keyboard or a common pad has on it; empty where a language has a word for it.
    pub fn legend(self) -> String {
        match self {
            Self::Key(key) => {
                let name = key.as_ref();
                let name = name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name);
                name.replace("Control", "Ctrl").replace("Escape", "Esc")
            }
            _ => BUTTONS
                .iter()
                .find(|(control, ..)| *control == self)
                .map_or("", |(.., legend)| legend)
                .into(),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let button =
            BUTTONS.iter().find(|(_, known, _)| *known == name).map(|(control, ..)| *control);
        let key = name.parse().ok().filter(|key| *key != KeyCode::Unknown).map(Self::Key);
        button.or(key).ok_or_else(|| format!("no key or button is named {name:?}"))
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.name().unwrap_or_default()
    }
}
