//! The figures that an archer can appear as.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter, EnumString, VariantNames};

/// Levels store a look by its place in this list, so a new one goes last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumIter,
    TypeUuidProvider,
    Serialize,
    Deserialize,
)]
#[type_uuid(id = "0b7f1c52-6a0e-4d39-9c84-51e2d7a3f6b8")]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Forester,
    Miller,
    Shepherd,
    Wanderer,
    Wren,
    Robin,
    Jay,
    Heron,
    Kestrel,
    Owl,
    Goshawk,
    Eagle,
}

impl Look {
    /// These wear the gloves that the player sees.
    pub const PLAYERS: [Self; 4] = [Self::Forester, Self::Miller, Self::Shepherd, Self::Wanderer];

    /// In the names of its mesh, its portrait and its text.
    pub fn key(self) -> String {
        self.as_ref().to_lowercase()
    }

    /// For the friend who shoots for `side`, when the first has this look. No two are alike.
    pub fn of_friend(self, side: usize) -> Self {
        let others = Self::iter().filter(|look| *look != self);
        std::iter::once(self).chain(others).nth(side).unwrap_or(self)
    }

    /// The pitch of its voice, as a multiple of the recording's.
    pub fn voice(self) -> f32 {
        match self {
            Self::Wren => 1.45,
            Self::Kestrel => 1.25,
            Self::Jay => 1.12,
            Self::Robin => 0.95,
            Self::Heron => 0.86,
            Self::Eagle => 0.8,
            Self::Owl => 0.72,
            Self::Goshawk => 0.62,
            Self::Forester | Self::Miller | Self::Shepherd | Self::Wanderer => 1.0,
        }
    }
}
