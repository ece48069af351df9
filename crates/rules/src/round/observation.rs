//! The one thing about a round that would most help its archer next time.

use super::Replay;
use crate::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observation {
    NoBolts,
    /// Targets that should have been left alone.
    HitSpared {
        count: usize,
    },
    /// The middle of the group, in metres right and up.
    Off {
        spot: [f32; 2],
    },
    Missed {
        misses: usize,
        bolts: usize,
    },
    /// Against the clock, nearly every bolt hit.
    Sure {
        hits: usize,
        bolts: usize,
    },
    /// A group round the middle, so many metres wide.
    Scattered {
        width: f32,
    },
    AllTens,
}

/// The group's middle, if it is too far out to be chance or to be of no account.
fn bias(spots: &[Vec2], radius: f32) -> Option<Vec2> {
    let count = spots.len() as f32;
    let middle = spots.iter().sum::<Vec2>() / count;
    let variance =
        spots.iter().map(|spot| (spot - middle).norm_squared()).sum::<f32>() / (count - 1.0);
    (spots.len() >= 3 && middle.norm() > (2.0 * (variance / count).sqrt()).max(radius))
        .then_some(middle)
}

impl Observation {
    /// Of the first side's bolts.
    pub fn of(replay: &Replay, is_timed: bool) -> Self {
        let own: Vec<_> = replay.shots.iter().filter(|shot| shot.side == 0).collect();
        let count = |is_so: fn(i32) -> bool| own.iter().filter(|shot| is_so(shot.points)).count();
        let (bolts, spared, misses) =
            (own.len(), count(|points| points < 0), count(|points| points == 0));
        let spots: Vec<_> = own.iter().filter_map(|shot| shot.spot).map(Vec2::from).collect();
        let face = own.iter().map(|shot| shot.radius).sum::<f32>() / spots.len().max(1) as f32;
        let misses_often = misses * 5 > bolts;
        // A disc scores the same all over, and a ringed face's ten is a tenth of it.
        let bias = bias(&spots, if is_timed { face / 2.0 } else { face / 10.0 });
        match bias {
            _ if bolts == 0 => Self::NoBolts,
            _ if spared > 0 => Self::HitSpared { count: spared },
            _ if !is_timed && count(|points| points >= 10) == bolts => Self::AllTens,
            Some(spot) if misses_often || !is_timed => Self::Off { spot: spot.into() },
            _ if misses_often => Self::Missed { misses, bolts },
            _ if is_timed => Self::Sure { hits: bolts - misses, bolts },
            _ => {
                let gaps = spots
                    .iter()
                    .flat_map(|one| spots.iter().map(move |other| (one - other).norm()));
                Self::Scattered { width: gaps.fold(0.0, f32::max) }
            }
        }
    }
}
