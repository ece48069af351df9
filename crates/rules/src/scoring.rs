//! What a hit on a target's face is worth.

use crate::Vec2;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

const RINGS: u32 = 10;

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
)]
#[type_uuid(id = "5b1f0c1e-6a57-4f0b-9d55-0f6c1c7a2e11")]
pub enum Scoring {
    /// The same points anywhere on the face.
    #[default]
    Fixed,
    /// Ten rings of equal width, worth 10 in the middle and 1 at the edge.
    Rings,
}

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
)]
#[type_uuid(id = "c0a4d3b6-27f8-4b7e-8a3c-6e2d9b41f7a2")]
pub enum Shape {
    #[default]
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub shape: Shape,
    pub width: f32,
    pub scoring: Scoring,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub points: u32,
    /// In the inner half of the ten ring, which breaks ties.
    pub x: bool,
}

impl Face {
    /// `spot` is the shaft's centre, from the middle of the face. A shaft that touches a line
    /// earns what lies inside it. `None` is off the face.
    pub fn award(&self, spot: Vec2, shaft_diameter: f32) -> Option<Award> {
        let from_middle = match (self.scoring, self.shape) {
            (Scoring::Fixed, Shape::Square) => spot.abs().max(),
            _ => spot.norm(),
        };
        let reach = from_middle - shaft_diameter / 2.0;
        let radius = self.width / 2.0;
        (reach <= radius).then(|| match self.scoring {
            Scoring::Fixed => Award { points: self.points, x: false },
            Scoring::Rings => {
                let rings_out = reach / radius * RINGS as f32;
                Award {
                    points: RINGS + 1 - (rings_out.ceil() as u32).clamp(1, RINGS),
                    x: rings_out <= 0.5,
                }
            }
        })
    }
}
