//! Matches each level file to a level in the records.
//!
//! The file alone cannot tell: a copy is identical to its original, and a level may lack a `.meta`
//! file. So the records note where each level was and what stood in it. A level that is still there
//! is the same one, however it was edited. One that is elsewhere is the same only if the first has gone.

use super::records::Records;
use fxhash::hash64;
use fyrox_core::visitor::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Visit, Serialize, Deserialize)]
#[visit(optional)]
pub struct Identity {
    pub id: String,
    /// What version 1 of the records called it.
    pub first_name: Option<String>,
}

impl Identity {
    /// A round of version 1 has no `id`, and goes by `name`.
    pub fn is(&self, id: Option<&str>, name: &str) -> bool {
        id.map_or(self.first_name.as_deref() == Some(name), |id| id == self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownLevel {
    #[serde(flatten)]
    pub identity: Identity,
    /// Where it was last seen. For one of the game's own, from the game's folder.
    pub file: String,
    #[serde(default)]
    pub is_games_own: bool,
    /// A hash of the name and place of each challenge and its targets, and of its `.meta` file.
    #[serde(default)]
    pub landmarks: BTreeSet<u32>,
}

/// A level file that has been opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub file: String,
    pub is_games_own: bool,
    pub landmarks: BTreeSet<u32>,
    /// The one in its `.meta` file.
    pub asset_id: Option<String>,
    /// Its name, unless that means another level in the list.
    pub name: Option<String>,
    pub challenges: Vec<String>,
}

impl Fingerprint {
    fn resembles(&self, known: &KnownLevel) -> bool {
        !self.landmarks.is_disjoint(&known.landmarks)
    }

    /// The game's own have the same identity for every player. So has another that they share.
    fn new_id(&self, is_taken: impl Fn(&str) -> bool) -> String {
        let by_place = (0_u64..).map(|attempt| hash64(&(&self.landmarks, &self.file, attempt)));
        let hashes = [hash64(&self.landmarks)].into_iter().chain(by_place);
        let own = self.asset_id.clone().filter(|_| self.is_games_own);
        let mut ids = own.into_iter().chain(hashes.map(|hash| format!("{hash:016x}")));
        ids.find(|id| !is_taken(id)).unwrap_or_default()
    }
}

/// What the records should know of each fingerprint. `exists` says whether a level's file is still there.
pub fn identify(
    fingerprints: &[Fingerprint],
    records: &Records,
    exists: impl Fn(&KnownLevel) -> bool,
) -> Vec<KnownLevel> {
    let has_left = |known: &KnownLevel| {
        !exists(known) || fingerprints.iter().any(|other| other.file == known.file)
    };
    let has_played = |seen: &Fingerprint, known: &KnownLevel| {
        let mut rounds = records.rounds.iter();
        rounds.any(|round| {
            round.level_id.as_ref() == Some(&known.identity.id)
                && seen.challenges.contains(&round.challenge)
        })
    };
    type Test<'a> = &'a dyn Fn(&Fingerprint, &KnownLevel) -> bool;
    let surest_first: [Test; 4] = [
        &|seen, known| seen.is_games_own && seen.asset_id.as_ref() == Some(&known.identity.id),
        &|seen, known| seen.file == known.file && seen.resembles(known),
        // A shipped level never inherits from a deleted copy of itself.
        &|seen, known| {
            seen.resembles(known) && (known.is_games_own || !seen.is_games_own) && has_left(known)
        },
        &|seen, known| seen.file == known.file && has_played(seen, known),
    ];
    let mut unclaimed: Vec<_> = records.levels.iter().collect();
    let mut found = vec![None; fingerprints.len()];
    for is_it in surest_first {
        for (seen, found) in
            fingerprints.iter().zip(&mut found).filter(|(_, found)| found.is_none())
        {
            let place = unclaimed.iter().rposition(|known| is_it(seen, known));
            *found = place.map(|place| unclaimed.remove(place).identity.clone());
        }
    }

    let mut levels = Vec::<KnownLevel>::new();
    for (seen, found) in fingerprints.iter().zip(found) {
        let others = || records.levels.iter().chain(&levels).map(|level| &level.identity);
        let mut identity = found.unwrap_or_else(|| Identity {
            id: seen.new_id(|id| others().any(|other| other.id == id)),
            first_name: None,
        });
        let unclaimed_name = seen.name.clone().filter(|name| {
            records.has_history_by_name(name)
                && others().all(|other| other.first_name.as_ref() != Some(name))
        });
        identity.first_name = identity.first_name.or(unclaimed_name);
        levels.push(KnownLevel {
            identity,
            file: seen.file.clone(),
            is_games_own: seen.is_games_own,
            landmarks: seen.landmarks.clone(),
        });
    }
    levels
}
