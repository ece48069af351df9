//! Drawing, holding and shooting. These rules own the timing, and the animation follows.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::Serialize;
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct DrawTuning {
    /// Time to draw from slack to full power.
    #[reflect(display_name = "Draw Time (s)", min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub draw_time: f32,
    /// A bolt's speed from the least draw.
    #[reflect(display_name = "Least Speed (m/s)", min_value = 1.0, max_value = 150.0, step = 1.0)]
    pub least_speed: f32,
    /// A bolt's speed from a full draw.
    #[reflect(display_name = "Full Speed (m/s)", min_value = 1.0, max_value = 150.0, step = 1.0)]
    pub full_speed: f32,
    /// Time for the string to settle after a shot. A fresh press of draw cuts it short.
    #[reflect(display_name = "Recovery (s)", min_value = 0.05, max_value = 0.9, step = 0.05)]
    pub recovery_time: f32,
    /// In a round, the least time from one shot to the next. The string may be drawn meanwhile.
    #[reflect(display_name = "Lay Time (s)", min_value = 0.67, max_value = 5.0, step = 0.01)]
    pub lay_time: f32,
}

impl Default for DrawTuning {
    fn default() -> Self {
        Self {
            draw_time: 2.0,
            least_speed: 20.0,
            full_speed: 60.0,
            recovery_time: 0.4,
            lay_time: 0.67,
        }
    }
}

impl DrawTuning {
    pub fn speed(&self, power: f32) -> f32 {
        self.least_speed + (self.full_speed - self.least_speed) * power
    }
}

/// The lower-case names are also the rule parameters of the crossbow's state machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Serialize, AsRefStr, EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    #[default]
    Idle,
    Drawing,
    Holding,
    Shooting,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, AsRefStr, EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    OutsideRange,
    QuiverEmpty,
    NotDrawn,
    EmptySlot,
    NothingNear,
    NoRoom,
    OutOfSight,
    InTheAir,
    /// The crossbow may be drawn, and not yet fired.
    Wait,
    /// The same, in the countdown to a round.
    NotStarted,
    OffThePeg,
    RoundOver,
    InARound,
    NoRound,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Buttons {
    pub draw_pressed: bool,
    pub draw_held: bool,
    pub fire_pressed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Began { power: f32 },
    Held { power: f32 },
    Fired { power: f32 },
    DrawRefused(Refusal),
    FireRefused(Refusal),
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Draw {
    phase: Phase,
    /// 0 to 1. While shooting it keeps the shot's power, so that the release starts from there.
    tension: f32,
    recovery_left: f32,
    laying_left: f32,
    /// Fire was pressed while the bolt was being laid.
    is_fire_kept: bool,
}

impl Draw {
    /// Held at this power, for a replay.
    pub fn posed(power: f32) -> Self {
        let phase = if power > 0.0 { Phase::Holding } else { Phase::Idle };
        Self { phase, tension: power.clamp(0.0, 1.0), ..Self::default() }
    }

    /// Call after a shot in a round. No bolt leaves until the next has been laid.
    pub fn lay(&mut self, tuning: &DrawTuning) {
        self.laying_left = tuning.lay_time;
    }

    pub fn is_laying(&self) -> bool {
        self.laying_left > 0.0
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tension(&self) -> f32 {
        self.tension
    }

    /// The power that a bolt fired now would have.
    pub fn power(&self) -> f32 {
        if self.is_drawn() { self.tension } else { 0.0 }
    }

    fn is_drawn(&self) -> bool {
        matches!(self.phase, Phase::Drawing | Phase::Holding)
    }

    /// One tick. `barred` is a reason why the crossbow cannot be used at all just now.
    pub fn step(
        &mut self,
        tuning: &DrawTuning,
        buttons: Buttons,
        barred: Option<Refusal>,
        dt: f32,
    ) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        self.laying_left = (self.laying_left - dt).max(0.0);
        // Fire comes first, so that a shot has the power that the player saw.
        if std::mem::take(&mut self.is_fire_kept) || buttons.fire_pressed {
            match barred.or((!self.is_drawn()).then_some(Refusal::NotDrawn)) {
                Some(reason) => outcomes.push(Outcome::FireRefused(reason)),
                None if self.is_laying() => self.is_fire_kept = true,
                None => {
                    self.phase = Phase::Shooting;
                    self.recovery_left = tuning.recovery_time;
                    return vec![Outcome::Fired { power: self.tension }];
                }
            }
        }
        let barred = barred.filter(|reason| !matches!(reason, Refusal::Wait | Refusal::NotStarted));
        if self.phase == Phase::Shooting {
            self.recovery_left -= dt;
            if self.recovery_left > 0.0 && !buttons.draw_pressed {
                return outcomes;
            }
            *self = Self { laying_left: self.laying_left, ..Self::default() };
        }
        if buttons.draw_pressed {
            outcomes.extend(barred.map(Outcome::DrawRefused));
        }
        if (buttons.draw_held || buttons.draw_pressed) && barred.is_none() {
            if self.phase != Phase::Drawing {
                self.phase = Phase::Drawing;
                outcomes.push(Outcome::Began { power: self.tension });
            }
            self.tension += dt / tuning.draw_time;
            // Rounding would leave the sum of a whole draw's ticks just short of 1.
            if self.tension > 0.9999 {
                self.tension = 1.0;
            }
        } else if self.phase == Phase::Drawing {
            self.phase = Phase::Holding;
            outcomes.push(Outcome::Held { power: self.tension });
        }
        outcomes
    }
}
