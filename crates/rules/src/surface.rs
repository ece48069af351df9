//! What things are made of, for the look and sound of a hit or a step.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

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
    TypeUuidProvider,
    Serialize,
    Deserialize,
)]
#[type_uuid(id = "cd42a947-a597-4eb4-9043-3ac163941b47")]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    #[default]
    Wood,
    Straw,
    Grass,
    Dirt,
    Rock,
    Paving,
    Metal,
}

impl Surface {
    /// An empty list takes every surface.
    pub fn is_among(self, surfaces: &[Self]) -> bool {
        surfaces.is_empty() || surfaces.contains(&self)
    }
}
