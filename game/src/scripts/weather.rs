//! Picks the one wind that bolts, flags, grass, sound and the gauge all share.

use super::{prelude::*, world::range_trigger::RangeTrigger};
use crate::bus::Bus;

/// Blows the wind of the firing area that the player is in, or is nearest to.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e37c3f2d-5abd-4240-a15f-82d70df7ba95")]
#[visit(optional)]
pub struct Weather {}

impl Weather {
    /// For the archer in view. It is the same from the end of one tick to the end of the next.
    pub fn wind(graph: &Graph) -> Result<Vec3, GameError> {
        Ok(Self::wind_at(graph, Archer::viewed(graph)?.feet(graph)))
    }

    /// What a bolt flies through when it is shot from there.
    pub fn wind_at(graph: &Graph, feet: Vec3) -> Vec3 {
        let range =
            RangeTrigger::around(graph, feet).or_else(|| RangeTrigger::nearest(graph, feet));
        range.map_or(Vec3::zeros(), |(_, range)| range.wind_now(graph))
    }
}

impl ScriptTrait for Weather {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        Bus::of(&mut ctx.scene.graph)?.wind = Self::wind(&ctx.scene.graph)?;
        Ok(())
    }
}
