//! The player's records and replays. What cannot be saved still counts, and is written by the next
//! save that works.

use crate::{
    round::Json,
    storage::{DataFolder, FileError, RecordStore, Shelved},
    text::Phrase,
    ui::menu::{Card, Occasion},
};
use fyrox::core::{uuid::Uuid, visitor::prelude::*};
use rules::round::{
    Listing, Replay,
    level_identity::{self, Fingerprint, KnownLevel},
    records::{Records, RoundRecord},
};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Career {
    /// Without one, as in the benchmark, nothing is read or saved.
    pub(crate) store: Option<RecordStore>,
    /// Of every level, easiest first. Empty until they are first wanted.
    pub(crate) listings: Vec<Listing>,
    pub card: Card,
    /// The replays that the open list shows.
    #[visit(skip)]
    pub(crate) shelf: Vec<Shelved>,
    /// Those in the file, and those that are not there yet.
    #[visit(skip)]
    pub records: Records,
    pub(crate) unsaved: Json<Records>,
    pub(crate) unsaved_replays: Json<Vec<Replay>>,
    /// Each level that has been opened, and what the records know it as.
    fingerprints: Json<Vec<Fingerprint>>,
    known: Json<Vec<KnownLevel>>,
    /// What the last reading or saving found wrong.
    #[visit(skip)]
    pub(crate) troubles: Vec<FileError>,
    /// What went wrong once, and is told once.
    #[visit(skip)]
    pub(crate) news: Vec<FileError>,
}

impl Career {
    pub fn new(store: RecordStore) -> Self {
        store.tidy();
        Self { store: Some(store), ..Self::default() }
    }

    /// Saves what is unsaved, and reads what other copies of the game have saved.
    pub(crate) fn sync(&mut self) {
        self.troubles.clear();
        self.save_replays();
        if let Some(store) = &self.store {
            let Records { rounds, found, levels, .. } = &*self.unsaved;
            // Starting the game writes nothing. The game's own levels are known without help.
            let is_due = !rounds.is_empty()
                || !found.is_empty()
                || levels.iter().any(|level| !level.is_games_own);
            let opened = match is_due {
                true => store.change(|records| records.absorb(self.unsaved.0.clone())),
                false => store.records(),
            };
            match opened {
                Ok((records, damage)) => {
                    self.records = records;
                    self.news.extend(damage);
                    if is_due {
                        self.keep_only_rounds_that_wait_for_replays();
                    }
                }
                Err(error) => self.troubles.push(error),
            }
            if let count @ 1.. = self.records.unread_rounds.len() {
                let path = self.store.as_ref().map(RecordStore::records_path).unwrap_or_default();
                self.troubles
                    .push(FileError::told(&path, Phrase::of("fault.unread_rounds", count)));
            }
        }
        self.records.absorb(self.unsaved.0.clone());
    }

    fn keep_only_rounds_that_wait_for_replays(&mut self) {
        let mut rounds = std::mem::take(&mut self.unsaved.0).rounds;
        rounds.retain(|entry| self.unsaved_replays.iter().any(|replay| entry.is_shown_by(replay)));
        self.unsaved.rounds = rounds;
    }

    fn save_replays(&mut self) {
        let last = self.records.rounds.iter().filter_map(|entry| entry.replay).max().unwrap_or(0);
        while let Some((store, replay)) = self.store.as_ref().zip(self.unsaved_replays.first()) {
            let number = match store.keep(replay, last) {
                Ok((number, _)) => number,
                Err(error) => return self.troubles.push(error),
            };
            let entries = self.unsaved.rounds.iter_mut().filter(|entry| entry.is_shown_by(replay));
            entries.for_each(|entry| entry.replay = Some(number));
            self.unsaved_replays.remove(0);
        }
    }

    /// Works out again which level each is, since one more may show that another has moved.
    pub(crate) fn note_levels(&mut self, seen: Vec<Fingerprint>, data: &DataFolder) {
        self.fingerprints.retain(|old| {
            data.has_level_at(&old.file) && seen.iter().all(|new| new.file != old.file)
        });
        self.fingerprints.extend(seen);
        *self.known = level_identity::identify(&self.fingerprints, &self.records, |level| {
            data.has_level_at(&level.file)
        });
        let has_news = |level: &&KnownLevel| {
            let old = self.records.levels.iter().find(|old| old.identity.id == level.identity.id);
            old.map_or(level.identity.first_name.is_some(), |old| old != *level)
        };
        let changed: Vec<_> = self.known.iter().filter(has_news).cloned().collect();
        if !changed.is_empty() {
            changed.into_iter().for_each(|level| self.unsaved.note_level(level));
            self.sync();
        }
    }

    /// `place` is as `DataFolder::place_of` gives it.
    pub(crate) fn level_at(&self, place: &str) -> KnownLevel {
        self.known.iter().find(|level| level.file == place).cloned().unwrap_or_default()
    }

    pub(crate) fn note_find(&mut self, level: KnownLevel, target: &str) {
        self.unsaved.found.insert((level.identity.id.clone(), target.into()));
        self.unsaved.note_level(level);
        self.sync();
    }

    pub(crate) fn note_round(&mut self, mut replay: Replay, listing: Listing, level: KnownLevel) {
        (replay.id, replay.level_id) =
            (Some(Uuid::new_v4().to_string()), Some(level.identity.id.clone()));
        replay.date = Some(chrono::Utc::now().timestamp());
        self.unsaved.rounds.push(RoundRecord::new(&replay, &listing, None));
        self.unsaved.note_level(level);
        self.unsaved_replays.push(replay.clone());
        self.sync();
        // Only now, since another copy of the game may have saved a better one.
        let is_best = self.records.best(&listing).is_some_and(|best| best.is_shown_by(&replay));
        self.card = Card {
            listing,
            occasion: if is_best && replay.score > 0 {
                Occasion::NewBest
            } else {
                Occasion::Finished
            },
            replay: Json(Some(replay)),
        };
    }

    pub(crate) fn replay_of(&mut self, entry: &RoundRecord) -> Option<Replay> {
        let is_it = |replay: &Replay| entry.is_shown_by(replay);
        self.unsaved_replays.iter().find(|replay| is_it(replay)).cloned().or_else(|| {
            let read = self.store.as_ref()?.replay(entry.replay?, is_it);
            read.map_err(|error| self.news.push(error)).ok()?
        })
    }

    pub(crate) fn best_replay(&mut self, listing: &Listing) -> Option<Replay> {
        self.replay_of(&self.records.best(listing)?.clone())
    }
}
