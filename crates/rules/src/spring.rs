//! A damped spring about zero, for motion that is only for show.

use crate::Vec3;
use fyrox_core::visitor::prelude::*;
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct Spring {
    pub offset: Vec3,
    pub velocity: Vec3,
}

impl Spring {
    /// `damping` is below 1, where it would no longer swing. Exact, so no `dt` makes it unstable.
    pub fn advance(&mut self, hertz: f32, damping: f32, dt: f32) {
        let decay = damping * hertz * TAU;
        let pace = hertz * TAU * (1.0 - damping * damping).sqrt();
        let ((sin, cos), left) = ((pace * dt).sin_cos(), (-decay * dt).exp());
        let swing = (self.velocity + self.offset * decay) / pace;
        let offset = (self.offset * cos + swing * sin) * left;
        self.velocity = (swing * cos - self.offset * sin) * (pace * left) - offset * decay;
        self.offset = offset;
    }
}

/// Eases a share from 0 to 1 in and out.
pub fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
