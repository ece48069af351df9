//! The round that is being played, and the replay that is being watched.
//!
//! ```text
//! Spotter -> Landed -> a mode -> Round -> Replay -> Records
//! ```

mod show;

pub use rules::json::Json;
pub use show::Show;

use crate::event::GameEvent;
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    scene::node::Node,
};
use rules::{
    archer::ArcherId,
    draw::Refusal,
    medal::Medal,
    modes::{Bout, ModeKind, Verdict},
    round::{Replay, Shot, Terms},
};
use std::ops::{Deref, DerefMut};

/// A mode's [`Bout`], whose fields it lends, with the nodes and archers that those stand for.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Round {
    pub bout: Bout,
    pub mode: ModeKind,
    /// The node with the mode's script.
    pub root: Handle<Node>,
    /// Who shoots for each side. Any other archer must wait.
    pub sides: Vec<ArcherId>,
    /// The name of a match's rival, as the level has it.
    pub rival: String,
    /// The running score to race, as `[progress, score]`.
    pub pace: Vec<[u32; 2]>,
    pub is_pace_assisted: bool,
    /// The one firing area that may be shot from.
    pub station: Handle<Node>,
    /// The targets that count for the player and a rival. With none, all in the challenge do.
    pub targets: [Handle<Node>; 2],
    pub replay: Json<Replay>,
    pub movers: Vec<Mover>,
}

/// A node that a replay poses, and its name there.
#[derive(Clone, Debug, Default, Visit)]
pub struct Mover {
    pub name: String,
    pub node: Handle<Node>,
}

impl Deref for Round {
    type Target = Bout;

    fn deref(&self) -> &Bout {
        &self.bout
    }
}

impl DerefMut for Round {
    fn deref_mut(&mut self) -> &mut Bout {
        &mut self.bout
    }
}

impl Round {
    pub fn score(&self) -> u32 {
        self.bout.score
    }

    pub fn side_of(&self, archer: ArcherId) -> Option<usize> {
        self.sides.iter().position(|each| *each == archer)
    }

    /// The only target that counts for this archer, or none if all do. Friends share one.
    pub fn target_of(&self, archer: ArcherId) -> Handle<Node> {
        self.targets[self.side_of(archer).filter(|_| !self.with_friend).unwrap_or(0)]
    }

    pub fn mover_name(&self, node: Handle<Node>) -> Option<String> {
        self.movers.iter().find(|mover| mover.node == node).map(|mover| mover.name.clone())
    }

    /// Why this archer may not fire just now, wherever they stand.
    pub fn bar(&self, archer: ArcherId) -> Option<Refusal> {
        let may_shoot = self.side_of(archer).is_some_and(|side| self.may_shoot(side));
        (!may_shoot).then_some(if self.is_over { Refusal::RoundOver } else { Refusal::Wait })
    }

    /// Records a shot that the mode has just judged.
    pub fn note(&mut self, shot: &Shot, Verdict { points, row }: Verdict) {
        (self.replay.score, self.replay.sets) = (self.bout.score, self.bout.sets);
        if self.replay.has_room() {
            self.replay.shots.push(Shot {
                points,
                end: row,
                score: self.bout.score,
                archer: ArcherId::default(),
                ..shot.clone()
            });
        }
    }

    /// The score that the raced round had by now.
    pub fn rivalled_score(&self) -> Option<u32> {
        let progress =
            if self.mode.is_timed() { self.ticks } else { self.replay.shots.len() as u32 };
        let passed = self.pace.iter().rfind(|[at, _]| *at <= progress);
        self.pace.first().map(|_| passed.map_or(0, |[_, score]| *score))
    }

    /// Gives the event to emit. A match between friends earns no medal.
    pub fn finish(&mut self, terms: &Terms) -> GameEvent {
        let (score, seconds) = (self.score(), self.seconds());
        let medal = Medal::earned(score, terms.medals()).filter(|_| !self.with_friend);
        (self.replay.score, self.replay.medal, self.replay.seconds) = (score, medal, seconds);
        self.replay.revision = terms.revision;
        GameEvent::Round { challenge: self.replay.challenge.clone(), score, medal }
    }
}
