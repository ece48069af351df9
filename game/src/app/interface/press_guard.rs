//! Keeps a press that was meant for the last screen from landing on a new one.

use crate::{
    input::Signal,
    settings::{Control, Settings},
};
use fyrox::event::{MouseButton, TouchPhase};
use rules::{Vec2, intent::Action};

/// Seconds to notice a screen that came up by itself, and of quiet that show the shooting has stopped.
const NOTICING: f32 = 1.0;
const QUIET: f32 = 0.6;
/// The most seconds, and units of the layout, between the clicks of a double click.
const DOUBLE_CLICK: (f32, f32) = (0.35, 24.0);

#[derive(Clone, Debug, Default)]
pub struct PressGuard {
    /// Seconds for which the controls of play still do nothing.
    deaf_for: f32,
    /// The click that changed the screen, and the seconds since.
    last_click: Option<(Vec2, f32)>,
}

impl PressGuard {
    /// A screen has come up unasked, as the results do.
    pub fn surprise(&mut self) {
        self.deaf_for = NOTICING;
    }

    pub fn note_click_that_changed_the_screen(&mut self, at: Vec2) {
        self.last_click = Some((at, 0.0));
    }

    /// A double tap's second touch begins in time, and is not over until later.
    pub fn is_second_touch(&self, signal: Signal, scale: f32) -> bool {
        matches!(signal, Signal::Touch { phase: TouchPhase::Started, at, .. } if self.is_second_click(at, scale))
    }

    pub fn advance(&mut self, seconds: f32) {
        self.deaf_for = (self.deaf_for - seconds).max(0.0);
        self.last_click = self.last_click.map(|(at, since)| (at, since + seconds));
    }

    /// Enter, Esc and retry are never part of shooting, and always pass.
    pub fn is_shooting(&mut self, signal: Signal, settings: &Settings) -> bool {
        let is_of_play = |control| {
            let mut actions = settings.bindings.actions(control);
            actions.any(|action| {
                !matches!(
                    action,
                    Action::Pause
                        | Action::Retry
                        | Action::Forward
                        | Action::Back
                        | Action::Left
                        | Action::Right
                )
            })
        };
        let is_meant_for_play = self.deaf_for > 0.0
            && match signal {
                Signal::Button { control: Control::Mouse(MouseButton::Left), .. } => true,
                Signal::Button { control, .. } => is_of_play(control),
                Signal::Touch { phase, .. } => phase != TouchPhase::Moved,
                _ => false,
            };
        if is_meant_for_play {
            self.deaf_for = self.deaf_for.max(QUIET);
        }
        is_meant_for_play
    }

    /// `scale` is the pixels to a unit.
    pub fn is_second_click(&self, at: Vec2, scale: f32) -> bool {
        let (soonest, nearest) = DOUBLE_CLICK;
        self.last_click
            .is_some_and(|(first, since)| since < soonest && (at - first).norm() < nearest * scale)
    }
}
