//! A gallery's score: hits in a row raise a multiplier.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct StreakTuning {
    /// Hits in a row that raise the multiplier by one.
    #[reflect(display_name = "Step (hits)", min_value = 1.0, max_value = 20.0, step = 1.0)]
    pub step: u32,
    /// The highest multiplier.
    #[reflect(display_name = "Most (x)", min_value = 1.0, max_value = 20.0, step = 1.0)]
    pub most: u32,
    /// Taken away for shooting a target that Is Spared.
    #[reflect(display_name = "Penalty (points)", min_value = 0.0, max_value = 1000.0, step = 5.0)]
    pub penalty: u32,
}

impl Default for StreakTuning {
    fn default() -> Self {
        Self { step: 3, most: 4, penalty: 25 }
    }
}

impl StreakTuning {
    /// For the next hit, after so many in a row.
    pub fn multiplier(&self, streak: u32) -> u32 {
        (1 + streak / self.step.max(1)).min(self.most.max(1))
    }
}
