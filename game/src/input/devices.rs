//! Turns signals from keys, mouse, pad and touch into an [`Intent`].

use super::{Fingers, Signal, Stick};
use crate::settings::{Control, Device, Settings};
use fyrox::{core::visitor::prelude::*, event::TouchPhase};
use gilrs::Button;
use rules::{
    Vec2,
    intent::{Action, Intent},
    stick,
};
use strum::IntoEnumIterator;

/// A trigger goes down past the first and up under the second, so that it never chatters.
const PRESS_DEPTH: f32 = 0.4;
const RELEASE_DEPTH: f32 = 0.25;
/// The stick's share of its speed with the reticle on a target, if the player asks for that.
const SLOWING: f32 = 0.45;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Devices {
    pub intent: Intent,
    pub last_used: Device,
    /// The letter on each key that has been pressed. Windows tell of a layout in no other way.
    #[visit(skip)]
    pub letters: Vec<(Control, char)>,
    #[visit(skip)]
    pub fingers: Fingers,
    #[visit(skip)]
    down: Vec<Control>,
    /// The actions whose controls are down, which a toggle makes different from those held.
    #[visit(skip)]
    wanted: Vec<Action>,
    #[visit(skip)]
    sticks: [Vec2; 2],
}

impl Devices {
    /// Call with every signal, whether a menu or play gets it. Gives `None` for a button that
    /// has not changed, and otherwise makes its depth 0 or 1.
    pub fn note(&mut self, mut signal: Signal, settings: &Settings) -> Option<Signal> {
        /// Less than this, in counts, is a knock on the table.
        const MEANT_MOTION: f32 = 3.0;
        match &mut signal {
            Signal::Button { control, depth, letter } => {
                let was_down = self.down.contains(control);
                let is_down = *depth > if was_down { RELEASE_DEPTH } else { PRESS_DEPTH };
                self.down.retain(|other| other != control);
                self.down.extend(is_down.then_some(*control));
                if is_down && was_down || !is_down && !was_down && *depth > 0.0 {
                    return None;
                }
                *depth = is_down.into();
                if is_down {
                    self.last_used = control.device();
                    self.learn(*control, *letter);
                }
            }
            Signal::Tilt { stick, axis, value } => {
                self.sticks[*stick as usize][*axis] = *value;
                if self.tilt(*stick).norm() > settings.dead_zone.0 + 0.1 {
                    self.last_used = Device::Pad;
                }
            }
            Signal::Motion(counts) if counts.norm() >= MEANT_MOTION => {
                self.last_used = Device::Keyboard
            }
            Signal::Touch { .. } => self.last_used = Device::Touch,
            Signal::Unplugged => {
                self.sticks = Default::default();
                self.down.retain(|control| control.device() != Device::Pad);
            }
            Signal::Motion(_) | Signal::Cursor(_) | Signal::Wheel(_) => {}
        }
        Some(signal)
    }

    /// Only Latin letters: a digit's key gives other signs with Shift, and other scripts' keyboards
    /// print the Latin letter too.
    fn learn(&mut self, control: Control, letter: Option<char>) {
        if let Some(letter) = letter.filter(char::is_ascii_alphabetic) {
            self.letters.retain(|(known, _)| *known != control);
            self.letters.push((control, letter.to_ascii_uppercase()));
        }
    }

    /// Call with each noted signal that no menu takes. `scale` is the window's scale factor.
    pub fn play(&mut self, signal: Signal, scale: f32, settings: &Settings) {
        match signal {
            Signal::Motion(counts) => self.turn(counts * settings.mouse_sensitivity.0, settings),
            Signal::Button { control, depth, .. } => {
                // The pad has no buttons to spare, so with the scope up its d-pad clicks the sight.
                if let Some(action) = sight_action(control) {
                    let is_clicking = depth > 0.0 && self.intent.held(Action::Scope);
                    self.want(action, is_clicking, false);
                    if is_clicking {
                        return;
                    }
                }
                for action in settings.bindings.actions(control) {
                    let others = settings.bindings.of(action, control.device());
                    let is_down = depth > 0.0
                        || others
                            .iter()
                            .any(|other| *other != control && self.down.contains(other));
                    self.want(action, is_down, settings.toggles(action));
                }
            }
            Signal::Touch { finger, phase, at } => {
                let before: Vec<_> =
                    Action::iter().map(|action| self.fingers.holds(action)).collect();
                let drag = self.fingers.touch(finger, phase, at / scale);
                self.turn(drag * settings.touch_sensitivity.0, settings);
                for (action, was_held) in Action::iter().zip(before) {
                    if self.fingers.holds(action) != was_held {
                        // Both thumbs have other work, so the scope stays up by itself.
                        self.want(
                            action,
                            !was_held,
                            settings.toggles(action) || action == Action::Scope,
                        );
                        // A touch that the system takes away is no shot.
                        let is_lifted = action == Action::Draw && phase == TouchPhase::Ended;
                        if is_lifted && settings.fires_on_lift() && self.fingers.is_drawn {
                            self.intent.press(Action::Fire);
                            self.intent.release(Action::Fire);
                        }
                    }
                }
            }
            Signal::Tilt { .. } | Signal::Cursor(_) | Signal::Wheel(_) | Signal::Unplugged => {}
        }
    }

    fn want(&mut self, action: Action, is_down: bool, toggles: bool) {
        let is_new = is_down && !self.wanted.contains(&action);
        self.wanted.retain(|other| *other != action);
        self.wanted.extend(is_down.then_some(action));
        let is_held = if toggles { self.intent.held(action) != is_new } else { is_down };
        if is_held {
            self.intent.press(action)
        } else {
            self.intent.release(action)
        }
        if action == Action::Fire && is_new && !self.wanted.contains(&Action::Draw) {
            // Or a toggled draw would start on the next bolt.
            self.intent.release(Action::Draw);
        }
    }

    fn turn(&mut self, degrees: Vec2, settings: &Settings) {
        let sign = |inverted| if inverted { -1.0 } else { 1.0 };
        let signs = Vec2::new(sign(settings.invert_sideways), sign(settings.invert_vertical));
        let scoped =
            if self.intent.held(Action::Scope) { settings.scope_sensitivity.0 } else { 1.0 };
        self.intent.look += degrees.component_mul(&signs) * scoped;
    }

    /// Call once a frame of play, with its length in real seconds.
    pub fn advance(&mut self, seconds: f32, is_on_target: bool, settings: &Settings) {
        let look =
            stick::response(self.tilt(Stick::Look), settings.dead_zone.0, settings.stick_curve.0);
        let slowing = if is_on_target && settings.slow_on_target { SLOWING } else { 1.0 };
        self.turn(
            Vec2::new(look.x, -look.y) * (settings.stick_speed.0 * slowing * seconds),
            settings,
        );
    }

    pub fn tilt(&self, stick: Stick) -> Vec2 {
        self.sticks[stick as usize]
    }

    pub fn take_intent(&mut self, settings: &Settings) -> Intent {
        self.intent.stick = stick::response(self.tilt(Stick::Walk), settings.dead_zone.0, 1.0)
            + self.fingers.walk();
        self.intent.take()
    }

    /// For when the window has turned under them, so that their next moves would be leaps.
    pub fn cancel_touches(&mut self, settings: &Settings) {
        for finger in self.fingers.ids() {
            self.play(
                Signal::Touch { finger, phase: TouchPhase::Cancelled, at: Vec2::zeros() },
                1.0,
                settings,
            );
        }
    }

    /// For when the releases will go to a menu or another window.
    pub fn let_go(&mut self) {
        self.intent = Intent::default();
        self.wanted.clear();
        self.down.retain(|control| control.device() == Device::Pad);
        self.fingers.lift_all();
    }
}

fn sight_action(control: Control) -> Option<Action> {
    let ways = [Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight];
    ways.into_iter().position(|way| control == Control::Pad(way)).map(|way| Action::SIGHT[way])
}
