//! Holds the frame rate down: to the player's cap, and to a trickle while paused.

use fyrox::core::instant::Instant;
use std::time::Duration;

/// Frames a second while paused: enough to answer a click at once.
const IDLE_RATE: u32 = 10;

#[derive(Clone, Debug, Default)]
pub struct Pacing {
    due: Option<Instant>,
}

impl Pacing {
    /// Call before each frame.
    pub fn wait(&mut self, cap: Option<u32>, idle: bool) {
        let now = Instant::now();
        let rate = if idle { Some(IDLE_RATE) } else { cap };
        let start = self.due.filter(|due| *due > now && rate.is_some()).unwrap_or(now);
        std::thread::sleep(start - now);
        // Counted from when this frame was due, so that oversleeping does not lower the rate.
        self.due = rate.map(|rate| start + Duration::from_secs(1) / rate.max(1));
    }
}
