//! A round as it turned out: poses and results, and no input, so that later tuning cannot change it.

use super::{Keyframes, keyframes, level_identity::Identity, terms::first_revision};
use crate::{
    TICK_RATE, Vec3, archer::ArcherId, look::Look, medal::Medal, modes::MOST_SIDES, name::Name,
    surface::Surface,
};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// The edition of the game's own rules. Raise it when a change makes all earlier scores unfair to compare.
pub const RULES: u32 = 2;

/// Recording stops at these, which keeps every replay well under the size that is read.
const MOST_KEYS: usize = 35_000;
const MOST_SHOTS: usize = 1000;
/// Past any level or round.
const LARGEST_NUMBER: f32 = 1e6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// Its round's, in the records.
    pub id: Option<String>,
    /// When it ended, in seconds since 1970 began in UTC.
    pub date: Option<i64>,
    /// These three are only ever compared with those that the game already knows.
    pub level: String,
    pub level_id: Option<String>,
    pub challenge: String,
    /// Of the challenge's rules.
    #[serde(default = "first_revision")]
    pub revision: u32,
    #[serde(default = "first_revision")]
    pub rules: u32,
    /// Who shot for the first side.
    #[serde(default)]
    pub archer: Person,
    /// Some of it was played at less than full game speed.
    #[serde(default)]
    pub assisted: bool,
    /// The name of the challenge's mode.
    pub mode: String,
    pub with_friend: bool,
    pub score: u32,
    pub medal: Option<Medal>,
    /// A match's set points, the player's first.
    pub sets: Option<Vec<u32>>,
    pub seconds: f32,
    /// In the order that they landed.
    pub shots: Vec<Shot>,
    /// Position, yaw, pitch, power, and 1 with the scope up.
    pub eye: Keyframes,
    /// Each target's face, and each node that a track moves: position and quaternion.
    pub movers: BTreeMap<String, Keyframes>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: Name,
    pub look: Look,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// Known only during play. A replay keeps the side.
    #[serde(skip)]
    pub archer: ArcherId,
    /// 0 for the player. The others are a rival's or friends'.
    #[serde(alias = "by_other", deserialize_with = "side")]
    pub side: usize,
    /// At release, in m/s: to the right, and from behind.
    pub wind: [f32; 2],
    /// Seconds and position, from release to rest.
    pub path: Vec<[f32; 4]>,
    /// What it struck, if anything.
    pub surface: Option<Surface>,
    /// The mover that it rides on.
    pub stuck_in: Option<String>,
    /// Where it met or passed the nearest face: metres right and up of the middle.
    pub spot: Option<[f32; 2]>,
    /// That face's.
    pub radius: f32,
    /// That face has no rings.
    #[serde(default)]
    pub is_plain: bool,
    /// Less than nothing for a target that should have been spared.
    pub points: i32,
    pub x: bool,
    /// Its row on the score card, from 0: a set, a peg, or ten seconds of a gallery.
    pub end: u32,
    /// The round's score after it.
    pub score: u32,
}

/// Version 1 has two sides, and says whether it was the other.
fn side<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Side {
        Number(usize),
        IsOther(bool),
    }
    Ok(match Side::deserialize(from)? {
        Side::Number(side) => side,
        Side::IsOther(is_other) => is_other.into(),
    })
}

impl Shot {
    pub fn loosed_at(&self) -> f32 {
        self.path.first().map_or(0.0, |key| key[0])
    }

    pub fn landed_at(&self) -> f32 {
        self.path.last().map_or(0.0, |key| key[0])
    }

    /// Where it is, and the way that it points.
    pub fn at(&self, seconds: f32) -> (Vec3, Vec3) {
        const GLANCE: f32 = 0.04;
        let point = |seconds| {
            keyframes::between(&self.path, seconds)
                .map_or(Vec3::zeros(), |[_, x, y, z]| Vec3::new(x, y, z))
        };
        let seconds = seconds.min(self.landed_at());
        let heading = point(seconds + GLANCE) - point(seconds - GLANCE);
        (point(seconds), heading.try_normalize(1e-6).unwrap_or(Vec3::z()))
    }
}

impl Replay {
    pub const FORMAT: &str = "quarrel-replay";
    pub const VERSION: u32 = 2;

    fn tracks(&self) -> impl Iterator<Item = &Keyframes> {
        self.movers.values().chain([&self.eye])
    }

    pub fn is_from(&self, level: &Identity) -> bool {
        level.is(self.level_id.as_deref(), &self.level)
    }

    /// How many people shared the crossbow.
    pub fn people(&self) -> usize {
        if self.with_friend { self.sets.as_ref().map_or(2, Vec::len) } else { 1 }
    }

    /// So many seconds in. In a match it is the sum of a side's rings, until the player's final score.
    pub fn score_at(&self, side: usize, seconds: f32) -> u32 {
        let landed = || self.shots.iter().filter(|shot| shot.landed_at() <= seconds);
        if self.sets.is_some() && (self.with_friend || landed().count() < self.shots.len()) {
            let own = landed().filter(|shot| shot.side == side);
            own.fold(0, |rings, shot| rings.saturating_add_signed(shot.points))
        } else {
            landed().next_back().map_or(0, |shot| shot.score)
        }
    }

    /// The shots of one side in one row of the score card.
    pub fn end(&self, side: usize, end: u32) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| (shot.side, shot.end) == (side, end))
    }

    pub fn has_room(&self) -> bool {
        let paths = self.shots.iter().map(|shot| shot.path.len());
        let keys: usize = self.tracks().map(|track| track.keys.len()).chain(paths).sum();
        keys < MOST_KEYS && self.shots.len() < MOST_SHOTS
    }

    /// Its running score, by ticks against the clock and otherwise by bolts.
    pub fn pace(&self, is_timed: bool) -> Vec<[u32; 2]> {
        let progress = |count, shot: &Shot| match is_timed {
            true => (shot.landed_at() * TICK_RATE as f32).round() as u32,
            false => count,
        };
        // A match is raced by its rings, which its last score and all of version 1's are not.
        let scores = self.shots.iter().scan(0_u32, |rings, shot| {
            *rings = rings.saturating_add_signed(if shot.side == 0 { shot.points } else { 0 });
            Some((shot, if self.sets.is_some() { *rings } else { shot.score }))
        });
        (1..).zip(scores).map(|(count, (shot, score))| [progress(count, shot), score]).collect()
    }

    /// Why one from a stranger cannot be shown.
    pub fn fault(&self) -> Option<String> {
        let of_shots = self.shots.iter().flat_map(|shot| {
            let spot = shot.spot.iter().flatten();
            shot.path.as_flattened().iter().chain(&shot.wind).chain(spot).chain([&shot.radius])
        });
        let of_tracks = self.tracks().flat_map(|track| track.keys.as_flattened());
        let is_in_order = self.tracks().all(|track| track.keys.is_sorted_by_key(|key| key[0]))
            && self
                .shots
                .iter()
                .all(|shot| !shot.path.is_empty() && shot.path.is_sorted_by_key(|key| key[0]));
        if self.shots.len() > MOST_SHOTS {
            Some(format!("it has over {MOST_SHOTS} shots"))
        } else if self.shots.iter().any(|shot| shot.side >= MOST_SIDES)
            || self.sets.as_ref().is_some_and(|sets| !(2..=MOST_SIDES).contains(&sets.len()))
        {
            Some(format!("a match has 2 to {MOST_SIDES} sides"))
        } else if of_shots
            .chain(of_tracks)
            .chain([&self.seconds])
            .any(|number| number.abs() > LARGEST_NUMBER)
        {
            Some(format!("it has a number over {LARGEST_NUMBER}"))
        } else {
            (!is_in_order || self.seconds < 0.0)
                .then(|| "its times are missing or out of order".into())
        }
    }
}
