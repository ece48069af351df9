//! The player's records and replays: finished rounds in, the cards that menus show out.

use crate::{
    round::{
        Json, Listing, Replay,
        records::{Entry, Records},
    },
    storage::{Logbook, Unusable},
    ui::menu::{Card, Occasion},
};
use fyrox::core::visitor::prelude::*;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Career {
    /// Without one, as in the benchmark, nothing is read or saved.
    logbook: Option<Logbook>,
    /// Of every level, easiest first. Empty until they are first wanted.
    pub(super) listings: Vec<Listing>,
    pub card: Card,
    #[visit(skip)]
    pub records: Records,
    /// For the foot of the menus.
    #[visit(skip)]
    pub(super) troubles: Vec<Unusable>,
}

impl Career {
    pub fn new(logbook: Logbook) -> Self {
        Self { logbook: Some(logbook), ..Self::default() }
    }

    pub(super) fn load(&mut self) {
        if let Some((records, damage)) = self.attempt(Logbook::records) {
            self.records = records;
            self.troubles.extend(damage);
        }
    }

    fn attempt<T>(&mut self, attempt: impl FnOnce(&Logbook) -> Result<T, Unusable>) -> Option<T> {
        attempt(self.logbook.as_ref()?).map_err(|error| self.troubles.push(error)).ok()
    }

    /// What cannot be saved still counts until the game ends.
    fn change(&mut self, change: impl Fn(&mut Records)) {
        match self.attempt(|logbook| logbook.change(&change)) {
            Some((records, damage)) => {
                self.records = records;
                self.troubles.extend(damage);
            }
            None => change(&mut self.records),
        }
    }

    pub(super) fn note_find(&mut self, level: &str, target: &str) {
        self.change(|records| _ = records.found.insert((level.into(), target.into())));
    }

    pub(super) fn note_round(&mut self, replay: Replay, listing: Listing) {
        let last = self.records.rounds.iter().filter_map(|entry| entry.replay).max().unwrap_or(0);
        let kept = self.attempt(|logbook| logbook.keep(&replay, last));
        let entry = Entry::new(&replay, &listing, kept.as_ref().map(|(number, _)| *number));
        let is_best = !replay.with_friend
            && self.records.best(&listing).is_none_or(|best| best.score < replay.score);
        self.change(|records| records.rounds.push(entry.clone()));
        self.card = Card {
            listing,
            occasion: if is_best { Occasion::NewBest } else { Occasion::Finished },
            replay: Json(Some(replay)),
            file: kept.map(|(_, file)| file.display().to_string()).unwrap_or_default(),
        };
    }

    pub(super) fn replay_of(&mut self, entry: &Entry) -> Option<Replay> {
        let number = entry.replay?;
        let is_it = |replay: &Replay| {
            (&replay.level, &replay.challenge, replay.score)
                == (&entry.level, &entry.challenge, entry.score)
        };
        self.attempt(|logbook| logbook.replay(number, is_it))?
    }

    pub(super) fn best_replay(&mut self, listing: &Listing) -> Option<Replay> {
        self.replay_of(&self.records.best(listing)?.clone())
    }
}
