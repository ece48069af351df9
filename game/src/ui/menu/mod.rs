//! The menus. Each tick a screen describes itself as a [`Page`], which a board shows in its `.ui` file.
//!
//! ```text
//! Screen + Facts -> Page -> Board (widgets, focus) -> Command
//! ```

mod board;
mod controls;
mod kit;
mod options;
mod pages;

pub use board::Board;
pub use controls::Group;
pub use options::{Row, Tab};

use super::words::Words;
use crate::{
    input::{Action, Device},
    rules::kit::Item,
};
use fyrox::core::visitor::prelude::*;

pub const LAYOUTS: [&str; 6] = ["title", "levels", "pause", "kit", "settings", "controls"];

pub fn layout_path(name: &str) -> String {
    format!("data/ui/{name}.ui")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum Screen {
    Title,
    Levels {
        page: usize,
    },
    #[default]
    Pause,
    Kit,
    /// The small menu on one of the kit's cells.
    KitItem(Item),
    /// Choosing a quick slot for an item.
    KitSlot(Item),
    Settings(Tab),
    Controls(Group),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play,
    Open(Screen),
    /// In place of this screen, as for another tab.
    Swap(Screen),
    Back,
    ToTitle,
    Quit,
    Level(usize),
    Adjust(Row),
    Rebind(Action, Device),
    ResetBindings(Device),
    Equip(Item),
    Assign(Item, usize),
    UseSlot(usize),
    ResetSlots,
}

/// What a menu is waiting for, in place of its usual keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaiting {
    Control { action: Action, device: Device, seconds_left: f32 },
    Sensitivity(String),
}

pub struct Facts<'a> {
    pub words: &'a Words,
    pub levels: &'a [String],
    pub slots: Vec<String>,
    pub equipped: Vec<Item>,
    pub awaiting: Option<&'a Awaiting>,
    pub notice: &'a str,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub layout: &'static str,
    /// The layout's other cells are hidden. The first that has a command gets the focus.
    pub cells: Vec<Cell>,
    pub note: String,
    /// The cell that the layout's `popup` goes over.
    pub popup_on: Option<String>,
}

/// The widget `cell:NAME`, with parts named `label`, `value`, `focus`, `mark`, `less` and `more`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub name: String,
    pub label: String,
    pub value: String,
    pub is_marked: bool,
    /// Without one it is shown, and cannot be chosen.
    pub command: Option<Command>,
}

impl Cell {
    fn new(name: impl Into<String>, label: String, command: Command) -> Self {
        Self { name: name.into(), label, command: Some(command), ..Self::default() }
    }

    /// One whose label is the text `menu.NAME`.
    fn button(name: &str, command: Command, words: &Words) -> Self {
        Self::new(name, words.say(&format!("menu.{name}")), command)
    }
}
