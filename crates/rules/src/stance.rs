//! How a figure turns to follow its archer: the feet stay planted until the waist can twist no further.

use crate::{Vec3, acting::Act, view::View};
use fyrox_core::visitor::prelude::*;

/// In degrees.
const MOST_TWIST: f32 = 50.0;
const MOST_GLANCE: f32 = 68.0;
/// In degrees a second.
const TURN_SPEED: f32 = 300.0;
/// In m/s. Slower is standing, and faster is being put somewhere else.
const WALKING: std::ops::Range<f32> = 0.3..20.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Stance {
    feet: Vec3,
    /// The way that the feet point.
    pub yaw: f32,
    /// In m/s along that way, so less than nothing for walking backwards.
    pub pace: f32,
    pub is_turning: bool,
    /// From the feet.
    pub chest: View,
    /// Yaw from the chest.
    pub head: f32,
}

/// The short way round, in degrees.
fn turn_between(from: f32, to: f32) -> f32 {
    View { yaw: to - from, pitch: 0.0 }.limited(0.0).yaw
}

impl Stance {
    pub fn new(feet: Vec3, yaw: f32) -> Self {
        Self { feet, yaw, ..Self::default() }
    }

    /// One tick, of a replay that runs at `speed` or of play at 1.
    pub fn follow(&mut self, feet: Vec3, view: View, dt: f32, speed: f32) {
        let moved = feet - std::mem::replace(&mut self.feet, feet);
        let pace = moved.xz().norm() / dt;
        if pace >= WALKING.end {
            self.yaw = view.yaw;
        }
        if speed == 0.0 {
            return;
        }
        if WALKING.contains(&(pace / speed)) {
            // The feet point exactly along the path, or they would slide. They go backwards only
            // when that is clearly nearer the view, so that a sideways walk does not flicker.
            let heading = View::along(moved).yaw;
            let limit = if self.pace < 0.0 { 80.0 } else { 100.0 };
            let is_backwards = turn_between(heading, view.yaw).abs() > limit;
            let wanted = if is_backwards { heading + 180.0 } else { heading };
            let most = 3.0 * TURN_SPEED * dt;
            self.yaw += turn_between(self.yaw, wanted).clamp(-most, most);
            (self.pace, self.is_turning) = (if is_backwards { -pace } else { pace }, false);
            return;
        }
        let behind = turn_between(self.yaw, view.yaw);
        self.pace = 0.0;
        self.is_turning = behind.abs() > if self.is_turning { 1.0 } else { MOST_TWIST };
        if self.is_turning {
            self.yaw += behind.clamp(-TURN_SPEED * dt, TURN_SPEED * dt);
        }
    }

    /// Aims the chest along `view`, or between shots turns it and the head towards the yaw `glance`.
    pub fn twist(&mut self, act: Act, view: View, glance: Option<f32>, dt: f32) {
        let aim = turn_between(self.yaw, view.yaw).clamp(-MOST_TWIST, MOST_TWIST);
        let (chest, head, rate) = match (act, glance) {
            (Act::Aim | Act::Shoot, _) => (View { yaw: aim, pitch: view.pitch }, 0.0, 20.0),
            (Act::Idle | Act::Cheer | Act::Clap | Act::Slump, Some(glance)) => {
                let wanted = turn_between(self.yaw, glance);
                let chest = wanted.clamp(-MOST_TWIST, MOST_TWIST);
                let head = (wanted - chest).clamp(-MOST_GLANCE, MOST_GLANCE);
                (View { yaw: chest, pitch: 0.0 }, head, 6.0)
            }
            _ => (View { yaw: aim, pitch: view.pitch / 3.0 }, 0.0, 10.0),
        };
        let share = (rate * dt).min(1.0);
        self.chest.yaw += (chest.yaw - self.chest.yaw) * share;
        self.chest.pitch += (chest.pitch - self.chest.pitch) * share;
        self.head += (head - self.head) * share;
    }
}
