//! The screen that rebinds keys and buttons, and explains those of a touch screen.

use super::{
    Awaiting, Cell, Command, Facts, Page, Screen,
    page::{EXTRAS, TABS},
};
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
    Touch,
}

impl Group {
    pub fn on(device: Device) -> Self {
        match device {
            Device::Keyboard => Self::Keys,
            Device::Pad => Self::Pad,
            Device::Touch => Self::Touch,
        }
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
            Self::Touch => &[],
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

fn tabs(group: Group, words: &Words) -> impl Iterator<Item = Cell> {
    let icons = ["keyboard", "slots", "controls", "touch"];
    (1..).zip(Group::iter()).zip(icons).map(move |((number, tab), icon)| {
        let label = words.say(&format!("controls.{}", tab.as_ref()));
        let cell = Cell::new(format!("tab-{number}"), label, Command::Swap(Screen::Controls(tab)));
        Cell { is_marked: tab == group, ..cell }.with_icon(icon).among(TABS)
    })
}

/// A touch screen's buttons cannot be moved, so this only explains them.
fn touch_page(words: &Words) -> Page {
    let mut parts = vec![
        "draw", "look", "walk", "scope", "sight", "steady", "slots", "pause", "interact", "jump",
    ];
    if !words.settings.fires_on_lift() {
        parts.insert(1, "fire");
    }
    let row = |part: &str| {
        let icon = match part {
            "look" => "touch",
            "sight" => "aim",
            same => same,
        };
        let value = words.say(&format!("touch_help.{part}"));
        Cell { value, ..Cell::plain(part, words.say(&format!("touch.{part}"))) }.with_icon(icon)
    };
    let rows = parts.into_iter().map(row);
    let cells = tabs(Group::Touch, words).chain(rows).chain([Cell::back(words)]).collect();
    Page { layout: "touch_help", heading: words.say("menu.controls"), cells, ..Page::default() }
}

pub fn page(group: Group, facts: &Facts) -> Page {
    if group == Group::Touch {
        return touch_page(facts.words);
    }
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
    let reset = Cell::button("reset_bindings", Command::ResetBindings(device), words).among(EXTRAS);
    let cells = rows.chain(tabs(group, words)).chain([reset, Cell::back(words)]).collect();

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
        heading: words.say("menu.controls"),
        cells,
        note: asking.or(conflict).unwrap_or_default(),
        ..Page::default()
    }
}
