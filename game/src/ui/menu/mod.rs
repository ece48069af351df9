//! The menus. Each tick a screen describes itself as a [`Page`], which a board shows in its `.ui` file.
//!
//! ```text
//! Screen + Facts -> Page -> Board (widgets, focus) -> Command
//! ```

mod board;
mod card;
mod challenges;
mod controls;
mod friends;
mod kit;
mod options;
mod pages;
mod question;
mod replay;

pub use board::Board;
pub use card::{Card, Occasion};
pub use controls::Group;
pub use options::{Row, Tab};
pub use question::Question;

use super::{plot::Plot, words::Words};
use crate::{round::Show, settings::Device};
use fyrox::core::visitor::prelude::*;
use rules::{
    intent::Action,
    kit::Item,
    look::Look,
    medal::Medal,
    round::{Listing, records::Records},
};

pub const LAYOUTS: [&str; 12] = [
    "title",
    "levels",
    "pause",
    "kit",
    "settings",
    "controls",
    "challenges",
    "card",
    "friends",
    "progress",
    "replay",
    "question",
];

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
    Challenges {
        page: usize,
    },
    /// One challenge: before it is played, or with the results of a round.
    Card,
    /// How many friends shoot the card's match.
    Friends,
    Progress,
    Replay,
    Question,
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
    /// Back to play, with this action.
    Press(Action),
    ResetSlots,
    /// Yes, to the question.
    Agree,
    SaveProfile,
    LoadProfile,
    Go(RoundCommand),
    View(Viewing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundCommand {
    /// The card of this challenge in the list.
    Brief(usize),
    /// The card of this round in the records.
    Recall(usize),
    /// These two take the card's challenge.
    Start {
        people: usize,
        /// It races the card's round.
        has_ghost: bool,
    },
    Watch,
    Retry,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Viewing {
    PlayOrPause,
    /// The time line, which the arrows move along.
    Seek,
    /// A share of the way through.
    SeekTo(f32),
    Slow,
    Follow,
}

/// What a menu is waiting for, in place of its usual keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaiting {
    Control { action: Action, device: Device, seconds_left: f32 },
    Sensitivity(String),
    Name(String),
}

pub struct Facts<'a> {
    pub words: &'a Words,
    pub levels: &'a [String],
    pub slots: Vec<String>,
    pub equipped: Vec<Item>,
    pub awaiting: Option<&'a Awaiting>,
    pub notice: &'a str,
    pub question: &'a Question,
    pub listings: &'a [Listing],
    pub records: &'a Records,
    pub card: &'a Card,
    pub is_in_round: bool,
    pub show: Option<&'a Show>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub layout: &'static str,
    /// The layout's other cells are hidden. The first that has a command gets the focus.
    pub cells: Vec<Cell>,
    pub note: String,
    /// The cell that the layout's `popup` goes over.
    pub popup_on: Option<String>,
    /// Widgets, by name, that only show something.
    pub figures: Vec<(&'static str, Figure)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Text(String),
    Plot(Plot),
    Medal(Option<Medal>),
    Portrait(Option<Look>),
    Shown(bool),
    /// A share of its parent's width.
    Bar(f32),
}

impl Page {
    pub fn command(&self, cell: &str) -> Option<Command> {
        self.cells.iter().find(|each| each.name == cell)?.command.clone()
    }
}

/// The widget `cell:NAME`, with parts named `label`, `value`, `focus`, `mark`, `medal`, `less` and `more`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub name: String,
    pub label: String,
    pub value: String,
    pub is_marked: bool,
    pub medal: Option<Medal>,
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
