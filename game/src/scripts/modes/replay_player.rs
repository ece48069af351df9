//! Poses the targets, the bolts and the archers as a replay has them.

use crate::{
    bus::Bus,
    round::Show,
    scripts::{
        archer::{arrow_pool::ArrowPool, player::Player},
        prelude::*,
    },
};
use fyrox::core::algebra::{Isometry3, Quaternion, UnitQuaternion};
use rules::{
    round::{Keyframes, Shot},
    view::View,
};

/// Shows replays.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "41b9acfa-1286-4639-b946-33578c29ede6")]
#[visit(optional)]
pub struct ReplayPlayer {
    /// Where the eye belongs on the player, while it is away.
    #[reflect(hidden)]
    home: Option<Vec3>,
}

fn pose_at(track: &Keyframes, seconds: f32) -> Option<Isometry3<f32>> {
    let [x, y, z, turn @ ..] = track.at(seconds)?;
    Some(Isometry3::from_parts(
        [x, y, z].into(),
        UnitQuaternion::try_new(Quaternion::from(turn), 1e-3)?,
    ))
}

/// Its place and heading, riding on whatever it is stuck in.
fn bolt_at(shot: &Shot, show: &Show) -> (Vec3, Vec3) {
    let (at, heading) = shot.at(show.seconds);
    let carried = || {
        let track = show.replay.movers.get(shot.stuck_in.as_ref()?)?;
        let carry = pose_at(track, show.seconds.max(shot.landed_at()))?
            * pose_at(track, shot.landed_at())?.inverse();
        Some((carry.transform_point(&at.into()).coords, carry * heading))
    };
    carried().unwrap_or((at, heading))
}

impl ReplayPlayer {
    fn pose(&mut self, show: &Show, graph: &mut Graph) -> GameResult {
        for mover in &show.movers {
            let track = show.replay.movers.get(&mover.name);
            if let Some(pose) = track.and_then(|track| pose_at(track, show.seconds)) {
                let parent = pose::rigid(&pose::next(graph, graph.try_get(mover.node)?.parent()));
                graph[mover.node].set_rotation(parent.rotation.inverse() * pose.rotation);
                pose::put(graph, mover.node, pose.translation.vector);
            }
        }
        let loosed = show
            .replay
            .shots
            .iter()
            .enumerate()
            .filter(|(_, shot)| shot.loosed_at() <= show.seconds);
        ArrowPool::pose(graph, loosed.map(|(number, shot)| (number, bolt_at(shot, show))))?;

        let Some([x, y, z, yaw, pitch, ..]) = show.replay.eye.at(show.seconds) else {
            return Ok(());
        };
        let (at, viewed) =
            (Vec3::new(x, y, z), show.sides.get(show.turn()).copied().unwrap_or_default());
        Bus::of(graph)?.archers.hand_over(viewed)?;
        Player::with(graph, viewed, |player, graph, _| {
            let home = **graph.try_get(*player.eye)?.local_transform().position();
            Archer::of_mut(graph, viewed)?.stand = Some(at - *self.home.get_or_insert(home));
            pose::put(graph, *player.eye, at);
            player.look(graph, View { yaw, pitch })
        })
    }
}

/// Told and not emitted, so that they sound and show, and are not logged as play.
fn retell(show: &Show, since: f32, ctx: &mut ScriptContext) -> GameResult {
    let bolts = find::the::<ArrowPool>(&ctx.scene.graph)?.1.bolts();
    let bolts: Vec<_> = bolts.iter().map(|bolt| bolt.node()).collect();
    for (number, shot) in show.replay.shots.iter().enumerate() {
        let bolt = number % bolts.len();
        let archer = show.sides.get(shot.side).copied().unwrap_or_default();
        if (since..show.seconds).contains(&shot.loosed_at()) {
            let event = match ctx.is_viewed(archer) {
                true => GameEvent::Shot { power: 1.0, speed: 0.0, bolt },
                false => GameEvent::RivalShot { bolt },
            };
            ctx.tell_by(archer, event);
        }
        if let Some(surface) =
            shot.surface.filter(|_| (since..show.seconds).contains(&shot.landed_at()))
        {
            let ((position, velocity), bolt_node) = (shot.at(show.seconds), bolts[bolt]);
            let points = shot.points.max(0) as u32;
            ctx.tell_by(
                archer,
                GameEvent::Hit(Hit {
                    bolt,
                    bolt_node,
                    position,
                    velocity,
                    surface,
                    points,
                    archer,
                    ..Hit::default()
                }),
            );
        }
    }
    Ok(())
}

impl ScriptTrait for ReplayPlayer {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let Some(mut show) = Bus::of(graph)?.show.take() else {
            if let Some(home) = self.home.take() {
                let eye = Archer::viewed(graph)?.gear.eye;
                graph.try_get_mut(eye)?.set_position(home);
            }
            return Ok(());
        };
        let since = show.seconds;
        show.advance(ctx.dt);
        let shown = self.pose(&show, graph).and_then(|()| retell(&show, since, ctx));
        Bus::of(&mut ctx.scene.graph)?.show = Some(show);
        shown
    }
}
