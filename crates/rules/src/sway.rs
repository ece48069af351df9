//! The wander of a drawn crossbow's aim, and the held breath that steadies it.

use crate::Vec2;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

/// `[right, up]`, each within 1: a slow figure of eight that never quite repeats.
pub fn figure(seconds: f64) -> Vec2 {
    let wave = |pace: f64| (seconds * pace).sin() as f32;
    Vec2::new(0.75 * wave(1.3) + 0.25 * wave(3.1), 0.6 * wave(2.6) + 0.2 * wave(0.7))
}

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct BreathTuning {
    /// How long the breath can be held.
    #[reflect(display_name = "Hold Time (s)", min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub hold_time: f32,
    /// Time to get a whole breath back.
    #[reflect(display_name = "Recovery (s)", min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub recovery_time: f32,
    /// The sway while the breath is held.
    #[reflect(display_name = "Steadied (x)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub steadied: f32,
    /// The sway after it has run out, until it is all back.
    #[reflect(display_name = "Winded (x)", min_value = 1.0, max_value = 4.0, step = 0.1)]
    pub winded: f32,
}

impl Default for BreathTuning {
    fn default() -> Self {
        Self { hold_time: 4.0, recovery_time: 2.5, steadied: 0.1, winded: 1.6 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
pub enum Breathing {
    #[default]
    Easy,
    Held,
    Winded,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Breath {
    pub state: Breathing,
    /// From 0 to 1.
    pub spent: f32,
}

impl Breath {
    /// One tick. Gives the multiple of the sway that the hands tend to.
    pub fn step(&mut self, tuning: &BreathTuning, wants_to_hold: bool, dt: f32) -> f32 {
        self.state = match self.state {
            Breathing::Winded if self.spent > 0.0 || wants_to_hold => Breathing::Winded,
            _ if self.spent >= 1.0 => Breathing::Winded,
            _ if wants_to_hold => Breathing::Held,
            _ => Breathing::Easy,
        };
        let time =
            if self.state == Breathing::Held { tuning.hold_time } else { -tuning.recovery_time };
        self.spent = (self.spent + dt / time).clamp(0.0, 1.0);
        match self.state {
            Breathing::Held => tuning.steadied,
            Breathing::Winded if self.spent > 0.0 => tuning.winded,
            _ => 1.0,
        }
    }
}
