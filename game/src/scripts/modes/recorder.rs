//! Counts down to a round, announces its start, and records the eye and the targets for its replay.

use crate::{
    bus::Bus,
    round::Round,
    scripts::{archer::scope::Scope, prelude::*},
};
use fyrox::core::{algebra::Vector4, math::Matrix4Ext};

const TICKS_BETWEEN_POSES: u32 = 3;
/// In metres and degrees.
const EYE_TOLERANCE: f32 = 0.02;
/// In metres, and parts of a quaternion.
const MOVER_TOLERANCE: f32 = 0.008;

/// Announces each round, and films it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ef4c89a8-7888-469b-a757-88a71aeb3e60")]
#[visit(optional)]
pub struct Recorder {}

fn film(round: &mut Round, graph: &Graph) -> GameResult {
    let (seconds, archer) = (round.seconds(), Archer::viewed(graph)?);
    let (at, view) = (graph.try_get(archer.gear.eye)?.global_transform().position(), archer.view);
    // The short way round from the last key, or the replay would spin where the yaw wraps.
    let last = round.replay.eye.at(seconds).map_or(view.yaw, |key| key[3]);
    let yaw = view.yaw + 360.0 * ((last - view.yaw) / 360.0).round();
    let power = archer.draw.power();
    let scope = archer.gear.script::<Scope>(graph)?.is_up().into();
    round.replay.eye.push(
        seconds,
        [at.x, at.y, at.z, yaw, view.pitch, power, scope],
        EYE_TOLERANCE,
    );

    for mover in &round.movers {
        let Ok(node) = graph.try_get(mover.node) else {
            continue;
        };
        let (pose, track) = (
            pose::rigid(&node.global_transform()),
            round.replay.movers.entry(mover.name.clone()).or_default(),
        );
        let last = track.at(seconds).map_or(Vector4::w(), |[_, _, _, turn @ ..]| turn.into());
        let (at, turn) =
            (pose.translation, pose.rotation.coords * pose.rotation.coords.dot(&last).signum());
        track.push(seconds, [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w], MOVER_TOLERANCE);
    }
    Ok(())
}

impl ScriptTrait for Recorder {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        if let Some(Round { beat, countdown: left @ 1.., .. }) = Round::of(graph) {
            let count = left.is_multiple_of(*beat).then(|| GameEvent::Count { left: left / beat });
            return count.map_or(Ok(()), |count| ctx.emit(count));
        }
        let is_due = |round: &mut Round| {
            !round.is_over
                && round.ticks.is_multiple_of(TICKS_BETWEEN_POSES)
                && round.replay.has_room()
        };
        let Some(mut round) = Bus::of(graph)?.round.take_if(is_due) else {
            return Ok(());
        };
        let filmed = film(&mut round, graph);
        let start = (round.ticks == 0)
            .then(|| GameEvent::Start { challenge: round.replay.challenge.clone() });
        Bus::of(graph)?.round = Some(round);
        start.map_or(filmed, |start| ctx.emit(start))
    }
}
