//! Turns the HUD's 3D effects on and off for good hits and streaks.

use crate::{round::Round, scripts::prelude::*, ui::effects};

/// Plays the HUD's Effect Images: "burst" for a good hit, and "flame" while a streak lasts.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e2d90-1b3a-4e86-b5f7-9d08a6c3e214")]
#[visit(optional)]
pub struct Fanfare {
    /// A hit worth this much or more sets off the burst.
    #[reflect(
        display_name = "Burst From (points)",
        min_value = 1.0,
        max_value = 1000.0,
        step = 1.0
    )]
    pub burst_from: InheritableVariable<u32>,
    /// The flame burns while a gallery's multiplier is this or more.
    #[reflect(display_name = "Flame From (x)", min_value = 2.0, max_value = 20.0, step = 1.0)]
    pub flame_from: InheritableVariable<u32>,
    #[reflect(hidden)]
    is_burning: bool,
}

impl Default for Fanfare {
    fn default() -> Self {
        Self { burst_from: 10.into(), flame_from: 2.into(), is_burning: false }
    }
}

impl ScriptTrait for Fanfare {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(GameEvent::Hit(hit)) = message.downcast_ref()
            && hit.points >= *self.burst_from
            && ctx.is_viewed(hit.archer)
        {
            effects::named(ctx.user_interfaces, "burst")?.turn_on();
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let burns = Round::of(&ctx.scene.graph)
            .is_some_and(|round| !round.is_over && round.multiplier >= *self.flame_from);
        // On every tick that it burns, since a phone that is turned gets a new copy of the HUD.
        if std::mem::replace(&mut self.is_burning, burns) || burns {
            let flame = effects::named(ctx.user_interfaces, "flame")?;
            match (burns, flame.is_on()) {
                (true, false) => flame.turn_on(),
                (false, true) => flame.turn_off(),
                _ => {}
            }
        }
        Ok(())
    }
}
