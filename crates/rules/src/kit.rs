//! The things in the player's kit, and the nine quick slots.

use fyrox_core::visitor::prelude::*;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Serialize, Deserialize, AsRefStr, EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Item {
    #[default]
    Standard,
    Light,
    Heavy,
    Butt,
}

pub const SLOTS: usize = 9;

/// What the player has put in a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assigned {
    /// The level's travel point with that key; failing that, the kit's items on 6 to 9.
    #[default]
    Usual,
    #[serde(untagged)]
    Item(Item),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slot<Place> {
    Empty,
    Place(Place),
    Item(Item),
}

impl<Place> Slot<Place> {
    pub fn item(&self) -> Option<Item> {
        if let Self::Item(item) = self { Some(*item) } else { None }
    }

    /// `index` counts from 0.
    pub fn resolve(index: usize, assigned: Assigned, place: Option<Place>) -> Self {
        let usual =
            index.checked_sub(SLOTS - Item::iter().len()).and_then(|nth| Item::iter().nth(nth));
        match (assigned, place) {
            (Assigned::Item(item), _) => Self::Item(item),
            (Assigned::Usual, Some(place)) => Self::Place(place),
            (Assigned::Usual, None) => usual.map_or(Self::Empty, Self::Item),
        }
    }
}
