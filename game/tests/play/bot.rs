//! An archer who plays whole rounds in the real scene.

use crate::run::Run;
use fyrox::{
    core::rand::{SeedableRng, rngs::StdRng},
    scene::graph::Graph,
};
use game::{
    bus::{Archer, find},
    event::GameEvent,
    round::Round,
    rules::{
        TICK,
        draw::Phase,
        handicap::{self, Handicap},
        simulated_archer::Chance,
    },
    scripts::{modes::challenge, target::Target},
    support::track::TrackPath,
    tools::{medal_simulation, sightline::Surveyor},
};
use serde_json::json;

/// The best target that a bolt fired now at this power would score on.
fn best_chance(graph: &Graph, power: f32) -> Option<(String, Chance)> {
    let (surveyor, spared) = (Surveyor::new(graph)?, medal_simulation::Spared::all(graph));
    let mut targets: Vec<_> = find::all::<Target>(graph)
        .filter(|(node, target)| challenge::is_in_one(graph, *node) && !target.down)
        .collect();
    targets.sort_by_key(|(_, target)| *target.points);
    let pool = find::the::<game::scripts::archer::arrow_pool::ArrowPool>(graph).unwrap().1;
    let is_spoken_for = |target: &Target| {
        let mut flying = pool
            .bolts()
            .iter()
            .filter(|bolt| bolt.state() == game::scripts::archer::arrow_pool::BoltState::Flying);
        let (face, eye) =
            (graph[*target.face].global_position(), Archer::viewed(graph).unwrap().feet(graph));
        flying.any(|bolt| bolt.flight().velocity.xz().angle(&(face - eye).xz()) < 0.06)
    };
    targets.into_iter().rev().filter(|(_, target)| !is_spoken_for(target)).find_map(
        |(node, target)| {
            let course = TrackPath::of(graph, *target.face);
            let at = |seconds| {
                medal_simulation::chance(graph, &surveyor, node, &course, &spared, seconds, power)
            };
            let distance = (graph[*target.face].global_position()
                - Archer::viewed(graph).unwrap().feet(graph))
            .norm();
            let time = distance / surveyor.tuning().speed(power) * 1.05;
            Some((graph[node].name_owned(), at(time - 0.1).and(at(time + 0.1)).and(at(time))?))
        },
    )
}

/// The same for the power that the crossbow has.
pub fn choice(graph: &Graph) -> Option<String> {
    let only = Round::of(graph)?.targets[0];
    if only.is_some() {
        return Some(graph[only].name_owned());
    }
    best_chance(graph, Archer::viewed(graph).unwrap().draw.power()).map(|(name, _)| name)
}

/// The least that it draws: against the clock a third, and otherwise all.
pub fn least_power(graph: &Graph) -> f32 {
    if Round::of(graph).unwrap().mode.is_timed() { 0.35 } else { 1.0 }
}

impl Run {
    /// `offset` gives each shot's place on the face, by its number. It draws on until a target is in reach.
    pub fn play_round(&mut self, mut offset: impl FnMut(usize) -> [f32; 2]) -> Vec<GameEvent> {
        let (mut events, mut shots) = (self.wait(0.05), 0);
        for _ in 0..3000 {
            let state = self.state();
            let round = state.challenge.unwrap();
            if round.over {
                return events;
            }
            if state.range.is_none() {
                self.place(round.station);
            }
            let is_ready = state.power >= least_power(self.graph())
                && state.crossbow == Phase::Drawing
                && round.bolts_left != Some(0);
            events.extend(match is_ready.then(|| choice(self.graph())).flatten() {
                Some(target) => {
                    shots += 1;
                    self.play(json!([{"release": "draw"}, {"aim": target, "offset": offset(shots - 1)}, {"tap": "fire"}]))
                }
                None => self.play(json!([{"press": "draw"}, {"wait": 0.1}])),
            });
        }
        panic!("the round never ends: {:?}", self.state().challenge)
    }

    /// Plays a gallery with one power for every shot, and the spread and aiming time of a handicap. Gives the score.
    pub fn play_gallery(&mut self, power: f32, handicap: Handicap, seed: u64) -> u32 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let is_over = |run: &Self| Round::of(run.graph()).unwrap().is_over;
        while !is_over(self) {
            let drawing = (2.0 * power).max(TICK);
            let aiming = (0.67 - drawing).max(0.0) + 0.1 + 4.0 * handicap.misjudgement();
            self.play(json!([{"press": "draw"}, {"wait": drawing}, {"release": "draw"}, {"wait": aiming}]));
            while !is_over(self) {
                if let Some((target, chance)) = best_chance(self.graph(), power) {
                    let offset = handicap::scatter(rng).component_mul(&chance.spread(handicap));
                    self.play(json!([{"aim": target, "offset": offset}, {"tap": "fire"}]));
                    break;
                }
                self.wait(0.1);
            }
        }
        self.state().score
    }
}
