//! Text that shows for a while, and which event says what.

use crate::{
    event::{GameEvent, Void},
    ui::words::Words,
};
use fyrox::core::visitor::prelude::*;

/// Kept as a key, so that it follows a change of device or language while it shows.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Notice {
    key: String,
    /// Fills in the text's `{what}`.
    what: String,
    /// That is a person's name, which is never translated.
    is_name: bool,
    pub time_left: f32,
}

impl Notice {
    pub fn new(key: impl Into<String>, what: impl ToString, time_left: f32) -> Self {
        Self { key: key.into(), what: what.to_string(), is_name: false, time_left }
    }

    pub fn turn(name: &str, time: f32) -> Self {
        Self { is_name: true, ..Self::new("round.turn", name, time) }
    }

    /// `least_power` is that of the target's armour.
    pub fn void(void: Void, least_power: f32, time: f32) -> Self {
        match void {
            Void::TooWeak => Self::new("round.too_weak", (least_power * 100.0).round(), time),
            Void::WrongFace => Self::new("round.wrong_face", "", time),
        }
    }

    pub fn message(event: &GameEvent, is_in_round: bool, time: f32) -> Option<Self> {
        Some(match event {
            GameEvent::Refused { reason, .. } => {
                Self::new(format!("refusal.{}", reason.as_ref()), "", time)
            }
            GameEvent::Refill { quiver } => Self::new("hud.refilled", quiver, time),
            GameEvent::Pull { quiver } => Self::new("hud.pulled", quiver, time),
            GameEvent::Count { .. } | GameEvent::Start { .. } | GameEvent::Round { .. } => {
                Self::default()
            }
            GameEvent::Penalty { .. } => Self::new("round.spared", "", time / 2.0),
            GameEvent::Peg { peg } => Self::new("round.next_peg", peg, time),
            GameEvent::Found { .. } => Self::new("round.found", "", time),
            GameEvent::Winded => Self::new("round.winded", "", time / 2.0),
            GameEvent::Enter { title, .. } if !is_in_round => Self::new("hud.entered", title, time),
            GameEvent::Equip { item } => {
                Self::new(format!("item.{}_equipped", item.as_ref()), "", time)
            }
            GameEvent::Plant => Self::new("hud.planted", "", time),
            GameEvent::Taught if !is_in_round => Self::new("lesson.done", "", time * 2.0),
            // What was said is out of date once the player shoots or leaves.
            GameEvent::Shot { .. } | GameEvent::Travel { .. } | GameEvent::PickUp => {
                Self::default()
            }
            _ => return None,
        })
    }

    /// Ages it, and gives its text and opacity.
    pub fn advance(&mut self, dt: f32, words: &Words) -> (String, f32) {
        const FADE_TIME: f32 = 0.3;
        self.time_left = (self.time_left - dt).max(0.0);
        if self.time_left == 0.0 {
            return Default::default();
        }
        let what = if self.is_name { self.what.clone() } else { words.own(&self.what) };
        (words.say_with(&self.key, &[("what", &what)]), (self.time_left / FADE_TIME).min(1.0))
    }
}
