//! The round that is being played, and the replay that is being watched.
//!
//! ```text
//! Spotter -> Landed -> a mode -> Round -> Replay -> Records
//! ```

mod show;

pub use rules::json::Json;
pub use show::{Show, Viewpoint};

use crate::event::GameEvent;
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    scene::node::Node,
};
use rules::{
    archer::ArcherId,
    draw::Refusal,
    medal::{self, Medal},
    modes::{Bout, ModeKind, Verdict},
    round::{Replay, Shot, Terms},
    sets::POINTS_TO_WIN,
};
use std::ops::{Deref, DerefMut};

/// Beats in the countdown to a round.
pub const COUNT_FROM: u32 = 3;
/// Ticks in each beat: the first time, and for a retry, which must be under way within two seconds.
pub const FIRST_BEAT: u32 = 54;
pub const RETRY_BEAT: u32 = 28;
/// Seconds from the end of a round to its ceremony, to see the last bolt land.
const AFTERGLOW: f32 = 1.2;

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
    /// The ticks in a beat of the countdown, and those still to pass. Until then the round's own stand at 0.
    pub beat: u32,
    pub countdown: u32,
    /// The mode has been started.
    pub has_begun: bool,
    pub race: Option<Race>,
    /// In seconds, once it is over.
    pub ceremony_length: f32,
}

/// An earlier round, and the archer who stands in for it.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Race {
    pub ghost: ArcherId,
    pub replay: Json<Replay>,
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
        if self.countdown > 0 {
            return Some(Refusal::NotStarted);
        }
        let may_shoot = self.side_of(archer).is_some_and(|side| self.may_shoot(side));
        (!may_shoot).then_some(if self.is_over { Refusal::RoundOver } else { Refusal::Wait })
    }

    /// Records a shot that the mode has just judged.
    pub fn note(&mut self, shot: &Shot, Verdict { points, row }: Verdict) {
        (self.replay.score, self.replay.sets) = (self.bout.score, self.bout.sets.clone());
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

    /// The side that has won a match.
    pub fn winner(&self) -> Option<usize> {
        self.sets.iter().flatten().position(|points| *points >= POINTS_TO_WIN)
    }

    pub fn has_time_for_a_bow(&self) -> bool {
        self.countdown > COUNT_FROM * RETRY_BEAT
    }

    fn since_afterglow(&self) -> Option<f32> {
        Some(self.seconds() - self.replay.seconds - AFTERGLOW)
            .filter(|since| self.is_over && *since > 0.0)
    }

    /// Seconds since its ceremony began. The scene stays so behind the results.
    pub fn ceremony(&self) -> Option<f32> {
        self.since_afterglow().filter(|_| self.ceremony_length > 0.0)
    }

    /// Presses in its first moments were meant for the round.
    pub fn cut_ceremony_short(&mut self) {
        const DEAF: f32 = 0.4;
        if let Some(since) = self.ceremony().filter(|since| *since > DEAF) {
            self.ceremony_length = self.ceremony_length.min(since);
        }
    }

    pub fn are_results_due(&self) -> bool {
        self.since_afterglow().is_some_and(|since| since >= self.ceremony_length)
    }

    /// Gives the event to emit. A match between friends earns no medal.
    pub fn finish(&mut self, terms: &Terms) -> GameEvent {
        let (score, seconds) = (self.score(), self.seconds());
        let credited = medal::credited(score, self.sets.as_deref(), terms.medals());
        let medal = Medal::earned(credited, terms.medals()).filter(|_| !self.with_friend);
        self.ceremony_length = match medal {
            Some(Medal::Gold) => 4.2,
            Some(Medal::Silver) => 2.8,
            Some(Medal::Bronze) => 2.0,
            None if self.mode.has_two_sides => 2.4,
            None => 0.0,
        };
        (self.replay.score, self.replay.medal, self.replay.seconds) = (score, medal, seconds);
        self.replay.revision = terms.revision;
        GameEvent::Round { challenge: self.replay.challenge.clone(), score, medal }
    }
}
