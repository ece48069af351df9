//! A challenge's title and medals, and its entry in the list of challenges.

use super::level_identity::Identity;
use crate::{look::Look, medal::Thresholds, modes::ModeKind};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Terms {
    /// Shown to the player. Records go by the node's name, so this may change freely.
    pub title: String,
    /// A line on what is special here.
    pub about: String,
    /// The list of challenges is in this order, easiest first.
    #[reflect(display_name = "Order (1-999)", min_value = 1.0, max_value = 999.0, step = 1.0)]
    pub order: u32,
    /// The least score for a bronze medal. `quarrel challenges --archers` suggests all three.
    #[reflect(display_name = "Bronze (points)", min_value = 1.0, max_value = 100000.0, step = 1.0)]
    pub bronze: u32,
    /// The least score for a silver medal.
    #[reflect(display_name = "Silver (points)", min_value = 1.0, max_value = 100000.0, step = 1.0)]
    pub silver: u32,
    /// The least score for a gold medal.
    #[reflect(display_name = "Gold (points)", min_value = 1.0, max_value = 100000.0, step = 1.0)]
    pub gold: u32,
    /// Raise this when a change makes earlier scores no longer comparable. They keep their medals,
    /// and stop counting as the best.
    #[reflect(display_name = "Revision (1-999)", min_value = 1.0, max_value = 999.0, step = 1.0)]
    pub revision: u32,
}

pub(super) fn first_revision() -> u32 {
    1
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            title: "New challenge".into(),
            about: String::new(),
            order: 100,
            bronze: 10,
            silver: 20,
            gold: 28,
            revision: first_revision(),
        }
    }
}

impl Terms {
    pub fn medals(&self) -> Thresholds {
        [self.bronze, self.silver, self.gold]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct Listing {
    /// The level's file name, without its extension.
    pub level: String,
    /// These two are known only to the game that keeps the records.
    pub identity: Identity,
    pub file: PathBuf,
    pub name: String,
    pub mode: ModeKind,
    pub terms: Terms,
    /// Empty but for a match.
    pub rival: String,
    pub rival_look: Option<Look>,
}

impl Listing {
    pub fn is(&self, other: &Self) -> bool {
        (&self.identity.id, &self.name) == (&other.identity.id, &other.name)
    }
}
