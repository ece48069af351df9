//! One archer's sight: the clicks that they have set, and the sway of their hands.

use crate::{
    Vec2,
    intent::{Action, Intent},
    sway::{self, Breath},
};
use fyrox_core::visitor::prelude::*;

/// Seconds before a held click repeats, and between repeats.
const FIRST_REPEAT: f32 = 0.35;
const NEXT_REPEAT: f32 = 0.04;
const MOST_CLICKS: i32 = 200;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct SightState {
    /// `[right, up]`.
    pub clicks: [i32; 2],
    pub breath: Breath,
    /// Degrees of sway that move the reticle, for a player who has asked that the view keep still.
    pub loose: Vec2,
    /// Degrees `[right, up]` by which the hands have wandered.
    pub sway: Vec2,
    reach: f32,
    repeat_in: f32,
}

impl SightState {
    /// Degrees `[right, up]` from the middle of the view to the way that a bolt leaves. `click` is
    /// in milliradians.
    pub fn offset(&self, click: f32) -> Vec2 {
        Vec2::from(self.clicks.map(|clicks| (clicks as f32 * click / 1000.0).to_degrees()))
            + self.loose
    }

    /// One tick of the sight's buttons. True if it moved.
    pub fn adjust(&mut self, intent: &Intent, dt: f32) -> bool {
        let is_fresh = Action::SIGHT.into_iter().any(|way| intent.pressed(way));
        self.repeat_in = (self.repeat_in - dt).max(0.0);
        if !is_fresh && self.repeat_in > 0.0 {
            return false;
        }
        self.repeat_in = if is_fresh { FIRST_REPEAT } else { NEXT_REPEAT };
        let [up, down, left, right] =
            Action::SIGHT.map(|way| i32::from(intent.pressed(way) || intent.held(way)));
        let moved = [self.clicks[0] + right - left, self.clicks[1] + up - down];
        let moved = moved.map(|clicks| clicks.clamp(-MOST_CLICKS, MOST_CLICKS));
        std::mem::replace(&mut self.clicks, moved) != moved
    }

    /// One tick towards a sway that is `reach` degrees wide. Gives where the hands now tend.
    pub fn wander(&mut self, reach: f32, seconds: f64, dt: f32) -> Vec2 {
        /// The share of the way to a new steadiness that the hands go in a second.
        const SETTLING: f32 = 6.0;
        self.reach += (reach - self.reach) * SETTLING * dt;
        if reach == 0.0 && self.reach < 1e-4 {
            self.reach = 0.0;
        }
        sway::figure(seconds) * self.reach
    }
}
