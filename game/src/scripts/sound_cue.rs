//! Game events in; a sound node's playback out.

use super::prelude::*;
use fyrox::scene::sound::Sound;
use fyrox_sound::source::Status;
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
)]
#[type_uuid(id = "d52736ca-18d9-4ac6-850f-3759e6280a0d")]
pub enum Cue {
    /// From the start of play, as for music.
    #[default]
    Always,
    /// While the string is drawn. A second pull starts at a higher pitch.
    Draw,
    Hold,
    Shot,
    /// The bolt that this node is part of strikes a target.
    TargetImpact,
    /// The bolt that this node is part of strikes anything else.
    SceneryImpact,
    /// A hit counts on the target that this node is part of.
    TargetHit,
    Score,
    Refusal,
    Refill,
    Jump,
    Land,
}

/// Plays the sound node that it is on when something happens in the game.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e63847db-29ea-4bd7-9610-486af7391b0e")]
#[visit(optional)]
pub struct SoundCue {
    /// When the sound plays. Impact cues belong in the bolt's prefab, and TargetHit in a target's.
    pub cue: InheritableVariable<Cue>,
}

enum Response {
    Play,
    PlayAtPitch(f32),
    Stop,
}

impl Cue {
    fn response(
        self,
        event: &GameEvent,
        is_part_of: impl Fn(Handle<Node>) -> bool,
    ) -> Option<Response> {
        let plays = match (self, event) {
            (Self::Draw, GameEvent::Draw { power }) => {
                return (*power < 1.0).then_some(Response::PlayAtPitch(1.0 + power / 3.0));
            }
            (Self::Draw, GameEvent::Hold { .. } | GameEvent::Shot { .. }) => {
                return Some(Response::Stop);
            }
            (Self::TargetImpact, GameEvent::Hit(hit)) => {
                hit.target.is_some() && is_part_of(hit.bolt_node)
            }
            (Self::SceneryImpact, GameEvent::Hit(hit)) => {
                hit.target.is_none() && is_part_of(hit.bolt_node)
            }
            (Self::TargetHit, GameEvent::Hit(hit)) => hit.counted && is_part_of(hit.target_node),
            (Self::Score, GameEvent::Hit(hit)) => hit.points > 0,
            (Self::Hold, GameEvent::Hold { .. })
            | (Self::Shot, GameEvent::Shot { .. })
            | (Self::Refusal, GameEvent::Refused { .. })
            | (Self::Refill, GameEvent::Refill { .. })
            | (Self::Jump, GameEvent::Jump)
            | (Self::Land, GameEvent::Land) => true,
            _ => false,
        };
        plays.then_some(Response::Play)
    }
}

impl ScriptTrait for SoundCue {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        let sound = ctx.scene.graph.try_get_mut_of_type::<Sound>(ctx.handle)?;
        // The engine makes every source fully positional, and passes the blend on only once it is set.
        sound.set_spatial_blend(sound.spatial_blend());
        if *self.cue == Cue::Always && sound.status() != Status::Playing {
            sound.play();
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let is_part_of = |whole| find::is_within(graph, ctx.handle, whole);
        let Some(response) =
            message.downcast_ref().and_then(|event| self.cue.response(event, is_part_of))
        else {
            return Ok(());
        };
        let sound = graph.try_get_mut_of_type::<Sound>(ctx.handle)?;
        // Stopping rewinds it, in case it is still playing.
        sound.stop();
        match response {
            Response::Stop => {}
            Response::Play => sound.play(),
            Response::PlayAtPitch(pitch) => {
                sound.set_pitch(pitch.into());
                sound.play();
            }
        }
        Ok(())
    }
}
