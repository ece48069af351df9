//! What a menu shows, with nothing said about where.

use super::Command;
use crate::ui::{plot::Plot, words::Words};
use rules::{look::Look, medal::Medal};
use std::path::PathBuf;

/// The list that is shown a page at a time.
pub const MAIN: &str = "main";
/// The one thing that most players want next.
pub const FIRST: &str = "first";
/// Buttons that lead aside.
pub const EXTRAS: &str = "extras";
pub const TABS: &str = "tabs";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub layout: &'static str,
    pub heading: String,
    /// The layout's other cells are hidden. The first that has a command gets the focus.
    pub cells: Vec<Cell>,
    pub note: String,
    /// Widgets, by name, that only show something.
    pub figures: Vec<(&'static str, Figure)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Text(String),
    Plot(Plot),
    Icon(String),
    Medal(Option<Medal>),
    Portrait(Option<Look>),
    /// The file of a level's or a challenge's picture.
    Picture(PathBuf),
    /// A bolt's points, and whether it is an X, on a plate of that ring's colour.
    Ring(i32, bool),
    Shown(bool),
    /// A share of its parent's width.
    Bar(f32),
}

impl Page {
    pub fn command(&self, cell: &str) -> Option<Command> {
        self.cells.iter().find(|each| each.name == cell)?.command.clone()
    }
}

/// The widget `cell:NAME`, or where the layout has none, a copy of the sample in `list:LIST`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub name: String,
    pub list: &'static str,
    pub label: String,
    pub value: String,
    pub is_marked: bool,
    /// A tap changes it only on or near one of its arrows.
    pub needs_an_arrow: bool,
    /// Its other parts, by name.
    pub figures: Vec<(&'static str, Figure)>,
    /// Without one it is shown, and cannot be chosen.
    pub command: Option<Command>,
}

impl Cell {
    pub(super) fn new(name: impl Into<String>, label: String, command: Command) -> Self {
        Self { command: Some(command), ..Self::plain(name, label) }
    }

    pub(super) fn plain(name: impl Into<String>, label: String) -> Self {
        Self { name: name.into(), list: MAIN, label, ..Self::default() }
    }

    /// One whose label is the text `menu.NAME`, with the icon of that name.
    pub(super) fn button(name: &str, command: Command, words: &Words) -> Self {
        let icon = match name {
            "resume" | "start" | "alone" => "play",
            "reset_bindings" | "reset_slots" => "reset",
            "save_profile" => "save",
            "load_profile" => "open",
            "equip" => "yes",
            "assign" => "slots",
            "rules" => "hint",
            "next_sky" => "sky",
            same => same,
        };
        Self::new(name, words.say(&format!("menu.{name}")), command).with_icon(icon)
    }

    pub(super) fn back(words: &Words) -> Self {
        Self::button("back", Command::Back, words)
    }

    pub(super) fn with(mut self, part: &'static str, figure: Figure) -> Self {
        self.figures.retain(|(name, _)| *name != part);
        self.figures.push((part, figure));
        self
    }

    pub(super) fn with_icon(self, name: &str) -> Self {
        self.with("icon", Figure::Icon(name.into()))
    }

    pub(super) fn among(self, list: &'static str) -> Self {
        Self { list, ..self }
    }
}
