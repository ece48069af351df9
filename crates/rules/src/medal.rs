//! What a score earns, and the rating that follows from many.

use crate::sets::POINTS_TO_WIN;
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The least score for each medal, bronze first.
pub type Thresholds = [u32; 3];

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn earned(score: u32, thresholds: Thresholds) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= thresholds[*medal as usize])
    }

    /// The merit of a round that just earns it.
    pub fn merit(self) -> u32 {
        400 + 300 * self as u32
    }
}

/// A score as it counts towards medals. In a match, with its `sets`, bronze also takes a set point
/// and silver a win.
pub fn credited(score: u32, sets: Option<&[u32]>, thresholds: Thresholds) -> u32 {
    let denied = match sets.and_then(<[u32]>::first) {
        Some(0) => Medal::Bronze,
        Some(..POINTS_TO_WIN) => Medal::Silver,
        _ => return score,
    };
    let least = thresholds[denied as usize..].iter().min().copied().unwrap_or(0);
    score.min(least.saturating_sub(1))
}

pub const MOST_MERIT: u32 = 1200;

/// A score on a scale that all challenges share: straight lines through nothing and the medals.
pub fn merit(score: u32, thresholds: Thresholds) -> u32 {
    let mark = |medal: Medal| (thresholds[medal as usize] as f32, medal.merit() as f32);
    let (from, to) = match Medal::earned(score, thresholds) {
        None => ((0.0, 0.0), mark(Medal::Bronze)),
        Some(Medal::Bronze) => (mark(Medal::Bronze), mark(Medal::Silver)),
        Some(_) => (mark(Medal::Silver), mark(Medal::Gold)),
    };
    let share = (score as f32 - from.0) / (to.0 - from.0).max(1.0);
    ((from.1 + (to.1 - from.1) * share).round() as u32).min(MOST_MERIT)
}

/// The rating after each round: the mean merit at first, and then each round counts for a fifth.
pub fn ratings(merits: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u32> {
    (1..).zip(merits).scan(0.0, |rating, (count, merit)| {
        *rating += (merit as f32 - *rating) / count.min(5) as f32;
        Some(rating.round() as u32)
    })
}
