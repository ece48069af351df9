//! Holds the frame rate down: to the player's cap, and to a trickle while paused.

use crate::storage::host;
use fyrox::core::instant::Instant;
use std::time::Duration;

/// Frames a second while paused, and for a while after each input in a menu.
const IDLE_RATE: u32 = 10;
const MENU_RATE: u32 = 60;
const STIRRED_TIME: Duration = Duration::from_secs(2);
const LEAST_CAP: u32 = 10;

#[derive(Clone, Debug, Default)]
pub struct Pacing {
    due: Option<Instant>,
    last_frame: Option<Instant>,
    stirred: Option<Instant>,
}

impl Pacing {
    pub fn stir(&mut self) {
        self.stirred = Some(Instant::now());
    }

    /// Call before each frame. Gives the seconds since the last one began.
    pub fn wait(&mut self, cap: Option<u32>, idle: bool) -> f32 {
        let now = Instant::now();
        let is_stirred = self.stirred.is_some_and(|time| now - time < STIRRED_TIME);
        let rate = if idle { Some(if is_stirred { MENU_RATE } else { IDLE_RATE }) } else { cap };
        let start = self.due.filter(|due| *due > now && rate.is_some()).unwrap_or(now);
        host::delay_frame(start - now);
        // Counted from when this frame was due, so that oversleeping does not lower the rate.
        self.due = rate.map(|rate| start + Duration::from_secs(1) / rate.max(LEAST_CAP));
        self.last_frame.replace(start).map_or(0.0, |last| (start - last).as_secs_f32())
    }
}
