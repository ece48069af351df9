//! Runs the calibration in the window, and remembers its answer for the next start.

use super::calibration::{Calibration, Step};
use crate::storage::{RecordStore, measured::Measured};
use fyrox::{core::instant::Instant, engine::InitializedGraphicsContext};
use scenery::Quality;

/// A window that has grown by more than this, as to the whole screen, is measured again.
const MOST_GROWTH: f32 = 1.5;

#[derive(Clone, Debug, Default)]
pub struct AutoQuality {
    /// With the renderer's name and the window's pixels that it is for.
    run: Option<(Calibration, String, f32)>,
    last_frame: Option<Instant>,
    /// The player has chosen Auto anew, so the last answer is not wanted.
    is_asked_again: bool,
}

impl AutoQuality {
    pub fn ask_again(&mut self) {
        *self = Self { is_asked_again: true, ..Self::default() };
    }

    pub fn begin_level(&mut self) {
        self.run.iter_mut().for_each(|(calibration, ..)| calibration.start_step_again());
    }

    pub fn step(
        &mut self,
        graphics: &InitializedGraphicsContext,
        store: Option<&RecordStore>,
    ) -> Step {
        let (width, height) = graphics.renderer.get_frame_size();
        let pixels = width as f32 * height as f32;
        self.run.take_if(|(.., measured_at)| pixels > *measured_at * MOST_GROWTH);
        let (calibration, ..) = self.run.get_or_insert_with(|| {
            let renderer = Quality::renderer_name(&graphics.renderer);
            let known = store.filter(|_| !self.is_asked_again).and_then(Measured::read);
            match known
                .filter(|known| known.renderer == renderer && pixels <= known.pixels * MOST_GROWTH)
            {
                Some(known) => {
                    (Calibration::settled_at((known.quality, known.scale)), renderer, known.pixels)
                }
                None => (Calibration::new(graphics.window.scale_factor() as f32), renderer, pixels),
            }
        });
        calibration.step()
    }

    /// Call before each frame. `gap` is the cap's, or `None` for a frame that says nothing of the
    /// machine. With a `store`, the answer is remembered.
    pub fn note_frame(&mut self, gap: Option<f32>, store: Option<&RecordStore>) {
        let last = std::mem::replace(&mut self.last_frame, gap.map(|_| Instant::now()));
        let (Some((calibration, renderer, pixels)), Some(last), Some(gap)) =
            (&mut self.run, last, gap)
        else {
            return;
        };
        if calibration.note_frame(last.elapsed().as_secs_f32(), gap) {
            let (quality, scale) = calibration.step();
            // Low may only mean a busy moment or a flat battery, and costs nothing to find again.
            if let Some(store) = store.filter(|_| quality != Quality::Low || self.is_asked_again) {
                Measured { renderer: renderer.clone(), pixels: *pixels, quality, scale }
                    .write(store);
            }
        }
    }
}
