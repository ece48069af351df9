//! Keys and mouse events in, an [`Intent`] out.
//!
//! The engine's own `InputState` keeps only a tick's last mouse motion and confuses the buttons
//! on X11, so this reads the events itself.

use super::{Action, Intent};
use crate::rules::Vec2;
use fyrox::{
    core::visitor::prelude::*,
    event::{DeviceEvent, Event, MouseButton, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

#[derive(Clone, Copy, PartialEq)]
enum Control {
    /// A key by its position, so that WASD is the same four keys on every layout.
    Key(KeyCode),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Do(Action),
    Forward,
    Back,
    Left,
    Right,
}

use {Control::*, Meaning::*};

const BINDINGS: [(Control, Meaning); 26] = [
    (Key(KeyCode::KeyW), Forward),
    (Key(KeyCode::KeyS), Back),
    (Key(KeyCode::KeyA), Left),
    (Key(KeyCode::KeyD), Right),
    (Key(KeyCode::ArrowUp), Forward),
    (Key(KeyCode::ArrowDown), Back),
    (Key(KeyCode::ArrowLeft), Left),
    (Key(KeyCode::ArrowRight), Right),
    (Key(KeyCode::Space), Do(Action::Jump)),
    (Mouse(MouseButton::Left), Do(Action::Draw)),
    (Mouse(MouseButton::Right), Do(Action::Fire)),
    (Mouse(MouseButton::Middle), Do(Action::Scope)),
    (Key(KeyCode::ShiftLeft), Do(Action::Scope)),
    (Key(KeyCode::ShiftRight), Do(Action::Scope)),
    (Key(KeyCode::KeyL), Do(Action::Refill)),
    (Key(KeyCode::KeyT), Do(Action::NextSky)),
    (Key(KeyCode::Escape), Do(Action::Pause)),
    (Key(KeyCode::Digit1), Do(Action::Slot1)),
    (Key(KeyCode::Digit2), Do(Action::Slot2)),
    (Key(KeyCode::Digit3), Do(Action::Slot3)),
    (Key(KeyCode::Digit4), Do(Action::Slot4)),
    (Key(KeyCode::Digit5), Do(Action::Slot5)),
    (Key(KeyCode::Digit6), Do(Action::Slot6)),
    (Key(KeyCode::Digit7), Do(Action::Slot7)),
    (Key(KeyCode::Digit8), Do(Action::Slot8)),
    (Key(KeyCode::Digit9), Do(Action::Slot9)),
];

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct KeyboardAndMouse {
    /// Which of the bindings are down. Two may share a meaning, which lasts until both are up.
    down: [bool; BINDINGS.len()],
    intent: Intent,
}

impl KeyboardAndMouse {
    pub fn handle(&mut self, event: &Event<()>) {
        match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. } => {
                self.intent.look += Vec2::new(delta.0 as f32, delta.1 as f32);
            }
            Event::WindowEvent { event, .. } => match event {
                WindowEvent::MouseInput { state, button, .. } => {
                    self.set(Mouse(*button), state.is_pressed());
                }
                // Synthetic presses are keys that went down in another window, such as Alt-Tab's.
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                    if let PhysicalKey::Code(code) = event.physical_key {
                        self.set(Key(code), event.state.is_pressed());
                    }
                }
                // Releases will go to the other window.
                WindowEvent::Focused(false) => *self = Self::default(),
                _ => {}
            },
            _ => {}
        }
    }

    pub fn take_intent(&mut self) -> Intent {
        let axis = |more, less| f32::from(self.is_down(more)) - f32::from(self.is_down(less));
        self.intent.walk = Vec2::new(axis(Right, Left), axis(Forward, Back));
        self.intent.take()
    }

    /// The mouse's motion alone, for a frame that falls between two ticks.
    pub fn take_look(&mut self) -> Vec2 {
        std::mem::take(&mut self.intent.look)
    }

    fn set(&mut self, control: Control, down: bool) {
        let Some(index) = BINDINGS.iter().position(|(bound, _)| *bound == control) else {
            return;
        };
        self.down[index] = down;
        if let (_, meaning @ Do(action)) = BINDINGS[index] {
            if self.is_down(meaning) {
                self.intent.press(action);
            } else {
                self.intent.release(action);
            }
        }
    }

    fn is_down(&self, meaning: Meaning) -> bool {
        BINDINGS.iter().zip(self.down).any(|((_, bound), down)| down && *bound == meaning)
    }
}
