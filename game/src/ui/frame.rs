//! The window as the screens know it: which of three forms it has, and how large a unit is.

use rules::Vec2;
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    Wide,
    Upright,
    Sideways,
}

/// The least room that each form is laid out for, in units.
const WIDE: Vec2 = Vec2::new(720.0, 480.0);
const UPRIGHT: Vec2 = Vec2::new(320.0, 500.0);
const SIDEWAYS: Vec2 = Vec2::new(568.0, 272.0);
/// A wide window's units grow once it is larger than this.
const GROWING: Vec2 = Vec2::new(720.0, 540.0);
/// Points to a unit on the largest phones.
const MOST_PHONE_ZOOM: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub pixels: Vec2,
    /// A point is a CSS pixel.
    pub pixels_per_point: f32,
    /// What a notch or a system's bar takes, in points: left, top, right and bottom.
    pub insets: [f32; 4],
}

impl Default for Frame {
    fn default() -> Self {
        Self { pixels: Vec2::new(1280.0, 720.0), pixels_per_point: 1.0, insets: [0.0; 4] }
    }
}

impl Frame {
    /// How many times a layout of this size goes into the safe area.
    fn fit(&self, least: Vec2) -> f32 {
        let [left, top, right, bottom] = self.insets;
        let safe = self.pixels / self.pixels_per_point - Vec2::new(left + right, top + bottom);
        safe.component_div(&least).min()
    }

    pub fn form(&self) -> Form {
        if self.fit(WIDE) >= 1.0 {
            Form::Wide
        } else if self.fit(UPRIGHT) > self.fit(SIDEWAYS) {
            Form::Upright
        } else {
            Form::Sideways
        }
    }

    /// Pixels to a unit. A unit is never less than a point, but in a window smaller than any phone.
    pub fn scale(&self) -> f32 {
        let zoom = match self.form() {
            Form::Wide => self.fit(GROWING).max(1.0),
            Form::Upright => self.fit(UPRIGHT).min(MOST_PHONE_ZOOM),
            Form::Sideways => self.fit(SIDEWAYS).min(MOST_PHONE_ZOOM),
        };
        (zoom * self.pixels_per_point).max(0.01)
    }

    /// Half the window's sides, over half of the shorter, which the field of view spans.
    pub fn shape(&self) -> Vec2 {
        self.pixels.sup(&Vec2::repeat(1.0)) / self.pixels.min().max(1.0)
    }
}
