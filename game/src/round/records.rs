//! Every round that the player has finished, and every bonus target found.

use super::{Listing, Replay};
use crate::rules::medal::{self, Medal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    /// Oldest first.
    pub rounds: Vec<Entry>,
    /// Each a level and a target.
    pub found: BTreeSet<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub level: String,
    pub challenge: String,
    pub with_friend: bool,
    pub score: u32,
    /// These two stay as they were earned, whatever becomes of the challenge's medals.
    pub medal: Option<Medal>,
    pub merit: u32,
    /// The number at the start of its replay's file name.
    pub replay: Option<u32>,
}

impl Entry {
    pub fn new(replay: &Replay, listing: &Listing, number: Option<u32>) -> Self {
        Self {
            level: replay.level.clone(),
            challenge: replay.challenge.clone(),
            with_friend: replay.with_friend,
            score: replay.score,
            medal: replay.medal,
            merit: medal::merit(replay.score, listing.terms.medals()),
            replay: number,
        }
    }

    pub fn is_of(&self, listing: &Listing) -> bool {
        self.level == listing.level && self.challenge == listing.name
    }
}

impl Records {
    pub const FORMAT: &str = "quarrel-records";
    pub const VERSION: u32 = 1;

    fn own(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.rounds.iter().filter(|entry| !entry.with_friend)
    }

    /// The first round with the highest score.
    pub fn best(&self, listing: &Listing) -> Option<&Entry> {
        self.own().rev().filter(|entry| entry.is_of(listing)).max_by_key(|entry| entry.score)
    }

    pub fn medal(&self, listing: &Listing) -> Option<Medal> {
        self.own().filter(|entry| entry.is_of(listing)).filter_map(|entry| entry.medal).max()
    }

    /// After each of the player's own rounds.
    pub fn ratings(&self) -> Vec<u32> {
        medal::ratings(self.own().map(|entry| entry.merit)).collect()
    }
}
