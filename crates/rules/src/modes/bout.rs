//! What passes between a mode and whoever runs it.

use crate::{TICK, json::Json, round::Standing};
use fyrox_core::visitor::prelude::*;

/// Friends at one machine, in a mode with sides.
pub const MOST_SIDES: usize = 4;

/// What the rest of the game needs to know of a mode.
#[derive(Clone, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct ModeKind {
    /// In replays, the event log, and the keys of its text.
    pub name: String,
    /// In seconds, for a mode that is played against the clock.
    pub time_limit: Option<f32>,
    /// Only the first target under each firing area counts.
    pub has_one_target: bool,
    /// A rival shoots for a second side, or friends for one each.
    pub has_two_sides: bool,
}

impl ModeKind {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn is_timed(&self) -> bool {
        self.time_limit.is_some()
    }
}

/// A round as its mode sees it. The mode reads the first four fields, and sets the others.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Bout {
    pub ticks: u32,
    /// How many firing areas the challenge has.
    pub pegs: usize,
    pub with_friend: bool,
    /// In a mode with sides: two, or as many as there are friends.
    pub side_count: usize,
    /// The firing area to shoot from, counted from 0.
    pub peg: usize,
    /// How many more each side may loose just now. `None` is as many as there is time for.
    pub bolts: [Option<u32>; MOST_SIDES],
    /// The side that holds the crossbow, when friends share one.
    pub turn: usize,
    /// Each hit's points are multiplied by this before the mode hears of them.
    pub multiplier: u32,
    pub score: u32,
    /// A match's set points, the player's first.
    pub sets: Option<Vec<u32>>,
    /// The round may be decided by the bolts that are to come. The music follows this.
    pub is_tense: bool,
    pub standing: Json<Standing>,
    pub is_over: bool,
    /// Announced, and cleared, after each call to the mode.
    #[visit(skip)]
    pub calls: Vec<Call>,
}

impl Bout {
    /// `people` take turns at one crossbow.
    pub fn new(pegs: usize, people: usize) -> Self {
        let (with_friend, side_count) = (people > 1, people.clamp(2, MOST_SIDES));
        Self { pegs, with_friend, side_count, multiplier: 1, ..Self::default() }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// For whoever holds the crossbow.
    pub fn bolts_left(&self) -> Option<u32> {
        self.bolts[self.turn]
    }

    pub fn may_shoot(&self, side: usize) -> bool {
        !self.is_over && self.bolts[side] != Some(0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    pub side: usize,
    pub points: u32,
    /// Metres from the middle of the face that it met or passed.
    pub from_middle: Option<f32>,
    /// It hit a target that should have been spared.
    pub is_spared: bool,
    /// Seconds into the round.
    pub loosed_at: f32,
}

/// How a bolt goes on the score card.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    pub points: i32,
    /// Counted from 0.
    pub row: u32,
}

/// Something for the HUD and the sounds to announce. Each becomes the game event of its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Streak {
        multiplier: u32,
    },
    Penalty {
        points: u32,
    },
    Set {
        points: Vec<u32>,
    },
    Turn {
        side: usize,
    },
    Peg {
        peg: usize,
    },
    /// For each of the last ten.
    LastSeconds {
        left: u32,
    },
    /// The set that begins may end the match.
    MatchPoint,
    /// The bolt that this side has just loosed may settle the round, and they have no other to shoot.
    Decider {
        side: usize,
    },
}
