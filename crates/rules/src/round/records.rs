//! Every round that the player has finished, and every bonus target found.

use super::{Listing, RULES, Replay, level_identity::KnownLevel, terms::first_revision};
use crate::medal::{self, Medal};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::{BTreeSet, HashMap};

/// Keys that a person has added. They are written back as they came.
pub type OtherKeys = Map<String, Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// Oldest first.
    pub rounds: Vec<RoundRecord>,
    /// Each a level's identity, or in version 1 its name, and a target.
    #[serde(default)]
    pub found: BTreeSet<(String, String)>,
    #[serde(default)]
    pub levels: Vec<KnownLevel>,
    /// Rounds with a mistake in them, kept for whoever can mend it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread_rounds: Vec<Value>,
    #[serde(flatten)]
    pub other_keys: OtherKeys,
    /// Those beside `format` and `version`.
    #[serde(skip)]
    pub outer_keys: OtherKeys,
}

/// The defaults are what a round of version 1 means.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// Tells two like rounds apart, so that joining two histories neither drops nor doubles one.
    pub id: Option<String>,
    /// As its replay has it.
    pub date: Option<i64>,
    /// The level's name when the round was played.
    pub level: String,
    pub level_id: Option<String>,
    pub challenge: String,
    #[serde(default = "first_revision")]
    pub revision: u32,
    #[serde(default = "first_revision")]
    pub rules: u32,
    #[serde(default)]
    pub with_friend: bool,
    #[serde(default)]
    pub assisted: bool,
    pub score: u32,
    /// These two stay as they were earned, whatever becomes of the challenge's medals.
    pub medal: Option<Medal>,
    pub merit: u32,
    /// The number at the start of its replay's file name.
    pub replay: Option<u32>,
    #[serde(flatten)]
    pub other_keys: OtherKeys,
}

impl RoundRecord {
    pub fn new(replay: &Replay, listing: &Listing, number: Option<u32>) -> Self {
        let medals = listing.terms.medals();
        Self {
            id: replay.id.clone(),
            date: replay.date,
            level: replay.level.clone(),
            level_id: replay.level_id.clone(),
            challenge: replay.challenge.clone(),
            revision: replay.revision,
            rules: replay.rules,
            with_friend: replay.with_friend,
            assisted: replay.assisted,
            score: replay.score,
            medal: replay.medal,
            merit: medal::merit(
                medal::credited(replay.score, replay.sets.as_deref(), medals),
                medals,
            ),
            replay: number,
            other_keys: OtherKeys::new(),
        }
    }

    pub fn is_of(&self, listing: &Listing) -> bool {
        self.challenge == listing.name && listing.identity.is(self.level_id.as_deref(), &self.level)
    }

    /// Numbers alone cannot tell: a friend's file may have the same one.
    pub fn is_shown_by(&self, replay: &Replay) -> bool {
        (&self.id, &self.level, &self.challenge, self.score)
            == (&replay.id, &replay.level, &replay.challenge, replay.score)
    }

    pub fn is(&self, other: &Self) -> bool {
        self.likeness() == other.likeness()
    }

    /// Equal for two copies of one round. Version 1 gave rounds no identity, so all that it has counts.
    fn likeness(&self) -> String {
        let Self { level, challenge, with_friend, score, replay, .. } = self;
        let whole = || format!("{:?}", (level, challenge, with_friend, score, replay));
        self.id.clone().unwrap_or_else(whole)
    }
}

impl Records {
    pub const FORMAT: &str = "quarrel-records";
    pub const VERSION: u32 = 2;

    fn own(&self) -> impl DoubleEndedIterator<Item = &RoundRecord> {
        self.rounds.iter().filter(|entry| !entry.with_friend)
    }

    /// The first round with the highest score under the present rules. Of equals, an unassisted one.
    pub fn best(&self, listing: &Listing) -> Option<&RoundRecord> {
        let now = (RULES, listing.terms.revision);
        self.best_under_any_rules(listing).filter(|best| (best.rules, best.revision) == now)
    }

    /// The same, or failing that the best under older rules.
    pub fn best_under_any_rules(&self, listing: &Listing) -> Option<&RoundRecord> {
        self.own().rev().filter(|entry| entry.is_of(listing)).max_by_key(|entry| {
            let is_current = (entry.rules, entry.revision) == (RULES, listing.terms.revision);
            (is_current, entry.score, !entry.assisted)
        })
    }

    /// The round that earned the highest medal, under any rules. Of equals, an unassisted one.
    pub fn best_medal(&self, listing: &Listing) -> Option<&RoundRecord> {
        let winners = self.own().filter(|entry| entry.is_of(listing) && entry.medal.is_some());
        winners.max_by_key(|entry| (entry.medal, !entry.assisted))
    }

    pub fn medal(&self, listing: &Listing) -> Option<Medal> {
        self.best_medal(listing)?.medal
    }

    /// After each of the player's own rounds.
    pub fn ratings(&self) -> Vec<u32> {
        medal::ratings(self.own().map(|entry| entry.merit)).collect()
    }

    /// One that was found under version 1 and again since counts once.
    pub fn bells(&self) -> usize {
        let identity = |name| {
            let mut levels = self.levels.iter().map(|level| &level.identity);
            let known = levels.find(|level| level.first_name.as_ref() == Some(name));
            known.map_or(name, |level| &level.id)
        };
        let found = self.found.iter().map(|(level, target)| (identity(level), target));
        found.collect::<BTreeSet<_>>().len()
    }

    /// Whether version 1 kept anything under this level's name.
    pub fn has_history_by_name(&self, name: &str) -> bool {
        self.rounds.iter().any(|entry| entry.level_id.is_none() && entry.level == name)
            || self.found.iter().any(|(level, _)| level == name)
    }

    /// Adds all that `other` has and this lacks. Doing it twice adds nothing more.
    pub fn absorb(&mut self, other: Self) {
        let mut places = HashMap::<_, Vec<_>>::new();
        for (place, entry) in self.rounds.iter().enumerate().rev() {
            places.entry(entry.likeness()).or_default().push(place);
        }
        for entry in other.rounds {
            match places.get_mut(&entry.likeness()).and_then(Vec::pop) {
                // Its replay may have been saved later than it was.
                Some(place) => {
                    self.rounds[place].replay = self.rounds[place].replay.or(entry.replay)
                }
                None => self.rounds.push(entry),
            }
        }
        self.found.extend(other.found);
        other.levels.into_iter().for_each(|level| self.note_level(level));
        for round in other.unread_rounds {
            if !self.unread_rounds.contains(&round) {
                self.unread_rounds.push(round);
            }
        }
        for (ours, theirs) in
            [(&mut self.other_keys, other.other_keys), (&mut self.outer_keys, other.outer_keys)]
        {
            theirs.into_iter().for_each(|(key, value)| _ = ours.entry(key).or_insert(value));
        }
    }

    /// In place of what was known of that level.
    pub fn note_level(&mut self, mut level: KnownLevel) {
        match self.levels.iter_mut().find(|known| known.identity.id == level.identity.id) {
            Some(known) => {
                let first_name = known.identity.first_name.take();
                level.identity.first_name = first_name.or(level.identity.first_name);
                *known = level;
            }
            None => self.levels.push(level),
        }
    }
}
