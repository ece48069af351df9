//! Who is on the range with the player for a round or a replay: a rival, friends, or a ghost.

use crate::{
    bus::{Archer, Bus, Controller},
    round::Show,
    scripts::{archer::roster, modes::challenge, prelude::*, target::Target},
    settings::Settings,
    text::{Catalog, Language},
};
use rules::{modes::MOST_SIDES, rival::RivalMind, round::Replay, view::View};
use scenery::props::Props;
use support::ray;

/// From a figure's feet to the tip of its crossbow, as `[up, ahead]` in metres.
const REACH: [f32; 2] = [1.45, 0.9];
/// Where friends wait their turn, as `[right, ahead]` from the rival's place: on either side of the lane.
const WAITING: [[f32; 2]; MOST_SIDES - 1] = [[0.0, 0.0], [-4.0, 0.0], [1.85, 0.3]];
/// Metres between them, where they must stand in a line.
const SPACING: f32 = 0.95;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Guests {
    present: Vec<ArcherId>,
    /// Friends leave after each round, and find their sights as they were at the next.
    friends: Vec<ArcherId>,
    friends_clicks: [[i32; 2]; MOST_SIDES - 1],
}

/// Call on each tick, since the player may change either in a pause.
pub fn dress_player(settings: &Settings, graph: &mut Graph) -> GameResult {
    let look = Show::of(graph).map_or(settings.look, |show| show.replay.archer.look);
    let archers = &mut Bus::of(graph)?.archers;
    let wanted = if settings.name.is_empty() { roster::UNNAMED } else { &settings.name };
    if archers.get(ArcherId::PLAYER)?.name != wanted {
        archers.get_mut(ArcherId::PLAYER)?.name = archers.free_name(wanted, ArcherId::PLAYER);
    }
    archers.get_mut(ArcherId::PLAYER)?.look = look;
    Ok(())
}

/// As free play has them: in their own body, which nobody sees.
pub fn restore_player(graph: &mut Graph) -> GameResult {
    let player = Archer::of_mut(graph, ArcherId::PLAYER)?;
    (player.controller, player.stand) = (Controller::Person, None);
    let figure = std::mem::take(&mut player.figure);
    if figure.is_some() {
        graph.remove_node(figure);
    }
    Ok(())
}

/// The part of the challenge that a rival's feet are on, if they are not on the ground.
fn deck_under(feet: Vec3, root: Handle<Node>, graph: &Graph) -> Option<Handle<Node>> {
    let is_under = |node: &Handle<Node>| {
        let below = feet - graph[*node].global_position();
        graph[*node].is_enabled() && below.xz().norm() < 0.5 && (0.05..1.0).contains(&below.y)
    };
    graph[root].children().iter().copied().find(is_under)
}

/// Stands a copy on the ground, and gives where the feet are on that. It goes with the challenge.
fn copy_deck(deck: Handle<Node>, feet: Vec3, ground: Vec3, graph: &mut Graph) -> Vec3 {
    let (parent, rise) = (graph[deck].parent(), feet - graph[deck].global_position());
    let copy_of = tree::copy(graph, deck, |_| true, |_| {});
    let copy = copy_of(deck).unwrap_or_default();
    Props::adopt_copies(graph, copy_of);
    graph.link_nodes(copy, parent);
    graph.set_global_position(copy, ground);
    ground + rise
}

impl Guests {
    fn add(&mut self, archer: Archer, graph: &mut Graph) -> Result<ArcherId, GameError> {
        let id = Bus::of(graph)?.archers.add(archer)?;
        self.present.push(id);
        Ok(id)
    }

    /// Gives everyone who shoots in the challenge at `root`, by side. Friends wait where the rival
    /// would stand, and the rival's face is taken away.
    pub fn invite_to_round(
        &mut self,
        friends: usize,
        seed: u64,
        root: Handle<Node>,
        graph: &mut Graph,
    ) -> Result<Vec<ArcherId>, GameError> {
        let Some(duel) = challenge::on(&graph[root]).and_then(|challenge| challenge.duel()) else {
            return Ok(vec![ArcherId::PLAYER]);
        };
        let (rival, post, marker, face) =
            (duel.rival.clone(), duel.post, duel.marker, duel.targets[1]);
        let from = graph.try_get(post)?.global_position();
        let mark = graph.try_get(*graph.try_get_script_of::<Target>(face)?.face)?.global_position();
        let view = View::along(mark - from);
        let behind = from - Vec3::y() * REACH[0] - view.level().direction() * REACH[1];
        let on_ground = |point, graph: &Graph| ray::ground_near(graph, point).unwrap_or(point);
        let feet = graph
            .try_get(marker)
            .map_or_else(|_| on_ground(behind, graph), |marker| marker.global_position());
        for unwanted in [Some(marker), (friends > 0).then_some(face)].into_iter().flatten() {
            graph.try_get_mut(unwanted).into_iter().for_each(|node| _ = node.set_enabled(false));
        }
        graph.update_hierarchical_data();

        let mut sides = vec![ArcherId::PLAYER];
        if friends == 0 {
            let mut archer = Archer {
                name: Catalog::of(Language::English).title(&rival.name),
                look: rival.look,
                controller: Controller::Rival(RivalMind::new(rival, seed)),
                stand: Some(feet),
                view,
                ..Archer::default()
            };
            archer.gear.eye = post;
            sides.push(self.add(archer, graph)?);
        }
        let deck = deck_under(feet, root, graph);
        for (place, [right, ahead]) in WAITING.into_iter().take(friends).enumerate() {
            let row = view.right() * right + view.level().direction() * ahead;
            // Where the rival has a ledge to themselves, the others keep level with the player.
            let abreast =
                Archer::viewed(graph)?.feet(graph) + view.right() * SPACING * (place + 1) as f32;
            let stand = match (ray::ground_near(graph, feet + row), deck) {
                _ if place == 0 => feet,
                (Some(ground), Some(deck)) => copy_deck(deck, feet, ground, graph),
                (ground, _) => ground.unwrap_or(abreast),
            };
            let mut friend = Archer {
                name: "Friend".into(),
                look: Archer::of(graph, ArcherId::PLAYER)?.look.of_friend(place + 1),
                stand: Some(stand),
                view,
                ..Archer::default()
            };
            friend.sight.clicks = self.friends_clicks[place];
            sides.push(self.add(friend, graph)?);
            self.friends.extend(sides.last());
        }
        Ok(sides)
    }

    pub fn invite_to_replay(
        &mut self,
        replay: &Replay,
        root: Handle<Node>,
        graph: &mut Graph,
    ) -> Result<Vec<ArcherId>, GameError> {
        Archer::of_mut(graph, ArcherId::PLAYER)?.look = replay.archer.look;
        let sides = self.invite_to_round(replay.people() - 1, 0, root, graph)?;
        for id in &sides {
            Archer::of_mut(graph, *id)?.controller = Controller::Replay;
        }
        Ok(sides)
    }

    pub fn invite_ghost(
        &mut self,
        raced: &Replay,
        graph: &mut Graph,
    ) -> Result<ArcherId, GameError> {
        let player = Archer::viewed(graph)?;
        let ghost = Archer {
            name: "Ghost".into(),
            look: raced.archer.look,
            controller: Controller::Ghost,
            stand: Some(player.feet(graph)),
            view: player.view,
            ..Archer::default()
        };
        self.add(ghost, graph)
    }

    pub fn dismiss(&mut self, graph: &mut Graph) -> GameResult {
        for (friend, clicks) in self.friends.drain(..).zip(&mut self.friends_clicks) {
            *clicks = Archer::of(graph, friend)?.sight.clicks;
        }
        self.present.drain(..).try_for_each(|guest| roster::leave(graph, guest).map(drop))
    }
}
