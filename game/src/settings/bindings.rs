//! Which controls do which action.

use super::{Control, Device};
use fyrox::{event::MouseButton, gui::message::KeyCode};
use gilrs::Button;
use rules::intent::Action;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// Holds only what the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    keyboard: BTreeMap<Action, Vec<Control>>,
    pad: BTreeMap<Action, Vec<Control>>,
}

impl Bindings {
    /// The first is the one that prompts name.
    pub fn of(&self, action: Action, device: Device) -> Vec<Control> {
        match device {
            // Pausing is the way to the menu that mends any other mistake.
            Device::Keyboard if action == Action::Pause => default_keys(action),
            Device::Pad if action == Action::Pause => default_buttons(action),
            Device::Keyboard => {
                self.keyboard.get(&action).cloned().unwrap_or_else(|| default_keys(action))
            }
            Device::Pad => {
                self.pad.get(&action).cloned().unwrap_or_else(|| default_buttons(action))
            }
            Device::Touch => Vec::new(),
        }
    }

    pub fn actions(&self, control: Control) -> impl Iterator<Item = Action> {
        Action::iter().filter(move |action| self.of(*action, control.device()).contains(&control))
    }

    /// Takes the place of the action's first control, and leaves any second.
    pub fn bind(&mut self, action: Action, control: Control) {
        let others =
            self.of(action, control.device()).into_iter().skip(1).filter(|other| *other != control);
        let controls = std::iter::once(control).chain(others).collect();
        self.changes(control.device()).insert(action, controls);
    }

    pub fn reset(&mut self, device: Device) {
        self.changes(device).clear();
    }

    /// A control that this action shares, and the action that it shares it with.
    pub fn conflict(&self, action: Action, device: Device) -> Option<(Control, Action)> {
        let mut controls = self.of(action, device).into_iter();
        controls.find_map(|control| {
            Some((control, self.actions(control).find(|other| *other != action)?))
        })
    }

    fn changes(&mut self, device: Device) -> &mut BTreeMap<Action, Vec<Control>> {
        if device == Device::Pad { &mut self.pad } else { &mut self.keyboard }
    }
}

fn default_keys(action: Action) -> Vec<Control> {
    use {Control::*, KeyCode::*};
    const DIGITS: [KeyCode; 9] =
        [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    match action {
        Action::Forward => vec![Key(KeyW), Key(ArrowUp)],
        Action::Back => vec![Key(KeyS), Key(ArrowDown)],
        Action::Left => vec![Key(KeyA), Key(ArrowLeft)],
        Action::Right => vec![Key(KeyD), Key(ArrowRight)],
        Action::Jump => vec![Key(Space)],
        Action::Draw => vec![Mouse(MouseButton::Left)],
        Action::Fire => vec![Mouse(MouseButton::Right)],
        Action::Scope => vec![Key(ShiftLeft), Mouse(MouseButton::Middle), Key(ShiftRight)],
        Action::Interact => vec![Key(KeyE)],
        Action::Refill => vec![Key(KeyL)],
        Action::NextSky => vec![Key(KeyT)],
        Action::Kit => vec![Key(KeyI)],
        Action::Steady => vec![Key(KeyQ)],
        Action::Retry => vec![Key(KeyR)],
        Action::SightUp => vec![Key(KeyF)],
        Action::SightDown => vec![Key(KeyV)],
        Action::SightLeft => vec![Key(KeyZ)],
        Action::SightRight => vec![Key(KeyX)],
        Action::Pause => vec![Key(Escape)],
        slot => Action::SLOTS
            .into_iter()
            .zip(DIGITS)
            .filter(|(each, _)| *each == slot)
            .map(|(_, key)| Key(key))
            .collect(),
    }
}

fn default_buttons(action: Action) -> Vec<Control> {
    let button = match action {
        Action::Draw => Button::LeftTrigger2,
        Action::Fire => Button::RightTrigger2,
        Action::Scope => Button::LeftTrigger,
        Action::Steady => Button::RightTrigger,
        Action::Retry => Button::Select,
        Action::Jump => Button::South,
        Action::Interact => Button::West,
        Action::Refill => Button::East,
        Action::Kit => Button::North,
        Action::NextSky => Button::DPadDown,
        Action::PreviousSlot => Button::DPadLeft,
        Action::NextSlot => Button::DPadRight,
        Action::UseSlot => Button::DPadUp,
        Action::Pause => Button::Start,
        _ => return Vec::new(),
    };
    vec![Control::Pad(button)]
}
