//! Who an archer is, and what they carry.

use crate::kit::Item;
use fyrox_core::visitor::prelude::*;

/// In one scene.
pub const MOST_ARCHERS: usize = 8;

/// An archer's place in the scene's list. It stays the same until they leave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Visit)]
pub struct ArcherId(pub usize);

impl ArcherId {
    /// The person whose profile this is. They never leave.
    pub const PLAYER: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct Quiver {
    /// Shots left before a refill. A round counts its own.
    pub bolts: u32,
    /// The kind of bolt in use.
    pub loaded: Item,
}
