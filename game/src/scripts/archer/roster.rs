//! Brings archers into a scene, each with gear of their own, and takes them out again.

use super::{
    arrow_pool::ArrowPool, crossbow::Crossbow, footsteps::Footsteps, gloves::Gloves, hands::Hands,
    kit::Kit, player::Player, scope::Scope, sight::Sight,
};
use crate::{
    bus::{Bus, Controller, Gear},
    scripts::prelude::*,
};
use fyrox::scene::{camera::Camera, sound::listener::Listener};
use rules::{archer::Quiver, view::View};
use scenery::props::Props;

/// What the event log calls a player who has chosen no name.
pub const UNNAMED: &str = "Player";

/// The gear of the level's player start, which the editor's tools also go by.
pub fn start_gear(graph: &Graph) -> Result<Gear, GameError> {
    let (body, player) = find::the::<Player>(graph)?;
    Ok(Gear {
        body,
        eye: *player.eye,
        crossbow: part::<Crossbow>(graph, body),
        sight: part::<Sight>(graph, body),
        kit: part::<Kit>(graph, body),
    })
}

/// A designer may have dragged it out from under the body.
fn part<T: ScriptTrait>(graph: &Graph, body: Handle<Node>) -> Handle<Node> {
    let nodes = find::all::<T>(graph).map(|(node, _)| node);
    nodes.min_by_key(|node| !tree::is_within(graph, *node, body)).unwrap_or_default()
}

/// Call once, before the level's scripts start.
pub fn add_player(graph: &mut Graph) -> GameResult {
    let player = Archer { name: UNNAMED.into(), gear: start_gear(graph)?, ..Archer::default() };
    Bus::of(graph)?.archers.add(player).map(drop)
}

/// Adds an archer who stands at `feet` with a copy of the player's gear, and a full quiver.
pub fn join(
    graph: &mut Graph,
    name: &str,
    controller: Controller,
    feet: Vec3,
    view: View,
) -> Result<ArcherId, GameError> {
    let (pool, original) = (find::the::<ArrowPool>(graph)?.1, Archer::viewed(graph)?.gear);
    let quiver = Quiver { bolts: *pool.quiver_size, ..Quiver::default() };
    let look = Archer::of(graph, ArcherId::PLAYER)?.look.of_friend(Archer::all(graph).count());
    let archer = Archer { name: name.into(), controller, view, quiver, look, ..Archer::default() };
    let id = Bus::of(graph)?.archers.add(archer)?;
    let gear = copy_gear(graph, original)?;
    graph[gear.body].local_transform_mut().set_position(feet).set_rotation(view.level().rotation());
    graph.update_hierarchical_data();
    Archer::of_mut(graph, id)?.gear = gear;
    Ok(id)
}

/// Takes their gear, their figure and their bolts with them.
pub fn leave(graph: &mut Graph, id: ArcherId) -> Result<Archer, GameError> {
    let archer = Bus::of(graph)?.archers.remove(id)?;
    find::the_mut::<ArrowPool>(graph)?.take_back(id);
    let butt = archer.gear.script::<Kit>(graph).map(Kit::butt).unwrap_or_default();
    for node in [archer.gear.body, archer.figure, butt].into_iter().filter(|node| node.is_some()) {
        graph.remove_node(node);
    }
    Ok(archer)
}

/// The player's prefab also holds what a scene has only one of: the HUD, the ears and the bolts.
fn is_gear(node: &Node) -> bool {
    let own = [
        Player::type_uuid(),
        Footsteps::type_uuid(),
        Scope::type_uuid(),
        Hands::type_uuid(),
        Gloves::type_uuid(),
        Crossbow::type_uuid(),
        Sight::type_uuid(),
        Kit::type_uuid(),
    ];
    let has_gear = node.scripts().any(|script| own.contains(&script.id()));
    node.cast::<Listener>().is_none() && (has_gear || !node.has_scripts_assigned())
}

fn set_pool(node: &mut Node, pool: Handle<Node>) {
    node.try_get_scripts_mut::<Crossbow>().for_each(|crossbow| *crossbow.pool = pool);
    node.try_get_scripts_mut::<Kit>().for_each(|kit| *kit.pool = pool);
}

fn copy_gear(graph: &mut Graph, original: Gear) -> Result<Gear, GameError> {
    // The engine would warn of a handle that points out of the copy.
    let copy_of = tree::copy(graph, original.body, is_gear, |node| set_pool(node, Handle::NONE));
    let [body, eye, crossbow, sight, kit] =
        original.nodes().map(|node| copy_of(node).unwrap_or_default());
    let pool = find::the::<ArrowPool>(graph)?.0;
    for node in tree::family(graph, body) {
        set_pool(&mut graph[node], pool);
    }
    graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(false);
    Props::adopt_copies(graph, copy_of);
    Ok(Gear { body, eye, crossbow, sight, kit })
}
