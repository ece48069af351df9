//! What an archer's figure does, from what the archer does. It is for show, and changes no rule.

use fyrox_core::visitor::prelude::*;
use strum_macros::{AsRefStr, EnumIter};

/// The lower-case names are also the rule parameters of the figure's state machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Act {
    #[default]
    Idle,
    Walk,
    /// Turning on the spot.
    Step,
    Span,
    Aim,
    Shoot,
    Watch,
    Cheer,
    Slump,
    Bow,
    Clap,
}

impl Act {
    /// Seconds until its clip is nearly over; `None` for one that loops.
    fn length(self) -> Option<f32> {
        match self {
            Self::Shoot => Some(0.3),
            Self::Cheer | Self::Clap => Some(1.3),
            Self::Slump => Some(1.5),
            Self::Bow => Some(1.9),
            _ => None,
        }
    }

    /// What an archer makes of their own bolt. In a match, `others` is the bolt that it answers.
    pub fn after_bolt(own: u32, others: Option<u32>) -> Option<Self> {
        match others {
            _ if own == 0 => Some(Self::Slump),
            Some(others) if own > others || own >= 10 => Some(Self::Cheer),
            Some(10..) if own >= 7 => Some(Self::Clap),
            Some(others) => (own + 3 <= others).then_some(Self::Slump),
            None => (own >= 10).then_some(Self::Cheer),
        }
    }

    /// What one side makes of a set, from everyone's set points before and after it.
    pub fn after_set(side: usize, before: &[u32], after: &[u32]) -> Self {
        let has_gained = |side: &usize| after.get(*side) > before.get(*side).or(Some(&0));
        match (has_gained(&side), (0..after.len()).filter(has_gained).count()) {
            (true, 1) => Self::Cheer,
            (true, _) | (false, 0) => Self::Clap,
            (false, _) => Self::Slump,
        }
    }
}

/// What the archer is doing on this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Doing {
    pub is_walking: bool,
    pub is_turning: bool,
    pub power: f32,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Actor {
    /// An act that plays once, and the seconds that it has left.
    gesture: Option<Act>,
    gesture_left: f32,
    /// The gesture that waits for the shot's recoil, or for the feet to stop.
    next: Option<Act>,
    watching_left: f32,
    /// Seconds since the string last moved back. A replay's power moves in steps.
    still_for: f32,
    power: f32,
}

impl Actor {
    pub fn loosed(&mut self) {
        /// A bolt that is lost to sight is watched for this many seconds.
        const PATIENCE: f32 = 4.0;
        (self.gesture, self.next, self.watching_left) = (None, Some(Act::Shoot), PATIENCE);
    }

    pub fn landed(&mut self, reaction: Option<Act>) {
        /// Seconds to take in where it went.
        const LINGER: f32 = 0.5;
        self.watching_left = self.watching_left.min(LINGER);
        self.next = reaction.or(self.next);
    }

    /// In place of any other gesture that waits.
    pub fn perform(&mut self, gesture: Act) {
        self.next = Some(gesture);
    }

    pub fn is_free(&self) -> bool {
        self.gesture.is_none() && self.next.is_none()
    }

    /// One tick. Feet come first, since no other clip moves them.
    pub fn step(&mut self, Doing { is_walking, is_turning, power }: Doing, dt: f32) -> Act {
        const SETTLING: f32 = 0.12;
        let before = std::mem::replace(&mut self.power, power);
        self.still_for = if power > before { 0.0 } else { self.still_for + dt };
        self.watching_left -= dt;
        self.gesture_left -= dt;
        self.gesture.take_if(|_| self.gesture_left <= 0.0);
        let is_shooting = [self.gesture, self.next].contains(&Some(Act::Shoot));
        if is_walking || is_turning && !is_shooting {
            self.gesture = None;
            self.next.take_if(|_| is_walking);
            return if is_walking { Act::Walk } else { Act::Step };
        }
        if power > 0.0 && !is_shooting {
            (self.gesture, self.next) = (None, None);
            return if self.still_for < SETTLING { Act::Span } else { Act::Aim };
        }
        if self.gesture.is_none() && self.next.is_some() {
            self.gesture = self.next.take();
            self.gesture_left = self.gesture.and_then(Act::length).unwrap_or(0.0);
        }
        self.gesture.unwrap_or(if self.watching_left > 0.0 { Act::Watch } else { Act::Idle })
    }
}
