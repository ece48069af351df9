//! A number in the settings that is refused unless it is within its limits.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// The limits are in thousandths, since a float cannot be a parameter of a type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranged<const LEAST: u32, const MOST: u32>(pub f32);

impl<const LEAST: u32, const MOST: u32> Ranged<LEAST, MOST> {
    const LIMITS: (f32, f32) = (LEAST as f32 / 1000.0, MOST as f32 / 1000.0);

    pub fn new(number: f32) -> Result<Self, String> {
        let (least, most) = Self::LIMITS;
        let is_within = (least..=most).contains(&number);
        is_within
            .then_some(Self(number))
            .ok_or_else(|| format!("expected a number from {least} to {most}"))
    }

    pub fn limits(self) -> (f32, f32) {
        Self::LIMITS
    }

    /// Stops at the limits.
    pub fn nudge(&mut self, by: f32) {
        self.0 = (((self.0 + by) * 1000.0).round() / 1000.0).clamp(Self::LIMITS.0, Self::LIMITS.1);
    }
}

impl<const LEAST: u32, const MOST: u32> Serialize for Ranged<LEAST, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Or 0.08 would be written as 0.07999999821186066.
        serializer.serialize_f64(self.0.to_string().parse().map_err(serde::ser::Error::custom)?)
    }
}

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Ranged<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f32::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
