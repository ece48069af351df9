//! Reads gamepads through gilrs, and makes them rumble.

use super::Signal;
use crate::event::GameEvent;
use fyrox::core::log::Log;
use gilrs::{
    EventType, Filter, GamepadId, Gilrs, GilrsBuilder,
    ev::filter::axis_dpad_to_button,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// From 0 to 1.
    pub strength: f32,
    pub milliseconds: u32,
}

impl Rumble {
    pub fn of(event: &GameEvent) -> Option<Self> {
        let (strength, milliseconds) = match event {
            GameEvent::Shot { power, .. } => (0.35 + 0.55 * power, 120),
            GameEvent::Hit(hit) if hit.counted => (0.4, 80),
            GameEvent::Hold { .. } | GameEvent::Land | GameEvent::Refused { .. } => (0.25, 60),
            _ => return None,
        };
        Some(Self { strength, milliseconds })
    }
}

/// A copy, as after a hot reload, starts closed.
#[derive(Default)]
pub struct Pads {
    gilrs: Option<Gilrs>,
    /// The last pad to be pressed or pushed firmly.
    in_use: Option<GamepadId>,
    /// For each control that is off its rest, the pad that holds it and the signal that lets it go.
    held: Vec<(GamepadId, Signal)>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// gilrs drives a pad's motors on these systems only.
    pub const CAN_RUMBLE: bool = cfg!(any(target_os = "linux", target_os = "windows"));

    pub fn open() -> Self {
        // Its own dead zone would come on top of ours. `poll` updates its state, after the filter.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        let gilrs =
            gilrs.inspect_err(|error| Log::warn(format!("Gamepads will not work: {error}"))).ok();
        Self { gilrs, ..Self::default() }
    }

    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)
        {
            // The filter releases only those of a hat's directions that gilrs knows to be down.
            gilrs.update(&event);
            let button = |button| move |depth| Some(Signal::from_pad_button(button, depth));
            let pad = event.id;
            let signal = match event.event {
                // A d-pad's depths mislead: a hat's new direction comes before the old one's
                // release, and a d-pad made of axes rests half down.
                EventType::ButtonPressed(way, _) if way.is_dpad() => {
                    self.moved(pad, 1.0, button(way))
                }
                EventType::ButtonReleased(way, _) if way.is_dpad() => {
                    self.moved(pad, 0.0, button(way))
                }
                EventType::ButtonChanged(which, depth, _) if !which.is_dpad() => {
                    self.moved(pad, depth, button(which))
                }
                EventType::AxisChanged(axis, value, _) => {
                    self.moved(pad, value, |value| Signal::from_pad_axis(axis, value))
                }
                EventType::Disconnected => {
                    // Its releases will never come.
                    let held = self.held.extract_if(.., |(holder, _)| *holder == pad);
                    signals.extend(held.map(|(_, at_rest)| at_rest));
                    self.in_use.take_if(|in_use| *in_use == pad);
                    self.in_use.is_none().then_some(Signal::Unplugged)
                }
                _ => None,
            };
            signals.extend(signal);
        }
        signals
    }

    /// `signal` gives the control's signal for any value. A spare pad's drift gives none.
    fn moved(
        &mut self,
        pad: GamepadId,
        value: f32,
        signal: impl Fn(f32) -> Option<Signal>,
    ) -> Option<Signal> {
        /// More than this is a hand, not drift.
        const MEANT: f32 = 0.4;
        let (moved, at_rest) = (signal(value)?, signal(0.0)?);
        if value.abs() > MEANT {
            self.in_use = Some(pad);
        }
        let is_spare = self.in_use.is_some_and(|in_use| in_use != pad);
        if is_spare && !self.held.contains(&(pad, at_rest)) {
            return None;
        }
        self.held.retain(|(_, other)| *other != at_rest);
        self.held.extend((value != 0.0).then_some((pad, at_rest)));
        Some(moved)
    }

    /// Does nothing on a pad that has no motor.
    pub fn rumble(&mut self, rumble: Rumble) {
        let Some((gilrs, pad)) = self.gilrs.as_mut().zip(self.in_use) else {
            return;
        };
        let play_for = Ticks::from_ms(rumble.milliseconds);
        let shake = BaseEffect {
            kind: BaseEffectType::Strong {
                magnitude: (rumble.strength * f32::from(u16::MAX)) as u16,
            },
            scheduling: Replay { play_for, ..Default::default() },
            ..Default::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(shake)
            .repeat(Repeat::For(play_for))
            .gamepads(&[pad])
            .finish(gilrs);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

impl Clone for Pads {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Pads {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Pads")
    }
}
