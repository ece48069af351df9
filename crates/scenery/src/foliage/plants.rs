//! Where a layer's plants stand, which is all that a level stores of them: eight bytes each.
//! Kind, size and turn follow from the spot, and height from the terrain.

use fyrox::core::visitor::{BinaryBlob, error::VisitError, prelude::*};
use std::{collections::BTreeMap, sync::Arc};
use support::Vec2;

/// The side of a cell, in metres.
pub const CELL: f32 = 16.0;

pub type CellKey = (i32, i32);

/// World X and Z, by cell. A copy shares every cell that has not changed, so an undo step is small.
#[derive(Clone, Default, PartialEq)]
pub struct Plants {
    pub(super) cells: BTreeMap<CellKey, Arc<Vec<Vec2>>>,
}

fn key(spot: Vec2) -> CellKey {
    ((spot.x / CELL).floor() as i32, (spot.y / CELL).floor() as i32)
}

/// A number from 0 to 1 that is always the same for this spot and `salt`.
pub fn roll(spot: Vec2, salt: u64) -> f32 {
    let mut bits = (u64::from(spot.x.to_bits()) << 32 | u64::from(spot.y.to_bits()))
        ^ salt.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    for _ in 0..2 {
        bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    }
    (bits >> 40) as f32 / (1 << 24) as f32
}

impl Plants {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.cells.values().map(|cell| cell.len()).sum()
    }

    /// Each one's place.
    pub fn spots(&self) -> impl Iterator<Item = Vec2> {
        self.cells.values().flat_map(|cell| cell.iter().copied())
    }

    /// Plants one, however near another it is.
    pub fn add(&mut self, spot: Vec2) {
        Arc::make_mut(self.cells.entry(key(spot)).or_default()).push(spot);
    }

    /// The places of those in a circle.
    pub fn within(&self, middle: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
        let (first, last) = (key(middle.add_scalar(-radius)), key(middle.add_scalar(radius)));
        let cells = self
            .cells
            .range(first..=last)
            .filter(move |((_, row), _)| (first.1..=last.1).contains(row));
        cells
            .flat_map(|(_, cell)| cell.iter().copied())
            .filter(move |spot| (spot - middle).norm() <= radius)
    }

    /// Removes those in a circle.
    pub fn remove_within(&mut self, middle: Vec2, radius: f32) {
        let mut touched: Vec<_> = self.within(middle, radius).map(key).collect();
        touched.dedup();
        for key in touched {
            self.cells.entry(key).and_modify(|cell| {
                Arc::make_mut(cell).retain(|spot| (spot - middle).norm() > radius)
            });
        }
        self.cells.retain(|_, cell| !cell.is_empty());
    }
}

impl FromIterator<Vec2> for Plants {
    fn from_iter<I: IntoIterator<Item = Vec2>>(spots: I) -> Self {
        let mut plants = Self::default();
        spots.into_iter().for_each(|spot| plants.add(spot));
        plants
    }
}

impl std::fmt::Debug for Plants {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} plants", self.count())
    }
}

/// Little-endian `f32` pairs.
impl Visit for Plants {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut bytes: Vec<u8> =
            self.spots().flat_map(|spot| [spot.x, spot.y]).flat_map(f32::to_le_bytes).collect();
        BinaryBlob { vec: &mut bytes }.visit(name, visitor)?;
        if visitor.is_reading() {
            let numbers: Vec<_> =
                bytes.as_chunks().0.iter().map(|number| f32::from_le_bytes(*number)).collect();
            if !bytes.len().is_multiple_of(8) || !numbers.iter().all(|number| number.is_finite()) {
                return Err(VisitError::User(
                    "a foliage layer's plants are not pairs of numbers".into(),
                ));
            }
            *self = numbers.as_chunks::<2>().0.iter().map(|spot| Vec2::from(*spot)).collect();
        }
        Ok(())
    }
}
