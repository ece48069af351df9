//! An archer of known spread: a rival, or one of those that medals are tuned with.

use crate::Vec2;
use fyrox_core::rand::Rng;
use rand_distr::StandardNormal;

/// On Archery GB's scale: 0 is about the best there is, and 70 a beginner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handicap(pub f32);

impl Handicap {
    pub const BEGINNER: Self = Self(70.0);
    pub const REGULAR: Self = Self(45.0);
    pub const EXPERT: Self = Self(20.0);
    pub const PERFECT: Self = Self(f32::NEG_INFINITY);

    /// The standard deviation on each axis in still air, in metres.
    pub fn spread(self, distance: f32) -> f32 {
        let radial = distance * 0.0005 * 1.035_f32.powf(self.0 + 6.0) * (0.00365 * distance).exp();
        radial / std::f32::consts::SQRT_2
    }

    /// The standard deviation of an allowance, as for wind or a target's motion, as a share of it.
    pub fn misjudgement(self) -> f32 {
        self.0.max(0.0) / 250.0
    }
}

/// Two independent draws from the standard normal distribution.
pub fn scatter(rng: &mut impl Rng) -> Vec2 {
    Vec2::new(rng.sample(StandardNormal), rng.sample(StandardNormal))
}
