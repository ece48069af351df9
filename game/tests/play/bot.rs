//! An archer who never misses, for playing whole rounds.

use crate::run::Run;
use fyrox::scene::graph::Graph;
use game::{
    bus::find,
    event::GameEvent,
    round::Round,
    rules::{TICK, draw::Phase},
    scripts::{modes::challenge, target::Target},
    support::track::TrackPath,
    tools::sightline::Surveyor,
};
use serde_json::json;

/// The best target that a bolt fired now would reach.
pub fn choice(graph: &Graph) -> Option<String> {
    let (round, surveyor) = (Round::of(graph)?, Surveyor::new(graph)?);
    if round.targets[0].is_some() {
        return Some(graph[round.targets[0]].name_owned());
    }
    let is_open = |target: &Target| {
        let time = surveyor.plainest(target).unwrap().points.len() as f32 * TICK;
        let course = TrackPath::of(graph, *target.face);
        [time - 0.2, time + 0.2]
            .into_iter()
            .all(|time| surveyor.towards(target, &course.after(time)).unwrap().stop.is_none())
    };
    let mut targets: Vec<_> = find::all::<Target>(graph)
        .filter(|(node, target)| {
            challenge::is_in_one(graph, *node) && !target.down && !*target.is_spared
        })
        .collect();
    targets.sort_by_key(|(_, target)| *target.points);
    targets
        .into_iter()
        .rfind(|(_, target)| is_open(target))
        .map(|(node, _)| graph[node].name_owned())
}

impl Run {
    /// `offset` gives each shot's place on the face, by its number.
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
            let is_ready = state.power == 1.0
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
}
