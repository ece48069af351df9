//! Chooses the automatic quality by timing frames. It starts with the cheapest picture, and climbs
//! while the machine keeps up.
//!
//! A driver's name cannot tell: one name covers a phone and a workstation, and new ones keep coming.

use scenery::Quality;

/// In seconds. Frames that wait for a 60 Hz display take a sixtieth.
const SLOWEST_FRAME: f32 = 1.0 / 50.0;
/// The first frames after a change compile shaders.
const UNTIMED_FRAMES: usize = 10;
const TIMED_FRAMES: usize = 40;
/// One frame in five may be slow: other programs run too.
const MOST_SLOW_FRAMES: usize = TIMED_FRAMES / 5;

/// A quality, and the share of the window's pixels to draw the level at.
pub type Step = (Quality, f32);

#[derive(Clone, Debug)]
pub struct Calibration {
    /// Cheapest first.
    steps: Vec<Step>,
    present: usize,
    frames: usize,
    slow_frames: usize,
    is_done: bool,
}

impl Calibration {
    /// `density` is pixels to a point. The level is never drawn at less than one pixel to a point.
    pub fn new(density: f32) -> Self {
        let at = |pixels_to_a_point: f32| (pixels_to_a_point / density).min(1.0);
        let mut steps = vec![
            (Quality::Low, at(1.0)),
            (Quality::Medium, at(1.0)),
            (Quality::Medium, at(2.0)),
            (Quality::High, at(2.0)),
            (Quality::High, 1.0),
        ];
        steps.dedup();
        Self { steps, present: 0, frames: 0, slow_frames: 0, is_done: false }
    }

    pub fn settled_at(step: Step) -> Self {
        Self { steps: vec![step], is_done: true, ..Self::new(1.0) }
    }

    pub fn step(&self) -> Step {
        self.steps[self.present]
    }

    /// The frames so far say nothing, as when a level has just been loaded.
    pub fn start_step_again(&mut self) {
        (self.frames, self.slow_frames) = (0, 0);
    }

    /// `gap` is the least time that a cap leaves between frames. True on the frame that settles it.
    pub fn note_frame(&mut self, seconds: f32, gap: f32) -> bool {
        if self.is_done {
            return false;
        }
        self.frames += 1;
        let is_slow = self.frames > UNTIMED_FRAMES && seconds > SLOWEST_FRAME.max(gap * 1.2);
        self.slow_frames += usize::from(is_slow);
        if self.slow_frames > MOST_SLOW_FRAMES {
            (self.present, self.is_done) = (self.present.saturating_sub(1), true);
        } else if self.frames == UNTIMED_FRAMES + TIMED_FRAMES {
            self.is_done = self.present + 1 == self.steps.len();
            self.present += usize::from(!self.is_done);
            self.start_step_again();
        }
        self.is_done
    }
}
