//! Gamepads through gilrs: signals in, rumble out.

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
    in_use: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// gilrs drives a pad's motors on these systems only.
    pub const CAN_RUMBLE: bool = cfg!(any(target_os = "linux", target_os = "windows"));

    pub fn open() -> Self {
        // Its own dead zone would come on top of ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let gilrs =
            gilrs.inspect_err(|error| Log::warn(format!("Gamepads will not work: {error}"))).ok();
        Self { gilrs, ..Self::default() }
    }

    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)
        {
            signals.extend(match event.event {
                EventType::ButtonChanged(button, depth, _) => {
                    self.in_use = Some(event.id);
                    Some(Signal::from_pad_button(button, depth))
                }
                EventType::AxisChanged(axis, value, _) => Signal::from_pad_axis(axis, value),
                EventType::Disconnected => Some(Signal::Unplugged),
                _ => None,
            });
        }
        signals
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
