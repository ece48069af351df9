//! The light of one time of day, as the Inspector shows it.

use fyrox::core::{color::Color, math::lerpf, reflect::prelude::*, visitor::prelude::*};
use support::Vec3;

/// The sun, the ambient light and the fog.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Daylight {
    /// The colour of the sun or moon.
    pub sun_color: Color,
    /// The strength of the sun or moon.
    #[reflect(display_name = "Sun Light (x)", min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub sun_light: f32,
    /// Where the sun stands: 0 is towards +Z, and 90 towards +X.
    #[reflect(display_name = "Sun Yaw (deg)", min_value = 0.0, max_value = 360.0, step = 1.0)]
    pub sun_yaw: f32,
    /// The sun's height above the horizon.
    #[reflect(display_name = "Sun Height (deg)", min_value = 1.0, max_value = 89.0, step = 1.0)]
    pub sun_height: f32,
    /// The light that falls from above on what the sun misses.
    pub sky_color: Color,
    /// The light that the ground throws back up.
    pub ground_color: Color,
    /// What far things fade to. Match the haze in the sky's pictures.
    pub fog_color: Color,
    /// Things this far away are half hidden by the fog.
    #[reflect(display_name = "Fog Distance (m)", min_value = 5.0, max_value = 5000.0, step = 10.0)]
    pub fog_distance: f32,
    /// 0 is day and 1 is night. Lamps light up, and crickets take over from birds, as it rises.
    #[reflect(display_name = "Darkness (0-1)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub darkness: f32,
}

impl Default for Daylight {
    fn default() -> Self {
        Self {
            sun_color: Color::WHITE,
            sun_light: 2.5,
            sun_yaw: 225.0,
            sun_height: 25.0,
            sky_color: Color::opaque(185, 195, 210),
            ground_color: Color::opaque(140, 135, 120),
            fog_color: Color::opaque(169, 188, 203),
            fog_distance: 400.0,
            darkness: 0.0,
        }
    }
}

impl Daylight {
    /// A direction, 1 long.
    pub fn towards_sun(&self) -> Vec3 {
        let (yaw, height) = (self.sun_yaw.to_radians(), self.sun_height.to_radians());
        Vec3::new(yaw.sin() * height.cos(), height.sin(), yaw.cos() * height.cos())
    }

    /// The light `share` of the way to another. The sun takes the shorter way round.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let turn = other.sun_yaw - self.sun_yaw;
        let turn = turn - 360.0 * (turn / 360.0).round();
        let color = |from: Color, to: Color| {
            from.as_frgba().lerp(&to.as_frgba(), share).add_scalar(0.5 / 255.0).into()
        };
        Self {
            sun_color: color(self.sun_color, other.sun_color),
            sun_light: lerpf(self.sun_light, other.sun_light, share),
            sun_yaw: self.sun_yaw + turn * share,
            sun_height: lerpf(self.sun_height, other.sun_height, share),
            sky_color: color(self.sky_color, other.sky_color),
            ground_color: color(self.ground_color, other.ground_color),
            fog_color: color(self.fog_color, other.fog_color),
            fog_distance: lerpf(self.fog_distance, other.fog_distance, share),
            darkness: lerpf(self.darkness, other.darkness, share),
        }
    }
}
