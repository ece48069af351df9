//! A replay being watched, and the viewer's controls.

use super::{Json, Mover};
use fyrox::core::visitor::prelude::*;
use rules::{
    archer::ArcherId,
    round::{Replay, Shot},
};
use strum_macros::AsRefStr;

/// Seconds to stay with a bolt that has landed.
const LINGER: f32 = 0.7;
const SPEEDS: [f32; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum Viewpoint {
    #[default]
    Outside,
    /// Behind each bolt, and outside between them.
    Bolt,
    Archer,
}

impl Viewpoint {
    pub fn next(self) -> Self {
        match self {
            Self::Outside => Self::Bolt,
            Self::Bolt => Self::Archer,
            Self::Archer => Self::Outside,
        }
    }
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Show {
    pub replay: Json<Replay>,
    pub movers: Vec<Mover>,
    pub seconds: f32,
    pub is_paused: bool,
    pub viewpoint: Viewpoint,
    /// Who stands in for each side.
    pub sides: Vec<ArcherId>,
    slowing: usize,
}

impl Show {
    pub fn new(replay: Replay, movers: Vec<Mover>, sides: Vec<ArcherId>) -> Self {
        // A gallery's bolts come too thick to follow each.
        let viewpoint = if replay.sets.is_some() { Viewpoint::Bolt } else { Viewpoint::Outside };
        Self { replay: Json(replay), movers, sides, viewpoint, ..Self::default() }
    }

    /// A second more than the round, to see the last bolt at rest.
    pub fn length(&self) -> f32 {
        self.replay.seconds + 1.0
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.slowing % SPEEDS.len()]
    }

    /// 0 while it is paused.
    pub fn speed_now(&self) -> f32 {
        if self.is_paused { 0.0 } else { self.speed() }
    }

    pub fn slow_down(&mut self) {
        self.slowing = (self.slowing + 1) % SPEEDS.len();
    }

    pub fn seek(&mut self, seconds: f32) {
        self.seconds = seconds.clamp(0.0, self.length());
    }

    /// At the end, it plays again.
    pub fn play_or_pause(&mut self) {
        self.is_paused ^= true;
        if self.seconds >= self.length() {
            (self.seconds, self.is_paused) = (0.0, false);
        }
    }

    pub fn advance(&mut self, dt: f32) {
        if !self.is_paused {
            self.seek(self.seconds + dt * self.speed());
            self.is_paused = self.seconds >= self.length();
        }
    }

    /// Of the side whose turn it is.
    pub fn score(&self) -> u32 {
        self.replay.score_at(self.turn(), self.seconds)
    }

    /// One side's next shot to leave.
    pub fn next_shot(&self, side: usize) -> Option<&Shot> {
        let shots = self.replay.shots.iter().filter(|shot| shot.side == side);
        shots
            .filter(|shot| shot.loosed_at() >= self.seconds)
            .min_by(|a, b| a.loosed_at().total_cmp(&b.loosed_at()))
    }

    /// The side whose eye the replay has: among friends, whoever has a bolt to land next,
    /// or has just seen one land.
    pub fn turn(&self) -> usize {
        let shots = &self.replay.shots;
        let next =
            shots.iter().find(|shot| shot.landed_at() + LINGER >= self.seconds).or(shots.last());
        next.filter(|_| self.replay.with_friend).map_or(0, |shot| shot.side)
    }

    /// The crossbow's power, and whether the scope was up.
    pub fn hands(&self) -> (f32, bool) {
        self.replay
            .eye
            .at(self.seconds)
            .map_or((0.0, false), |[.., power, scope]| (power, scope > 0.5))
    }

    /// The shot that the camera is riding behind.
    pub fn followed(&self) -> Option<&Shot> {
        let mut shots = self.replay.shots.iter().filter(|_| self.viewpoint == Viewpoint::Bolt);
        shots.find(|shot| (shot.loosed_at()..shot.landed_at() + LINGER).contains(&self.seconds))
    }
}
