//! Sets a challenge out in the level, and takes it away again.
//!
//! Challenges wait on a shelf, a second scene that never runs. So they cost nothing in free play,
//! and each round starts from a fresh copy with nothing to reset.

use super::company::{self, Guests};
use crate::{
    bus::{Archer, Bus, find},
    round::{COUNT_FROM, Json, Race, Round, Show},
    scripts::{
        archer::{arrow_pool::ArrowPool, player::Player},
        modes::challenge,
        world,
    },
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{Scene, SceneContainer, animation::AnimationPlayer, graph::Graph, node::Node},
};
use rules::{
    Vec3,
    archer::ArcherId,
    modes::{Bout, MOST_SIDES},
    round::{Listing, Person, RULES, Replay},
    view::View,
};
use scenery::props::Props;
use support::{scaled_colliders, tree};

#[derive(Clone, Debug, Default, Visit)]
pub enum Order {
    #[default]
    FreePlay,
    Play(Play),
    Watch(Json<Box<Replay>>),
    /// As free play, with the sights left as they are: a retry may follow.
    StopWatching,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Play {
    pub challenge: String,
    pub seed: u64,
    /// How many take turns with the player, in a match.
    pub friends: usize,
    /// Ticks in each beat of the countdown; 0 for none.
    pub beat: u32,
    /// The round to show beside this one.
    pub ghost: Json<Option<Box<Replay>>>,
    /// The running score to race.
    pub pace: Vec<[u32; 2]>,
    pub is_pace_assisted: bool,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Stage {
    pub level: String,
    /// The round that is set out, which a retry plays again.
    pub play: Option<Play>,
    pub(crate) shelf: Handle<Scene>,
    /// The challenge that the sights are clicked in for; empty for free play.
    sighted_for: String,
    guests: Guests,
    copy: Handle<Node>,
    put_away: Vec<Handle<Node>>,
    /// The animation players that wait for the countdown to end.
    held: Vec<Handle<Node>>,
}

impl Stage {
    /// Moves the level's challenges to a new shelf, and gives that.
    pub(crate) fn shelve(scene: &mut Scene) -> Scene {
        let graph = &scene.graph;
        let roots: Vec<_> = challenge::all(graph).map(|(node, _)| node.handle()).collect();
        let mut is_kept = |node, _: &Node| {
            roots.iter().any(|root| {
                tree::is_within(graph, node, *root) || tree::is_within(graph, *root, node)
            })
        };
        // With the same handles, so that one that points out of a challenge still holds in a copy.
        let (mut shelf, _) =
            scene.clone_ex(graph.get_root(), true, &mut is_kept, &mut |_, _| {}, &mut |_, _, _| {});
        shelf.enabled.set_value_silent(false);
        shelf.set_skybox(None);
        roots.into_iter().for_each(|root| scene.graph.remove_node(root));
        shelf
    }

    pub(crate) fn new(level: String, shelf: Handle<Scene>) -> Self {
        Self { level, shelf, ..Self::default() }
    }

    pub fn listings(&self, scenes: &SceneContainer) -> Vec<Listing> {
        challenge::listings(&scenes[self.shelf].graph, &self.level)
    }

    pub(crate) fn is_sighted_for_a_challenge(&self) -> bool {
        !self.sighted_for.is_empty()
    }

    pub(crate) fn obey(
        &mut self,
        order: Order,
        scene: Handle<Scene>,
        scenes: &mut SceneContainer,
    ) -> GameResult {
        let graph = &mut scenes[scene].graph;
        self.play = None;
        self.clear(graph)?;
        let shot_next = match &order {
            Order::FreePlay => Some(""),
            Order::Play(play) => Some(play.challenge.as_str()),
            Order::Watch(_) | Order::StopWatching => None,
        };
        if let Some(name) = shot_next.filter(|name| *name != self.sighted_for) {
            self.sighted_for = name.into();
            (Archer::of_mut(graph, ArcherId::PLAYER)?.sight.clicks, self.guests) =
                Default::default();
        }
        match order {
            Order::FreePlay | Order::StopWatching => {}
            Order::Play(play) => {
                let station = self.set_out(&play.challenge, scene, scenes)?;
                self.begin(play, station, &mut scenes[scene].graph)?;
            }
            Order::Watch(Json(replay)) => {
                self.set_out(&replay.challenge, scene, scenes)?;
                let graph = &mut scenes[scene].graph;
                let sides = self.guests.invite_to_replay(&replay, self.copy, graph)?;
                Bus::of(graph)?.show =
                    Some(Show::new(*replay, challenge::movers(graph, self.copy), sides));
                self.stop_tracks(graph);
            }
        }
        scaled_colliders::mend_colliders(&mut scenes[scene].graph);
        Ok(())
    }

    /// Gives the animation players that were running.
    fn stop_tracks(&self, graph: &mut Graph) -> Vec<Handle<Node>> {
        let mut players = tree::family(graph, self.copy);
        players.retain(|node| {
            let player = graph[*node].cast_mut::<AnimationPlayer>();
            let running = player.filter(|player| player.is_auto_apply());
            running.map(|player| player.set_auto_apply(false)).is_some()
        });
        players
    }

    /// Call before each tick. In a countdown the targets take their first pose, and wait in it.
    pub(crate) fn hold_tracks(&mut self, graph: &mut Graph) {
        match Round::of(graph).map(|round| (round.has_begun, round.countdown)) {
            Some((true, 1..)) if self.held.is_empty() => self.held = self.stop_tracks(graph),
            Some((_, 0)) => {
                for node in self.held.drain(..) {
                    if let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(node) {
                        player.set_auto_apply(true);
                    }
                }
            }
            _ => {}
        }
    }

    fn clear(&mut self, graph: &mut Graph) -> GameResult {
        if graph.is_valid_handle(self.copy) {
            graph.remove_node(std::mem::take(&mut self.copy));
        }
        for node in self.put_away.drain(..) {
            if let Ok(node) = graph.try_get_mut(node) {
                node.set_enabled(true);
            }
        }
        graph.update_hierarchical_data();
        let bus = Bus::of(graph)?;
        (bus.round, bus.show, self.held) = Default::default();
        self.guests.dismiss(graph)?;
        let pool = find::the_mut::<ArrowPool>(graph)?;
        pool.clear();
        let full = *pool.quiver_size;
        for archer in Bus::of(graph)?.archers.iter_mut() {
            (archer.draw, archer.sight.breath) = Default::default();
            archer.quiver.bolts = full;
        }
        company::restore_player(graph)
    }

    /// Gives its first firing area, where the player now stands.
    fn set_out(
        &mut self,
        name: &str,
        scene: Handle<Scene>,
        scenes: &mut SceneContainer,
    ) -> Result<Handle<Node>, GameError> {
        let (ticket, shelf) = scenes.take_reserve(self.shelf);
        let graph = &mut scenes[scene].graph;
        let original =
            challenge::all(&shelf.graph).map(|(node, _)| node).find(|node| node.name() == name);
        if let Some(original) = original {
            (self.copy, _) = shelf.graph.copy_node(
                original.handle(),
                graph,
                false,
                &mut |_, _| true,
                &mut |_, _| {},
                &mut |_, _, _| {},
            );
            graph.link_nodes(self.copy, original.parent());
        }
        scenes.put_back(ticket, shelf);

        let graph = &mut scenes[scene].graph;
        let missing =
            || GameError::str(format!("no challenge with a firing area is named {name:?}"));
        graph.try_get_mut(self.copy).map_err(|_| missing())?.set_enabled(true);
        self.put_away = challenge::in_the_way(graph);
        for node in &self.put_away {
            graph[*node].set_enabled(false);
        }
        graph.update_hierarchical_data();
        Props::adopt(graph, &world::scenery::faces(graph));
        let station = *challenge::stations(graph, self.copy).first().ok_or_else(missing)?;
        let targets = challenge::targets_of(graph, station).into_iter();
        let towards: Vec3 = targets
            .map(|target| graph[target].global_position() - graph[station].global_position())
            .sum();
        Player::with(graph, ArcherId::PLAYER, |player, graph, body| {
            player.go_to(graph, body, station)?;
            let facing = Archer::of(graph, ArcherId::PLAYER)?.view;
            player.look(graph, View { pitch: View::along(towards).pitch, ..facing })
        })
        .map(|()| station)
    }

    fn begin(&mut self, mut play: Play, station: Handle<Node>, graph: &mut Graph) -> GameResult {
        let script =
            challenge::on(&graph[self.copy]).ok_or_else(|| GameError::str("it has no mode"))?;
        let (mode, duel) = (script.new_mode().kind(), script.duel());
        play.friends = play.friends.min(if duel.is_some() { MOST_SIDES - 1 } else { 0 });
        let rival = duel.map(|duel| duel.rival.name.clone()).unwrap_or_default();
        let settings = Bus::of(graph)?.words.settings.clone();
        let replay = Replay {
            level: self.level.clone(),
            challenge: play.challenge.clone(),
            rules: RULES,
            archer: Person { name: settings.name, look: settings.look },
            mode: mode.name.clone(),
            with_friend: play.friends > 0,
            sets: (play.friends > 0).then(|| vec![0; play.friends + 1]),
            ..Replay::default()
        };
        let sides = self.guests.invite_to_round(play.friends, play.seed, self.copy, graph)?;
        let race = match play
            .ghost
            .0
            .clone()
            .filter(|_| Bus::read(graph).is_some_and(|bus| bus.archers.has_room()))
        {
            Some(raced) => {
                Some(Race { ghost: self.guests.invite_ghost(&raced, graph)?, replay: Json(*raced) })
            }
            None => None,
        };
        let round = Round {
            bout: Bout::new(challenge::stations(graph, self.copy).len(), play.friends + 1),
            mode,
            root: self.copy,
            sides,
            rival,
            pace: play.pace.clone(),
            is_pace_assisted: play.is_pace_assisted,
            station,
            beat: play.beat,
            countdown: COUNT_FROM * play.beat,
            race,
            replay: Json(replay),
            movers: challenge::movers(graph, self.copy),
            ..Round::default()
        };
        let bus = Bus::of(graph)?;
        (bus.round, bus.clock, bus.seed) = (Some(round), 0, play.seed);
        self.play = Some(play);
        Ok(())
    }
}
