//! Plays straw, splinters, dust or sparks where a bolt strikes.

use crate::scripts::prelude::*;
use fyrox::scene::particle_system::ParticleSystem;
use rules::surface::Surface;

/// Plays the particle system that it is on, once, wherever a bolt strikes one of its surfaces.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a456ef48-84ad-4bff-b42d-4c99adf17b21")]
#[visit(optional)]
pub struct Impact {
    /// What the bolt must strike. An empty list takes anything.
    pub surfaces: InheritableVariable<Vec<Surface>>,
    /// Its node rides with the player, so it is put back here on each tick.
    #[reflect(hidden)]
    place: Option<Vec3>,
    #[reflect(hidden)]
    time_left: f32,
}

impl ScriptTrait for Impact {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        /// Metres in front of the surface, which would otherwise hide half of the burst.
        const CLEARANCE: f32 = 0.08;
        if let Some(GameEvent::Hit(hit)) = message.downcast_ref()
            && hit.surface.is_among(&self.surfaces)
        {
            let place = hit.position - hit.velocity.normalize() * CLEARANCE;
            pose::put(&mut ctx.scene.graph, ctx.handle, *self.place.insert(place));
            let burst = ctx.scene.graph.try_get_mut_of_type::<ParticleSystem>(ctx.handle)?;
            let lives = burst.emitters.iter().map(|emitter| emitter.life_time_range().end);
            self.time_left = lives.fold(0.0, f32::max);
            burst.clear_particles();
            burst.play(true);
            burst.set_visibility(true);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(place) = self.place else {
            return Ok(());
        };
        pose::put(&mut ctx.scene.graph, ctx.handle, place);
        let burst = ctx.scene.graph.try_get_mut_of_type::<ParticleSystem>(ctx.handle)?;
        self.time_left -= ctx.dt;
        if self.time_left < 0.0 {
            burst.play(false);
            burst.set_visibility(false);
            self.place = None;
        }
        Ok(())
    }
}
