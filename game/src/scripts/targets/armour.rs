//! Makes a target that only a strong bolt can score on.

use crate::scripts::prelude::*;

/// Put on a target, or on any node under one. A weaker bolt counts as a miss.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b54a7e20-f963-4d1b-8c38-9e2f60d4a7c1")]
#[visit(optional)]
pub struct Armour {
    /// The least draw that scores.
    #[reflect(display_name = "Least Power (0-1)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub least_power: InheritableVariable<f32>,
}

impl Default for Armour {
    fn default() -> Self {
        Self { least_power: 0.9.into() }
    }
}

impl Armour {
    /// The least power that scores on the target at `node`, if this bolt falls short of it.
    pub fn stops(graph: &Graph, node: Handle<Node>, power: f32) -> Option<f32> {
        /// The HUD shows whole percents, and a draw that reads as enough must be.
        const ROUNDING: f32 = 0.005;
        let own = find::all::<Self>(graph).filter(|(part, _)| tree::is_within(graph, *part, node));
        own.map(|(_, armour)| *armour.least_power).find(|least| power + ROUNDING < *least)
    }
}

impl ScriptTrait for Armour {}
