//! Sets a challenge out in the level, and takes it away again.
//!
//! Challenges wait on a shelf, a second scene that never runs. So they cost nothing in free play,
//! and each round starts from a fresh copy with nothing to reset.

use crate::{
    bus::{Archer, Bus, Controller, find},
    round::{Json, Round, Show},
    scripts::{
        archer::{arrow_pool::ArrowPool, player::Player, roster},
        modes::challenge::{self, Duel},
        world,
    },
    text::{Catalog, Language},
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
    modes::Bout,
    rival::RivalMind,
    round::{Listing, Replay},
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
    pub with_friend: bool,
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
    /// A friend leaves after each round, and finds their sight as it was at the next.
    friends_clicks: [i32; 2],
    copy: Handle<Node>,
    put_away: Vec<Handle<Node>>,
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
            (Archer::of_mut(graph, ArcherId::PLAYER)?.sight.clicks, self.friends_clicks) =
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
                Archer::of_mut(graph, ArcherId::PLAYER)?.controller = Controller::Replay;
                Bus::of(graph)?.show =
                    Some(Show::new(*replay, challenge::movers(graph, self.copy)));
                for node in tree::family(graph, self.copy) {
                    if let Some(player) = graph[node].cast_mut::<AnimationPlayer>() {
                        player.set_auto_apply(false);
                    }
                }
            }
        }
        scaled_colliders::mend_colliders(&mut scenes[scene].graph);
        Ok(())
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
        let (round, _) = (bus.round.take().unwrap_or_default(), bus.show.take());
        for guest in round.sides.iter().skip(1) {
            let guest = roster::leave(graph, *guest)?;
            if round.with_friend {
                self.friends_clicks = guest.sight.clicks;
            }
        }
        let pool = find::the_mut::<ArrowPool>(graph)?;
        pool.clear();
        let full = *pool.quiver_size;
        for archer in Bus::of(graph)?.archers.iter_mut() {
            (archer.draw, archer.sight.breath) = Default::default();
            archer.quiver.bolts = full;
        }
        Archer::of_mut(graph, ArcherId::PLAYER)?.controller = Controller::Person;
        Ok(())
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

    /// Whoever shoots for a match's other side: a friend who shares the crossbow, or the rival.
    fn opponent(&self, duel: Duel, play: &Play) -> Archer {
        let mut archer = Archer::default();
        if play.with_friend {
            (archer.name, archer.sight.clicks) = ("Friend".into(), self.friends_clicks);
        } else {
            archer.name = Catalog::of(Language::English).title(&duel.rival.name);
            archer.controller = Controller::Rival(RivalMind::new(duel.rival.clone(), play.seed));
            archer.gear.eye = duel.post;
        }
        archer
    }

    fn begin(&mut self, mut play: Play, station: Handle<Node>, graph: &mut Graph) -> GameResult {
        let script =
            challenge::on(&graph[self.copy]).ok_or_else(|| GameError::str("it has no mode"))?;
        let (mode, duel) = (script.new_mode().kind(), script.duel());
        play.with_friend &= duel.is_some();
        let opponent = duel.map(|duel| self.opponent(duel, &play));
        let replay = Replay {
            level: self.level.clone(),
            challenge: play.challenge.clone(),
            mode: mode.name.clone(),
            with_friend: play.with_friend,
            ..Replay::default()
        };
        let mut round = Round {
            bout: Bout::new(challenge::stations(graph, self.copy).len(), play.with_friend),
            mode,
            root: self.copy,
            sides: vec![ArcherId::PLAYER],
            rival: duel.map(|duel| duel.rival.name.clone()).unwrap_or_default(),
            pace: play.pace.clone(),
            is_pace_assisted: play.is_pace_assisted,
            station,
            targets: Default::default(),
            replay: Json(replay),
            movers: challenge::movers(graph, self.copy),
        };
        let bus = Bus::of(graph)?;
        round.sides.extend(opponent.map(|archer| bus.archers.add(archer)).transpose()?);
        (bus.round, bus.clock, bus.seed) = (Some(round), 0, play.seed);
        self.play = Some(play);
        Ok(())
    }
}
