//! Turns the window's and the gamepad's events into one kind of signal.
//!
//! The engine's own `InputState` keeps only a tick's last mouse motion and confuses the buttons
//! on X11, so this reads the events itself.

use crate::settings::Control;
use fyrox::{
    event::{DeviceEvent, Event, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{Key, KeyCode, NamedKey, PhysicalKey},
    utils::translate_key_to_ui,
};
use gilrs::{Axis, Button};
use rules::Vec2;

/// As browsers report a wheel.
const PIXELS_IN_A_NOTCH: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Walk,
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// `depth` is 0 when up and 1 when down; a trigger gives all between.
    Button {
        control: Control,
        depth: f32,
        letter: Option<char>,
    },
    /// Raw mouse counts, `[right, down]`.
    Motion(Vec2),
    /// In pixels, as is a touch.
    Cursor(Vec2),
    /// Notches, downwards.
    Wheel(f32),
    /// `axis` is 0 for right and 1 for up.
    Tilt {
        stick: Stick,
        axis: usize,
        value: f32,
    },
    Touch {
        finger: u64,
        phase: TouchPhase,
        at: Vec2,
    },
    Unplugged,
}

/// Keys go by position, but for those that people move to suit themselves, and then expect to work.
fn key_code(position: PhysicalKey, meaning: &Key) -> Option<KeyCode> {
    match (position, meaning) {
        (_, Key::Named(NamedKey::Escape)) => Some(KeyCode::Escape),
        (_, Key::Named(NamedKey::Backspace)) => Some(KeyCode::Backspace),
        (PhysicalKey::Code(KeyCode::Escape), Key::Named(NamedKey::CapsLock)) => {
            Some(KeyCode::CapsLock)
        }
        (PhysicalKey::Code(KeyCode::CapsLock), Key::Named(NamedKey::Enter)) => Some(KeyCode::Enter),
        (PhysicalKey::Code(code), _) => Some(code),
        (PhysicalKey::Unidentified(_), _) => None,
    }
}

impl Signal {
    pub fn from_window(event: &Event<()>) -> Option<Self> {
        let button = |control, is_down: bool, letter| Self::Button {
            control,
            depth: is_down.into(),
            letter,
        };
        match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. } => {
                Some(Self::Motion(Vec2::new(delta.0 as f32, delta.1 as f32)))
            }
            Event::WindowEvent { event, .. } => match event {
                WindowEvent::MouseInput { state, button: which, .. } => {
                    Some(button(Control::Mouse(*which), state.is_pressed(), None))
                }
                WindowEvent::CursorMoved { position, .. } => {
                    Some(Self::Cursor(Vec2::new(position.x as f32, position.y as f32)))
                }
                WindowEvent::MouseWheel { delta, .. } => Some(Self::Wheel(match delta {
                    MouseScrollDelta::LineDelta(_, up) => -up,
                    MouseScrollDelta::PixelDelta(by) => -by.y as f32 / PIXELS_IN_A_NOTCH,
                })),
                WindowEvent::Touch(touch) => Some(Self::Touch {
                    finger: touch.id,
                    phase: touch.phase,
                    at: Vec2::new(touch.location.x as f32, touch.location.y as f32),
                }),
                // Synthetic presses are keys that went down in another window, such as Alt-Tab's.
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                    let code = key_code(event.physical_key, &event.logical_key)?;
                    let letter = if let Key::Character(text) = &event.logical_key {
                        text.chars().next()
                    } else {
                        None
                    };
                    Some(button(
                        Control::Key(translate_key_to_ui(code)),
                        event.state.is_pressed(),
                        letter,
                    ))
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub fn from_pad_button(button: Button, depth: f32) -> Self {
        Self::Button { control: Control::Pad(button), depth, letter: None }
    }

    pub fn from_pad_axis(axis: Axis, value: f32) -> Option<Self> {
        let (stick, axis) = match axis {
            Axis::LeftStickX => (Stick::Walk, 0),
            Axis::LeftStickY => (Stick::Walk, 1),
            Axis::RightStickX => (Stick::Look, 0),
            Axis::RightStickY => (Stick::Look, 1),
            _ => return None,
        };
        value.is_finite().then_some(Self::Tilt { stick, axis, value })
    }
}
