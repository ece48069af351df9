//! Decides when a jump starts, and when letting go cuts it short.

use crate::movement::MovementTuning;
use fyrox_core::visitor::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    None,
    Jump,
    /// The button was let go on the way up.
    Cut,
    /// A press in the air has waited for the ground too long.
    Lapsed,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Jumping {
    /// Seconds in the air since walking off an edge; `None` after a jump, which cannot be repeated.
    since_ground: Option<f32>,
    since_press: Option<f32>,
    is_cut: bool,
}

impl Jumping {
    pub fn step(
        &mut self,
        tuning: &MovementTuning,
        grounded: bool,
        pressed: bool,
        held: bool,
        dt: f32,
    ) -> Lift {
        self.since_ground =
            if grounded { Some(0.0) } else { self.since_ground.map(|time| time + dt) };
        self.since_press = if pressed { Some(0.0) } else { self.since_press.map(|time| time + dt) };
        // The ground is known a tick late, and half a tick more keeps rounding from taking one away.
        let slack = 1.5 * dt;
        let has_footing = self.since_ground.is_some_and(|time| time <= tuning.late_jump + slack);
        if self.since_press.take_if(|time| *time > tuning.early_jump + slack).is_some() {
            return Lift::Lapsed;
        }
        if self.since_press.is_some() && has_footing {
            *self = Self::default();
            return Lift::Jump;
        }
        self.is_cut = self.since_ground.is_none() && (self.is_cut || !held);
        if self.is_cut { Lift::Cut } else { Lift::None }
    }
}
