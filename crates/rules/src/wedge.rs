//! Notices a player who is held up by something that they cannot stand on, as between two slopes.

use crate::Vec3;
use fyrox_core::visitor::prelude::*;

/// A player who stays within this many metres of one height is not falling.
const STILL: f32 = 0.05;
/// After this many jumps that all end in a wedge, the next leads out.
const MOST_JUMPS: u32 = 2;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Wedge {
    /// Where the player last stood.
    pub footing: Vec3,
    height: f32,
    still_for: f32,
    pub is_wedged: bool,
    jumps: u32,
}

impl Wedge {
    pub fn step(&mut self, feet: Vec3, is_standing: bool, gravity: f32, dt: f32) {
        if is_standing {
            *self = Self { footing: feet, height: feet.y, ..Self::default() };
        } else if (feet.y - self.height).abs() > STILL {
            (self.height, self.still_for, self.is_wedged) = (feet.y, 0.0, false);
        } else {
            self.still_for += dt;
            // Longer than the top of a jump can last.
            self.is_wedged = self.still_for > 2.0 * (4.0 * STILL / gravity).sqrt();
        }
    }

    /// Call for each jump. True if jumping has been shown not to help.
    pub fn is_hopeless(&mut self) -> bool {
        self.jumps += u32::from(std::mem::take(&mut self.is_wedged));
        self.still_for = 0.0;
        self.jumps > MOST_JUMPS
    }
}
