//! The frame cap, and the quality that timed frames lead to.

use game::{
    app::{
        Pacing,
        calibration::{Calibration, Step},
    },
    scenery::Quality::{self, High, Low, Medium},
};

/// A machine on which a frame of low quality at every pixel takes `seconds`, under a 60 Hz display.
fn settles_at(seconds: f32, density: f32, gap: f32) -> Step {
    let mut calibration = Calibration::new(density);
    for frame in 0..1000 {
        let (quality, scale): (Quality, f32) = calibration.step();
        let work = seconds * [1.0, 2.0, 4.0][quality as usize] * scale * scale;
        let hiccup = if frame % 11 == 0 { 0.2 } else { 0.0 };
        if calibration.note_frame((((work + hiccup) * 60.0).ceil() / 60.0).max(gap), gap) {
            return calibration.step();
        }
    }
    panic!("it never settles");
}

#[test]
fn the_first_start_takes_the_best_picture_that_keeps_up() {
    assert_eq!(settles_at(0.002, 1.0, 0.0), (High, 1.0));
    assert_eq!(settles_at(0.006, 1.0, 0.0), (Medium, 1.0));
    assert_eq!(settles_at(0.3, 1.0, 0.0), (Low, 1.0));
    assert_eq!(settles_at(0.006, 1.0, 1.0 / 30.0), (High, 1.0), "a cap is no slowness");
}

#[test]
fn a_phone_draws_only_as_many_of_its_pixels_as_it_can() {
    assert_eq!(settles_at(0.1, 3.0, 0.0), (Low, 1.0 / 3.0));
    assert_eq!(settles_at(0.015, 3.0, 0.0), (Medium, 2.0 / 3.0));
    assert_eq!(settles_at(0.002, 3.0, 0.0), (High, 1.0));
}

#[test]
fn a_window_that_wakes_twice_for_a_frame_waits_once() {
    let mut pacing = Pacing::default();
    for _ in 0..3 {
        assert_eq!([(); 2].map(|()| pacing.is_wait_due()), [true, false]);
        pacing.note_frame_drawn();
    }
}
