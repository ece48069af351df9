//! Holds the frame rate down: to the player's cap, and to a trickle while paused.

use crate::platform;
use fyrox::core::instant::Instant;
use std::time::Duration;

/// Frames a second while paused, and for a while after each input in a menu.
const IDLE_RATE: u32 = 10;
const MENU_RATE: u32 = 60;
const STIRRED_TIME: Duration = Duration::from_secs(2);
const LEAST_CAP: u32 = 10;

/// The least time between two frames.
pub fn gap(rate: u32) -> Duration {
    Duration::from_secs(1) / rate.max(LEAST_CAP)
}

#[derive(Clone, Debug, Default)]
pub struct Pacing {
    limiter: platform::FrameLimiter,
    last_frame: Option<Instant>,
    stirred: Option<Instant>,
    has_waited: bool,
}

impl Pacing {
    pub fn stir(&mut self) {
        self.stirred = Some(Instant::now());
    }

    pub fn note_frame_drawn(&mut self) {
        self.has_waited = false;
    }

    /// True once for each frame. Wayland wakes the window twice for one: to tick, and to draw.
    pub fn is_wait_due(&mut self) -> bool {
        !std::mem::replace(&mut self.has_waited, true)
    }

    /// Call whenever the window wakes. Gives the seconds since it last did.
    pub fn wait(&mut self, cap: Option<u32>, idle: bool) -> f32 {
        let is_stirred = self.stirred.is_some_and(|time| time.elapsed() < STIRRED_TIME);
        let rate = if idle { Some(if is_stirred { MENU_RATE } else { IDLE_RATE }) } else { cap };
        if self.is_wait_due() {
            self.limiter.space_frames(rate.map(gap));
        }
        let now = Instant::now();
        self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f32())
    }
}
