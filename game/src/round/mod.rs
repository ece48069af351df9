//! A round of a challenge: while it is played, as a replay, and in the player's records.
//!
//! ```text
//! Spotter -> Shot -> a mode's script -> Round -> Replay -> Records
//! ```

pub mod identity;
mod json;
pub mod records;
mod reel;
mod replay;
mod show;
mod terms;

pub use json::Json;
pub use reel::{Reel, rounded};
pub use replay::{Replay, Shot};
pub use show::Show;
pub use terms::{Listing, Mode, Terms};

use crate::{
    bus::Bus,
    event::GameEvent,
    rules::{TICK, draw::Refusal, medal::Medal},
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    scene::{graph::Graph, node::Node},
};
use serde::{Deserialize, Serialize};

/// What a mode's script tells the rest of the game, and all that has been recorded so far.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Round {
    /// The node with the mode's script.
    pub root: Handle<Node>,
    pub seed: u64,
    pub with_friend: bool,
    /// The running score to race, as `[progress, score]`.
    pub pace: Vec<[u32; 2]>,
    pub is_pace_assisted: bool,
    pub ticks: u32,
    /// The one firing area that may be shot from.
    pub station: Handle<Node>,
    /// The targets that count for the player and a rival. With none, all in the challenge do.
    pub targets: [Handle<Node>; 2],
    pub multiplier: u32,
    /// `None` for as many as there is time for.
    pub bolts_left: Option<u32>,
    pub is_friends_turn: bool,
    pub is_over: bool,
    pub standing: Json<Standing>,
    pub replay: Json<Replay>,
    pub movers: Vec<Mover>,
}

/// A node that a replay poses, and its name there.
#[derive(Clone, Debug, Default, Visit)]
pub struct Mover {
    pub name: String,
    pub node: Handle<Node>,
}

/// How the round stands, for the HUD and the event log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Starting,
    Gallery {
        seconds_left: u32,
        streak: u32,
        multiplier: u32,
    },
    Match {
        rival: String,
        sets: [u32; 2],
        end: [Vec<u32>; 2],
        shoot_off: bool,
    },
    Field {
        peg: usize,
        pegs: usize,
    },
}

impl Round {
    pub fn of(graph: &Graph) -> Option<&Self> {
        Bus::read(graph)?.round.as_ref()
    }

    /// The round that the mode at `node` is running, until it is over.
    pub fn run_by(node: Handle<Node>, graph: &mut Graph) -> Option<&mut Self> {
        Bus::of(graph).ok()?.round.as_mut().filter(|round| round.root == node && !round.is_over)
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    pub fn score(&self) -> u32 {
        self.replay.score
    }

    pub fn mover_name(&self, node: Handle<Node>) -> Option<String> {
        self.movers.iter().find(|mover| mover.node == node).map(|mover| mover.name.clone())
    }

    /// Why the player may not fire just now, wherever they stand.
    pub fn bar(&self) -> Option<Refusal> {
        let waiting = (self.bolts_left == Some(0)).then_some(Refusal::Wait);
        self.is_over.then_some(Refusal::RoundOver).or(waiting)
    }

    /// Records a shot, and the score after it. `end` is its row on the score card.
    pub fn note(&mut self, shot: &Shot, end: u32, score: u32) {
        self.replay.score = score;
        if self.replay.has_room() {
            self.replay.shots.push(Shot { end, score, ..shot.clone() });
        }
    }

    /// The score that the raced round had by now.
    pub fn rivalled_score(&self) -> Option<u32> {
        let progress = match self.replay.mode {
            Mode::Gallery => self.ticks,
            _ => self.replay.shots.len() as u32,
        };
        let passed = self.pace.iter().rfind(|[at, _]| *at <= progress);
        self.pace.first().map(|_| passed.map_or(0, |[_, score]| *score))
    }

    /// Gives the event to emit. A match between friends earns no medal.
    pub fn finish(&mut self, terms: &Terms) -> GameEvent {
        self.is_over = true;
        let (score, seconds) = (self.score(), self.seconds());
        let medal = Medal::earned(score, terms.medals()).filter(|_| !self.with_friend);
        (self.replay.medal, self.replay.seconds) = (medal, seconds);
        self.replay.revision = terms.revision;
        GameEvent::Round { challenge: self.replay.challenge.clone(), score, medal }
    }
}
