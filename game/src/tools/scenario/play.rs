//! The steps that act on the scene directly and take no time.

use super::{Scenario, Step};
use crate::{
    bus::{Archer, find},
    scripts::{
        archer::{crossbow::Crossbow, player::Player, sight::Sight},
        target::Target,
    },
};
use fyrox::{
    core::log::Log,
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::graph::Graph,
};
use rules::{TICK, Vec2, Vec3, view::View};
use support::{pose, track::TrackPath};

impl Scenario {
    /// Says which step, if any, aims at a target that the level lacks.
    pub fn suits(&self, graph: &Graph) -> Result<(), String> {
        for (number, step) in (1..).zip(&self.steps) {
            if let Step::Aim { target, .. } = step
                && Target::named(graph, target).is_none()
            {
                let names: Vec<_> =
                    find::all::<Target>(graph).map(|(node, _)| graph[node].name()).collect();
                return Err(format!(
                    "step {number} aims at {target:?}, but the level's targets are: {}",
                    names.join(", ")
                ));
            }
        }
        Ok(())
    }
}

/// Turns the view so that a bolt fired on the next tick meets the target's face at `offset`.
pub fn aim(graph: &mut Graph, name: &str, offset: Vec2) -> GameResult {
    let archer = Archer::viewed(graph)?;
    let view = solve(archer, graph, name, offset)?.turned(-Sight::offset(archer, graph));
    Player::with(graph, archer.id, |player, graph, _| player.look(graph, view))
}

/// The way that this archer's bolt must leave for that, at their present power.
pub fn solve(archer: &Archer, graph: &Graph, name: &str, offset: Vec2) -> Result<View, GameError> {
    let target = Target::named(graph, name)
        .ok_or_else(|| GameError::str(format!("no target is named {name:?}")))?;
    let face = graph.try_get(*target.face)?;
    let course = TrackPath::of(graph, face.handle());
    let mut marks = Vec::new();
    let mut mark = |tick: usize| {
        while marks.len() <= tick {
            // The hit test runs two ticks behind the tracks: one for the animation to be
            // applied, and one for physics to learn of it.
            let place = match marks.len() {
                0 => face.global_transform(),
                1 => pose::next(graph, face.handle()),
                later => course.after((later - 2) as f32 * TICK),
            };
            marks.push(
                pose::rigid(&place)
                    .transform_point(&Vec3::new(-offset.x, offset.y, 0.0).into())
                    .coords,
            );
        }
        marks[tick]
    };
    let (crossbow, power) = (archer.gear.script::<Crossbow>(graph)?, archer.draw.power());
    let shot = crossbow.shot(archer, graph.try_get_script_of(*crossbow.pool)?, graph, power)?;
    let limit = *archer.gear.script::<Player>(graph)?.pitch_limit;
    Ok(shot.aim_at(&mut mark).filter(|view| view.pitch.abs() <= limit).unwrap_or_else(|| {
        Log::warn(format!(
            "{name:?} is out of reach at power {power:.2}, so the view points straight at it."
        ));
        View::along(mark(0) - shot.origin)
    }))
}
