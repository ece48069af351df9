//! Capturing the mouse for looking, and freeing it.

use crate::platform;
use fyrox::{
    core::visitor::prelude::*,
    window::{CursorGrabMode, Window},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
pub enum Pointer {
    #[default]
    Free,
    Locked,
    /// X11 cannot lock the pointer, only keep it in the window.
    Confined,
}

impl Pointer {
    /// Call on every tick: capturing fails while the window is not yet on screen.
    pub fn keep(&mut self, captured: bool, window: &Window) {
        if captured == (*self != Self::Free) {
            return;
        }
        let choices: &[_] = if captured {
            &[(Self::Locked, CursorGrabMode::Locked), (Self::Confined, CursorGrabMode::Confined)]
        } else {
            &[(Self::Free, CursorGrabMode::None)]
        };
        let granted = choices.iter().find(|(_, mode)| platform::grab_pointer(window, *mode));
        *self = granted.map_or(Self::Free, |(pointer, _)| *pointer);
    }

    /// Turns reported motion into the mouse's counts. X11 reports each raw motion once to the window
    /// that holds the pointer, and again to everyone.
    pub fn motion_scale(self) -> f32 {
        let is_doubled = cfg!(target_os = "linux") && self == Self::Confined;
        platform::motion_scale() * if is_doubled { 0.5 } else { 1.0 }
    }
}
