//! Reads signals as moves of a menu's focus, and as presses. These keys cannot be rebound, so that
//! the menus always work.

use super::Signal;
use crate::settings::Control;
use fyrox::{
    event::{MouseButton, TouchPhase},
    gui::message::KeyCode,
};
use gilrs::Button;
use rules::Vec2;

/// Seconds before a held direction repeats, and between repeats.
const FIRST_REPEAT: f32 = 0.45;
const NEXT_REPEAT: f32 = 0.1;
const STICK_PUSH: f32 = 0.6;
const STICK_RETURN: f32 = 0.35;
/// A finger that has moved this many points has swiped, and presses nothing.
const SWIPE: f32 = 32.0;
/// Seconds between pages, or one flick of a touch pad would turn them all.
const WHEEL_REST: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    /// One step `[right, down]`.
    Move(Vec2),
    Confirm,
    Back,
    Point(Vec2),
    Click(Vec2),
    /// So many pages on.
    Turn(isize),
}

#[derive(Clone, Debug, Default)]
pub struct MenuKeys {
    cursor: Option<Vec2>,
    /// A window reports the cursor when it opens or lets it go, which points at nothing on purpose.
    has_cursor_moved: bool,
    stick_is_out: bool,
    /// The direction held, and the seconds until it repeats.
    held: Option<(Vec2, f32)>,
    /// A finger that was already down when the menu opened presses nothing as it lifts.
    finger: Option<(u64, Vec2)>,
    /// Notches of the wheel that have not yet turned a page, and the seconds until they may.
    wheel: (f32, f32),
}

impl MenuKeys {
    /// Call with every signal, so that the cursor is known when a menu opens.
    pub fn watch(&mut self, signal: Signal) {
        if let Signal::Cursor(at) = signal {
            self.has_cursor_moved = self.cursor.replace(at).is_some_and(|last| last != at);
        }
    }

    /// `tilt` is the walking stick's, and `scale` the pixels to a point.
    pub fn read(&mut self, signal: Signal, tilt: Vec2, scale: f32) -> Option<MenuInput> {
        match signal {
            Signal::Button { control, depth, .. } => self.button(control, depth > 0.0),
            Signal::Cursor(at) => self.has_cursor_moved.then_some(MenuInput::Point(at)),
            Signal::Touch { finger, phase: TouchPhase::Started, at } => {
                self.finger = Some((finger, at));
                Some(MenuInput::Point(at))
            }
            Signal::Touch { finger, phase: TouchPhase::Ended, at } => {
                let (_, start) = self.finger.take_if(|(down, _)| *down == finger)?;
                let moved = (at - start) / scale;
                Some(match moved.norm() < SWIPE {
                    true => MenuInput::Click(start),
                    false => MenuInput::Turn(-moved[moved.iamax()].signum() as isize),
                })
            }
            Signal::Wheel(notches) if self.wheel.1 <= 0.0 => {
                self.wheel.0 += notches;
                let step = Some(self.wheel.0).filter(|turned| turned.abs() >= 0.5)?.signum();
                self.wheel = (0.0, WHEEL_REST);
                Some(MenuInput::Turn(step as isize))
            }
            Signal::Tilt { .. } => self.stick(tilt),
            _ => None,
        }
    }

    fn button(&mut self, control: Control, is_down: bool) -> Option<MenuInput> {
        use {Control::*, KeyCode::*};
        let input = match control {
            Key(KeyW | ArrowUp) | Pad(Button::DPadUp) => MenuInput::Move(-Vec2::y()),
            Key(KeyS | ArrowDown) | Pad(Button::DPadDown) => MenuInput::Move(Vec2::y()),
            Key(KeyA | ArrowLeft) | Pad(Button::DPadLeft) => MenuInput::Move(-Vec2::x()),
            Key(KeyD | ArrowRight) | Pad(Button::DPadRight) => MenuInput::Move(Vec2::x()),
            Key(PageUp) | Pad(Button::LeftTrigger) => MenuInput::Turn(-1),
            Key(PageDown) | Pad(Button::RightTrigger) => MenuInput::Turn(1),
            Key(Enter | NumpadEnter | Space) | Pad(Button::South) => MenuInput::Confirm,
            Key(Escape) | Pad(Button::East | Button::Start) => MenuInput::Back,
            Mouse(MouseButton::Left) => MenuInput::Click(self.cursor.unwrap_or_default()),
            _ => return None,
        };
        match input {
            MenuInput::Move(way) if is_down => self.held = Some((way, FIRST_REPEAT)),
            // Rolling from one direction to the next lets go of the first last.
            MenuInput::Move(way) => _ = self.held.take_if(|(held, _)| *held == way),
            _ => self.held = None,
        }
        is_down.then_some(input)
    }

    fn stick(&mut self, tilt: Vec2) -> Option<MenuInput> {
        let is_out = tilt.norm() > if self.stick_is_out { STICK_RETURN } else { STICK_PUSH };
        if std::mem::replace(&mut self.stick_is_out, is_out) == is_out {
            return None;
        }
        let way = if tilt.x.abs() > tilt.y.abs() {
            Vec2::x() * tilt.x.signum()
        } else {
            Vec2::y() * -tilt.y.signum()
        };
        self.held = is_out.then_some((way, FIRST_REPEAT));
        is_out.then_some(MenuInput::Move(way))
    }

    pub fn repeat(&mut self, seconds: f32) -> Option<MenuInput> {
        self.wheel.1 -= seconds;
        let (way, wait) = self.held.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = NEXT_REPEAT;
            MenuInput::Move(*way)
        })
    }

    pub fn let_go(&mut self) {
        (self.held, self.finger) = (None, None);
    }
}
