//! Wind that rises and falls smoothly, the same way for the same seed.

use crate::Vec3;
use std::f64::consts::TAU;

/// Each wave's period in seconds, and its share of a gust. No period divides another.
const WAVES: [(f64, f64); 3] = [(13.0, 0.55), (5.3, 0.33), (2.3, 0.12)];
/// The wind veers by this share of its gusts.
const VEER: f32 = 0.3;

/// `gusts` is the most that the wind's speed differs from `steady`, in m/s.
pub fn gusting(steady: Vec3, gusts: f32, seconds: f64, seed: u64) -> Vec3 {
    let swell = |salt: u64| {
        let waves = (salt..).zip(WAVES).map(|(nth, (period, share))| {
            let phase = seed.wrapping_add(nth).wrapping_mul(0x9e37_79b9_7f4a_7c15 ^ nth << 40);
            share * (TAU * (seconds / period + phase as f64 / u64::MAX as f64)).sin()
        });
        waves.sum::<f64>() as f32 * gusts
    };
    let along = steady.try_normalize(f32::EPSILON).unwrap_or(Vec3::x());
    steady + along * swell(1) + Vec3::y().cross(&along) * (swell(11) * VEER)
}
