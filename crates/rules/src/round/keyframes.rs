//! An animation track of seven channels. It drops each key that interpolation would give anyway.

use serde::{Deserialize, Serialize};

const CHANNELS: usize = 7;

/// Seconds, and then the numbers.
type Key = [f32; CHANNELS + 1];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keyframes {
    pub(super) keys: Vec<Key>,
    /// For each channel, the least and most slope from the last key but one that pass near every
    /// key that has been dropped since.
    #[serde(skip)]
    slopes: Option<[(f32, f32); CHANNELS]>,
}

impl PartialEq for Keyframes {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

/// To a thousandth, which keeps the file short.
pub fn rounded(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

impl Keyframes {
    /// Playing it back gives each pushed value within `tolerance`, and the rounding.
    pub fn push(&mut self, seconds: f32, values: [f32; CHANNELS], tolerance: f32) {
        let key: Key =
            std::array::from_fn(|at| rounded(if at == 0 { seconds } else { values[at - 1] }));
        let slopes_from = |from: &Key, slack: f32| -> [_; CHANNELS] {
            let slope = |at: usize, slack: f32| (key[at] + slack - from[at]) / (key[0] - from[0]);
            std::array::from_fn(|at| (slope(at + 1, -slack), slope(at + 1, slack)))
        };
        if let ([.., anchor, last], Some(allowed)) = (&mut self.keys[..], &mut self.slopes)
            && slopes_from(anchor, 0.0)
                .iter()
                .zip(&*allowed)
                .all(|((slope, _), (least, most))| (least..=most).contains(&slope))
        {
            for (allowed, new) in allowed.iter_mut().zip(slopes_from(anchor, tolerance)) {
                *allowed = (allowed.0.max(new.0), allowed.1.min(new.1));
            }
            *last = key;
        } else {
            self.slopes = self.keys.last().map(|last| slopes_from(last, tolerance));
            self.keys.push(key);
        }
    }

    /// `None` for an empty track. Beyond its ends it holds still.
    pub fn at(&self, seconds: f32) -> Option<[f32; CHANNELS]> {
        let key = between(&self.keys, seconds)?;
        Some(std::array::from_fn(|at| key[at + 1]))
    }
}

/// Keys, each with its time first, joined by straight lines.
pub(super) fn between<const N: usize>(keys: &[[f32; N]], seconds: f32) -> Option<[f32; N]> {
    let next = keys.partition_point(|key| key[0] <= seconds);
    let from = keys.get(next.saturating_sub(1))?;
    let to = keys.get(next).unwrap_or(from);
    let share = ((seconds - from[0]) / (to[0] - from[0]).max(1e-6)).clamp(0.0, 1.0);
    Some(std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share))
}
