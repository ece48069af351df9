//! The firing areas' winds in; the one wind that bolts, flags, grass, sound and the gauge share out.

use super::{player::Player, prelude::*, range_trigger::RangeTrigger};
use crate::bus::Bus;

/// Blows the wind of the firing area that the player is in, or is nearest to.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e37c3f2d-5abd-4240-a15f-82d70df7ba95")]
#[visit(optional)]
pub struct Weather {}

impl Weather {
    /// It is the same from the end of one tick to the end of the next, whoever asks.
    pub fn wind(graph: &Graph) -> Result<Vec3, GameError> {
        let feet = Player::feet(graph)?;
        let range =
            RangeTrigger::around_player(graph)?.or_else(|| RangeTrigger::nearest(graph, feet));
        Ok(range.map_or(Vec3::zeros(), |(_, range)| range.wind_now(graph)))
    }
}

impl ScriptTrait for Weather {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        Bus::of(&mut ctx.scene.graph)?.wind = Self::wind(&ctx.scene.graph)?;
        Ok(())
    }
}
