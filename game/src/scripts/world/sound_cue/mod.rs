//! Plays a sound node when a game event calls for it.

mod cue;
mod mood;

pub use cue::Cue;

use self::cue::Response;
use super::sky_keeper::Darkness;
use crate::{
    audio::SoundBus,
    bus::Bus,
    round::Round,
    scripts::{archer::arrow_pool::ArrowPool, prelude::*},
};
use fyrox::scene::{
    node::{NodeTrait, SyncContext},
    sound::Sound,
};
use fyrox_sound::{buffer::SoundBufferResource, source::Status};
use rules::surface::Surface;

/// In m/s.
const SPEED_OF_SOUND: f32 = 343.0;

/// Plays the sound node that it is on when something happens in the game.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e63847db-29ea-4bd7-9610-486af7391b0e")]
#[visit(optional)]
pub struct SoundCue {
    /// When the sound plays. TargetHit belongs in a target's prefab.
    pub cue: InheritableVariable<Cue>,
    /// Which of the mixer's volumes it obeys.
    pub bus: InheritableVariable<SoundBus>,
    /// It takes the place of the node's Gain.
    #[reflect(display_name = "Volume (x)", min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub volume: InheritableVariable<f32>,
    /// Played in turn, in place of the node's own Buffer, so that no two in a row are alike.
    pub variants: InheritableVariable<Vec<Option<SoundBufferResource>>>,
    /// For Impact and Step: what must be struck or trodden on. An empty list takes anything.
    pub surfaces: InheritableVariable<Vec<Surface>>,
    #[reflect(hidden)]
    times_played: usize,
    /// Where it is heard from, and the seconds until it arrives.
    #[reflect(hidden)]
    origin: Option<Vec3>,
    #[reflect(hidden)]
    delay: Option<f32>,
    #[reflect(hidden)]
    bolt: Option<usize>,
}

impl Default for SoundCue {
    fn default() -> Self {
        Self {
            cue: Default::default(),
            bus: Default::default(),
            volume: 1.0.into(),
            variants: Default::default(),
            surfaces: Default::default(),
            times_played: 0,
            origin: None,
            delay: None,
            bolt: None,
        }
    }
}

impl SoundCue {
    /// Plays a cue at once, even while the scene is paused and no script runs.
    pub fn sound(cue: Cue, graph: &mut Graph) -> GameResult {
        Self::sound_with(cue, None, graph)
    }

    pub fn sound_at_pitch(cue: Cue, pitch: f32, graph: &mut Graph) -> GameResult {
        Self::sound_with(cue, Some(pitch), graph)
    }

    fn sound_with(cue: Cue, pitch: Option<f32>, graph: &mut Graph) -> GameResult {
        let nodes: Vec<_> = find::all::<Self>(graph)
            .filter(|(_, script)| *script.cue == cue)
            .map(|(node, _)| node)
            .collect();
        for node in nodes {
            let variant = graph.try_get_script_of_mut::<Self>(node)?.next_variant();
            // Lifted out, so that the graph can lend the mixer to it.
            let mut sound = std::mem::take(graph.try_get_mut_of_type::<Sound>(node)?);
            sound.set_pitch(pitch.map_or(sound.pitch(), f64::from));
            restart(&mut sound, variant);
            let Graph { physics, physics2d, sound_context, .. } = graph;
            sound.sync_native(
                node,
                &mut SyncContext {
                    nodes: &Default::default(),
                    physics,
                    physics2d,
                    sound_context,
                    switches: None,
                },
            );
            *graph.try_get_mut_of_type(node)? = sound;
        }
        Ok(())
    }

    /// The music of free play goes on in silence. A round's starts from its first bar each time.
    fn fade(&self, share: f32, dt: f32, sound: &mut Sound) {
        /// Seconds from silence to full volume.
        const FADE_TIME: f32 = 0.6;
        let step = *self.volume * dt / FADE_TIME;
        let gain = sound.gain() + (*self.volume * share - sound.gain()).clamp(-step, step);
        let is_playing = sound.status() == Status::Playing;
        if gain != sound.gain() {
            sound.set_gain(gain);
        }
        if share > 0.0 && !is_playing && *self.cue != Cue::Always {
            restart(sound, None);
        } else if gain == 0.0 && is_playing && *self.cue != Cue::Always {
            sound.stop();
        }
    }

    fn next_variant(&mut self) -> Option<SoundBufferResource> {
        self.times_played += 1;
        self.variants.get(self.times_played % self.variants.len().max(1))?.clone()
    }

    fn respond(&mut self, response: Response, graph: &mut Graph, node: Handle<Node>) -> GameResult {
        let sound = graph.try_get_mut_of_type::<Sound>(node)?;
        match response {
            Response::Play => restart(sound, self.next_variant()),
            Response::PlayAtPitch(pitch) => {
                sound.set_pitch(pitch.into());
                restart(sound, self.next_variant());
            }
            Response::PlayFrom(origin) => {
                let distance = (origin - Archer::viewed(graph)?.feet(graph)).norm();
                (self.origin, self.delay) = (Some(origin), Some(distance / SPEED_OF_SOUND));
            }
            Response::PlayOn(bolt) => {
                self.bolt = Some(bolt);
                restart(sound, self.next_variant());
            }
            Response::StopIfOn(bolt) if self.bolt != Some(bolt) => {}
            Response::StopIfOn(_) | Response::Stop => sound.stop(),
        }
        Ok(())
    }
}

fn restart(sound: &mut Sound, variant: Option<SoundBufferResource>) {
    // Only a new buffer rewinds a sound that is still playing.
    sound.set_buffer(variant.or_else(|| sound.buffer()));
    sound.play();
}

impl ScriptTrait for SoundCue {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Darkness>(ctx.handle);
        let sound = ctx.scene.graph.try_get_mut_of_type::<Sound>(ctx.handle)?;
        // The engine makes every source fully positional, and passes the blend on only once it is set.
        sound.set_spatial_blend(sound.spatial_blend());
        // Set here and not in the scene, since the editor has no such bus and would play nothing.
        sound.set_audio_bus(self.bus.as_ref().into());
        match self.cue.steady_volume(0.0) {
            Some(_) if sound.status() == Status::Playing => {}
            Some(share) => {
                sound.set_gain(*self.volume * share);
                sound.play();
            }
            None => drop(sound.set_gain(*self.volume)),
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut ctx.scene.graph;
        if let Some(Darkness(darkness)) =
            message.downcast_ref().filter(|_| matches!(*self.cue, Cue::ByDay | Cue::ByNight))
        {
            let share = self.cue.steady_volume(*darkness).unwrap_or(1.0);
            graph.try_get_mut_of_type::<Sound>(ctx.handle)?.set_gain(*self.volume * share);
        }
        let is_part_of = |whole| tree::is_within(graph, ctx.handle, whole);
        let viewed = Archer::viewed(graph)?.id;
        let response = message
            .downcast_ref()
            .and_then(|event| self.cue.response(event, viewed, &self.surfaces, is_part_of));
        response.map_or(Ok(()), |response| self.respond(response, graph, ctx.handle))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if *self.bus == SoundBus::Music
            && let Some(share) = mood::share(*self.cue, Round::of(&ctx.scene.graph))
        {
            self.fade(share, ctx.dt, ctx.scene.graph.try_get_mut_of_type(ctx.handle)?);
        }
        if *self.cue == Cue::Wind {
            /// At this wind, in m/s, it is as loud as it gets.
            const GALE: f32 = 9.0;
            let strength = (Bus::of(&mut ctx.scene.graph)?.wind.norm() / GALE).min(1.0);
            let sound = ctx.scene.graph.try_get_mut_of_type::<Sound>(ctx.handle)?;
            sound.set_gain(
                sound.gain()
                    + (*self.volume * (0.7 + 2.3 * strength) - sound.gain()) * 4.0 * ctx.dt,
            );
        }
        if self.origin.is_none() && self.bolt.is_none() {
            return Ok(());
        }
        let graph = &mut ctx.scene.graph;
        let sound = graph.try_get_mut_of_type::<Sound>(ctx.handle)?;
        self.delay = self.delay.map(|delay| delay - ctx.dt);
        if self.delay.take_if(|delay| *delay <= ctx.dt / 2.0).is_some() {
            restart(sound, self.next_variant());
        } else if self.delay.is_none() && sound.status() != Status::Playing {
            (self.origin, self.bolt) = (None, None);
        }
        if let Some(slot) = self.bolt {
            let bolt = find::the::<ArrowPool>(graph)?.1.bolts().get(slot);
            self.origin =
                bolt.and_then(|bolt| Some(graph.try_get(bolt.node()).ok()?.global_position()));
        }
        if let Some(origin) = self.origin {
            pose::put(graph, ctx.handle, origin);
        }
        Ok(())
    }
}
