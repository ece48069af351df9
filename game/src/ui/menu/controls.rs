//! The screen that rebinds keys and buttons.

use super::{Awaiting, Cell, Command, Facts, Page, Screen};
use crate::{settings::Device, ui::words::Words};
use fyrox::core::visitor::prelude::*;
use rules::intent::Action;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Group {
    #[default]
    Keys,
    SlotKeys,
    Pad,
}

impl Group {
    pub fn on(device: Device) -> Self {
        if device == Device::Pad { Self::Pad } else { Self::Keys }
    }

    fn device(self) -> Device {
        if self == Self::Pad { Device::Pad } else { Device::Keyboard }
    }

    fn actions(self) -> &'static [Action] {
        use Action::*;
        match self {
            Self::Keys => &[
                Forward, Back, Left, Right, Jump, Interact, Draw, Fire, Scope, Refill, Kit,
                NextSky, Steady, Retry,
            ],
            Self::SlotKeys => &[
                Slot1, Slot2, Slot3, Slot4, Slot5, Slot6, Slot7, Slot8, Slot9, SightUp, SightDown,
                SightLeft, SightRight,
            ],
            Self::Pad => &[
                Draw,
                Fire,
                Scope,
                Jump,
                Interact,
                Refill,
                Kit,
                NextSky,
                PreviousSlot,
                NextSlot,
                UseSlot,
                Steady,
                Retry,
            ],
        }
    }
}

fn name(action: Action, words: &Words) -> String {
    match Action::SLOTS.iter().position(|slot| *slot == action) {
        Some(index) => words.say_with("action.slot", &[("number", &(index + 1).to_string())]),
        None => words.say(&format!("action.{}", action.as_ref())),
    }
}

pub fn page(group: Group, facts: &Facts) -> Page {
    let (words, device) = (facts.words, group.device());
    let bindings = &words.settings.bindings;
    let awaited = match facts.awaiting {
        Some(Awaiting::Control { action, .. }) => Some(*action),
        _ => None,
    };
    let rows = (1..).zip(group.actions()).map(|(number, &action)| {
        let bound = bindings.of(action, device).first().map(|control| words.control(*control));
        Cell {
            value: if awaited == Some(action) {
                "...".into()
            } else {
                bound.unwrap_or_else(|| words.say("controls.none"))
            },
            is_marked: bindings.conflict(action, device).is_some(),
            ..Cell::new(
                format!("row-{number}"),
                name(action, words),
                Command::Rebind(action, device),
            )
        }
    });
    let tabs = (1..).zip(Group::iter()).map(|(number, tab)| Cell {
        is_marked: tab == group,
        ..Cell::new(
            format!("tab-{number}"),
            words.say(&format!("controls.{}", tab.as_ref())),
            Command::Swap(Screen::Controls(tab)),
        )
    });
    let buttons = [("reset_bindings", Command::ResetBindings(device)), ("back", Command::Back)];
    let cells = rows
        .chain(tabs)
        .chain(buttons.map(|(name, command)| Cell::button(name, command, words)))
        .collect();

    let conflict = group.actions().iter().find_map(|action| {
        let (control, other) = bindings.conflict(*action, device)?;
        Some(words.say_with(
            "controls.conflict",
            &[
                ("control", &words.control(control)),
                ("one", &name(*action, words)),
                ("other", &name(other, words)),
            ],
        ))
    });
    let asking =
        awaited.map(|action| words.say_with("controls.press", &[("action", &name(action, words))]));
    Page {
        layout: "controls",
        cells,
        note: asking.or(conflict).unwrap_or_default(),
        ..Page::default()
    }
}
