//! The menus. Each tick a screen describes itself as a [`Page`], which a board shows in its `.ui` file.
//!
//! ```text
//! Screen + Facts -> Page -> Board (widgets, focus) -> Command
//! ```

mod board;
mod card;
mod challenges;
mod controls;
mod dialogs;
mod filling;
mod kit;
mod levels;
mod options;
mod page;
mod pages;
mod progress;
mod replay;
mod replays;
mod score_card;
mod steering;
mod verdict;

pub use board::Board;
pub use card::{Card, Occasion};
pub use controls::Group;
pub use dialogs::Question;
pub use options::{Row, Tab};
pub use page::{Cell, Figure, Page};

use super::{commentary, hud::SlotLabel, words::Words};
use crate::{round::Show, settings::Device, storage::Shelved};
use fyrox::core::visitor::prelude::*;
use rules::{
    intent::Action,
    kit::Item,
    round::{Listing, Replay, records::Records},
};
use std::{ops::Range, path::PathBuf};

pub const LAYOUTS: [&str; 14] = [
    "title",
    "levels",
    "pause",
    "kit",
    "settings",
    "controls",
    "touch_help",
    "challenges",
    "card",
    "scores",
    "progress",
    "replays",
    "replay",
    "question",
];

pub fn layout_path(name: &str) -> String {
    format!("data/ui/{name}.ui")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum Screen {
    Title,
    Levels,
    #[default]
    Pause,
    Kit,
    /// The small menu on one of the kit's cells.
    KitItem(Item),
    /// Choosing a quick slot for an item.
    KitSlot(Item),
    Settings(Tab),
    Controls(Group),
    Challenges,
    /// One challenge: before it is played, or with the results of a round.
    Card,
    /// That round's score card, and the challenge's rules.
    Scores,
    Rules,
    /// How many friends shoot the card's match.
    Friends,
    Progress,
    /// The replays in the profile, those in the downloads folder, and the one at this place among the first.
    Replays,
    Downloads,
    Shelved(usize),
    /// The controls over a replay that is showing.
    Replay,
    /// The quick slots, for a touch screen.
    Slots,
    Question,
    /// All that has gone wrong, in full.
    Notice,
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
    Replay(ReplayCommand),
    /// So many pages on in the main list. The board does this itself.
    Turn(isize),
}

/// Each has a place on the shelf.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayCommand {
    /// Chooses a file from outside the profile.
    Open,
    Watch(usize),
    Save(usize),
    Delete(usize),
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
    pub levels: &'a [PathBuf],
    pub slots: Vec<SlotLabel>,
    pub equipped: Vec<Item>,
    pub awaiting: Option<&'a Awaiting>,
    pub notice: &'a str,
    /// Some of the notice is bad news.
    pub has_trouble: bool,
    pub question: &'a Question,
    pub listings: &'a [Listing],
    pub records: &'a Records,
    pub card: &'a Card,
    pub is_in_round: bool,
    pub show: Option<&'a Show>,
    pub shelf: &'a [Shelved],
    /// The places in the main list that showed on the last tick.
    pub in_view: Range<usize>,
}

impl Facts<'_> {
    /// A long list describes only the cells that show, and those that a step might bring.
    fn is_in_view(&self, place: usize) -> bool {
        const ALWAYS: usize = 64;
        let length = self.in_view.len();
        place < ALWAYS
            || (self.in_view.start.saturating_sub(length)..self.in_view.end + length)
                .contains(&place)
    }

    /// It is a round of the player's, and not one that someone sent.
    fn is_own(&self, replay: &Replay) -> bool {
        self.records.rounds.iter().rev().any(|round| round.is_shown_by(replay))
    }

    fn sides(&self, replay: &Replay) -> Vec<String> {
        let mut sides = commentary::sides(replay, &self.card.listing.rival, self.words);
        if replay.archer.name.is_empty() && !replay.with_friend && !self.is_own(replay) {
            sides[0] = self.words.say("round.guest");
        }
        sides
    }
}
