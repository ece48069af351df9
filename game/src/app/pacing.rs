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
    brake: host::Brake,
    last_frame: Option<Instant>,
    stirred: Option<Instant>,
}

impl Pacing {
    pub fn stir(&mut self) {
        self.stirred = Some(Instant::now());
    }

    /// Call before each frame. Gives the seconds since the last one began.
    pub fn wait(&mut self, cap: Option<u32>, idle: bool) -> f32 {
        let is_stirred = self.stirred.is_some_and(|time| time.elapsed() < STIRRED_TIME);
        let rate = if idle { Some(if is_stirred { MENU_RATE } else { IDLE_RATE }) } else { cap };
        self.brake.space_frames(rate.map(|rate| Duration::from_secs(1) / rate.max(LEAST_CAP)));
        let now = Instant::now();
        self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f32())
    }
}
