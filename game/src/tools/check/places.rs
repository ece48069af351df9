//! The player's start and the travel points: one of each, and room to stand there.

use super::Problem;
use crate::{
    bus::find,
    scripts::{
        archer::player::Player,
        modes::challenge,
        world::{travel_point::TravelPoint, world_bounds::WorldBounds},
    },
};
use fyrox::{
    core::pool::Handle,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        node::Node,
    },
};
use rules::{Vec3, view::View};
use support::{heights::Heights, pose, ray, tree};

pub fn player_start(graph: &Graph) -> Vec<Problem> {
    let players: Vec<_> = find::all::<Player>(graph).collect();
    if players.is_empty() {
        return vec![Problem::overall(
            "The level has no player start. Drop in prefabs/player.rgs.",
        )];
    }
    let text = "is a second player start. A level has only one.";
    players[1..].iter().map(|(node, _)| Problem::with(graph, *node, text)).collect()
}

pub fn problems(graph: &Graph) -> Vec<Problem> {
    let players: Vec<_> = find::all::<Player>(graph).map(|(node, _)| node).collect();
    let in_order = tree::family(graph, graph.get_root());
    let mut points: Vec<_> = find::all::<TravelPoint>(graph).collect();
    points.sort_by_key(|(node, _)| in_order.iter().position(|each| each == node));
    let places = players.iter().copied().chain(points.iter().map(|(node, _)| *node));
    let mut problems: Vec<_> = places
        .filter_map(|node| {
            Some(Problem::with(
                graph,
                node,
                footing(graph, graph[node].global_position(), &players)?,
            ))
        })
        .collect();
    for (index, (node, point)) in points.iter().enumerate() {
        if let Some((first, _)) = points[..index].iter().find(|(_, other)| other.slot == point.slot)
        {
            let text = format!(
                "is on key {}, which already leads to {:?}.",
                *point.slot,
                graph[*first].name()
            );
            problems.push(Problem::with(graph, *node, text));
        }
    }
    problems
}

/// A challenge puts the player in the middle of its first firing area, and leads them to the others.
pub fn stations(graph: &Graph, root: Handle<Node>) -> Vec<Problem> {
    let players: Vec<_> = find::all::<Player>(graph).map(|(node, _)| node).collect();
    let problem = |node| {
        Some(Problem::with(graph, node, footing(graph, graph[node].global_position(), &players)?))
    };
    challenge::stations(graph, root).into_iter().filter_map(problem).collect()
}

/// Why the player could not stand with their feet here.
fn footing(graph: &Graph, feet: Vec3, players: &[Handle<Node>]) -> Option<String> {
    /// The player is lifted out of ground as deep as this, in metres.
    const DEEPEST: f32 = 0.9;
    if !WorldBounds::of(graph).is_contains_point(feet) {
        return Some("is outside the world's bounds.".into());
    }
    let ground = Heights::of_all(graph).iter().find_map(|terrain| terrain.at(feet));
    if ground.is_some_and(|height| height > feet.y + DEEPEST) {
        return Some("is under the ground.".into());
    }
    let is_obstacle = |collider: &Collider| {
        !collider.is_sensor()
            && !players.contains(&collider.parent())
            && !matches!(collider.shape(), ColliderShape::Heightfield(_))
    };
    let feet = Vec3::new(feet.x, feet.y.max(ground.unwrap_or(f32::MIN)), feet.z);
    if let Some(obstacle) = touched(graph, feet, is_obstacle)
        .or_else(|| enclosing(graph, feet + Vec3::y(), is_obstacle))
    {
        return Some(format!(
            "is inside {:?}, where the player would be stuck.",
            tree::whole(graph, obstacle).name()
        ));
    }
    let below = ray::cast(graph, feet + Vec3::y(), feet - Vec3::y() * 1000.0, is_obstacle);
    (ground.is_none() && below.is_none()).then(|| "has no ground beneath it.".into())
}

/// What a standing body would overlap.
fn touched(
    graph: &Graph,
    feet: Vec3,
    is_obstacle: impl Fn(&Collider) -> bool,
) -> Option<Handle<Node>> {
    const RADIUS: f32 = 0.3;
    let spokes =
        (0..8).map(|eighth| View { yaw: 45.0 * eighth as f32, pitch: 0.0 }.direction() * RADIUS);
    let rings =
        spokes.flat_map(|spoke| [0.5, 1.0, 1.6].map(|height| (feet + Vec3::y() * height, spoke)));
    let mut rays = rings.chain([(feet + Vec3::y() * 0.5, Vec3::y() * 1.3)]);
    rays.find_map(|(from, along)| ray::cast(graph, from, from + along, &is_obstacle))
        .map(|contact| contact.body)
}

/// A mesh collider is hollow, so a body deep in a large rock touches nothing. It is inside if
/// the same body lies in every direction but down.
fn enclosing(
    graph: &Graph,
    point: Vec3,
    is_obstacle: impl Fn(&Collider) -> bool,
) -> Option<Handle<Node>> {
    const REACH: f32 = 30.0;
    let above = ray::cast(graph, point, point + Vec3::y() * REACH, is_obstacle)?.body;
    let turned = pose::rigid(&graph[above].global_transform()).rotation;
    let walled = [Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()].into_iter().all(|direction| {
        ray::cast(graph, point, point + turned * direction * REACH, |collider| {
            collider.parent() == above
        })
        .is_some()
    });
    walled.then_some(above)
}
