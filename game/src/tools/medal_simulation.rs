//! Surveys a challenge, and has seeded archers of known spread play it, to tune its medals and check them.
//!
//! `rules::simulated_round` plays each round, with the challenge's own mode and rival.

use super::sightline::Surveyor;
use crate::scripts::{
    modes::challenge::{self, Challenge, Duel},
    target::Target,
    targets::knockdown::Knockdown,
    world::range_trigger::RangeTrigger,
};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use rules::{
    TICK, Vec2,
    flight::GRAVITY,
    handicap::Handicap,
    medal::Thresholds,
    rival::Prospect,
    scoring::Face,
    simulated_round::{self, BEAT, Chance, Chances, RivalStand, Survey},
};
use support::{pose, track::TrackPath};

const ROUNDS: u64 = 200;
const BEAT_TIME: f32 = BEAT as f32 * TICK;
/// Tracks are read ahead for at most this many seconds.
const LONGEST_SURVEY: f32 = 300.0;
/// The scope's marks leave this share of the drop to be judged.
const UNMARKED: f32 = 0.08;

fn chance(
    graph: &Graph,
    surveyor: &Surveyor,
    node: Handle<Node>,
    course: &TrackPath,
    seconds: f32,
) -> Option<Chance> {
    let target = graph
        .try_get_script_of::<Target>(node)
        .ok()
        .filter(|target| !*target.is_spared && !*target.is_practice)?;
    let (_, range) = RangeTrigger::serving(graph, *target.face)?;
    let place = course.after(seconds);
    let line = surveyor.towards(target, &place).filter(|line| line.stop.is_none())?;
    let (distance, time) = (line.distance(), (line.points.len() as f32 - 1.5) * TICK);
    // A bolt drifts by the wind times the time that drag has cost it.
    let drift = (range.wind.norm() + *range.gusts / 2.0)
        * surveyor.ballistics().lag(distance, surveyor.tuning().full_speed);
    let lead = (place.position() - course.after(seconds - BEAT_TIME).position()) / BEAT_TIME * time;
    let (sway, drop) = (range.sway.to_radians() * distance, GRAVITY * time * time / 2.0 * UNMARKED);
    Some(Chance {
        face: Face { width: *target.width * place.side().norm(), ..target.markings() },
        shaft: surveyor.ballistics().diameter,
        distance,
        flight_time: time,
        allowance: Vec2::new(
            Vec2::new(drift, lead.xz().norm()).push(sway).norm(),
            Vec2::new(drop, lead.y).push(sway).norm(),
        ),
        down_time: graph[node]
            .try_get_script::<Knockdown>()
            .map_or(0.0, |knockdown| *knockdown.down_time),
    })
}

fn rival_stand(duel: Duel, graph: &Graph, surveyor: &Surveyor) -> Option<RivalStand> {
    let target = graph.try_get_script_of::<Target>(duel.targets[1]).ok()?;
    let (face, (_, range)) =
        (graph.try_get(*target.face).ok()?, RangeTrigger::serving(graph, *target.face)?);
    Some(RivalStand {
        rival: duel.rival.clone(),
        prospect: Prospect {
            eye: graph.try_get(duel.post).ok()?.global_position(),
            face: pose::rigid(&face.global_transform()),
            speed: surveyor.tuning().full_speed,
            ballistics: surveyor.ballistics(),
            wind: *range.wind,
        },
        gusts: *range.gusts,
        face: Face { width: *target.width * face.side_vector().norm(), ..target.markings() },
    })
}

pub struct MedalSimulation<'a> {
    challenge: &'a dyn Challenge,
    survey: Survey,
}

impl<'a> MedalSimulation<'a> {
    /// The challenge at `root` must be set out, in a graph whose colliders physics knows.
    pub fn of(graph: &'a Graph, root: Handle<Node>) -> Option<Self> {
        let (surveyor, challenge) = (Surveyor::new(graph)?, challenge::on(&graph[root])?);
        // With no clock, the archer takes each target as it stands.
        let seconds = challenge.new_mode().kind().time_limit.unwrap_or(0.0).min(LONGEST_SURVEY);
        let chances = |node| -> Option<Chances> {
            let path = TrackPath::of(graph, *graph.try_get_script_of::<Target>(node).ok()?.face);
            let on = |beat| chance(graph, &surveyor, node, &path, beat as f32 * BEAT_TIME);
            Some((0..=(seconds / BEAT_TIME) as u32).map(on).collect())
        };
        let peg = |station| {
            let [only, _] = challenge::only_targets(challenge, graph, station);
            let targets =
                if only.is_some() { vec![only] } else { challenge::targets_of(graph, station) };
            targets.into_iter().filter_map(chances).collect()
        };
        let survey = Survey {
            pegs: challenge::stations(graph, root).into_iter().map(peg).collect(),
            draw_time: surveyor.tuning().draw_time,
            rival: challenge.duel().and_then(|duel| rival_stand(duel, graph, &surveyor)),
        };
        Some(Self { challenge, survey })
    }

    /// Many rounds' scores, lowest first.
    pub fn scores(&self, handicap: Handicap) -> Vec<u32> {
        let play = |seed| {
            simulated_round::play(&mut *self.challenge.new_mode(), &self.survey, handicap, seed)
        };
        let mut scores: Vec<_> = (0..ROUNDS).map(|seed| play(seed).score).collect();
        scores.sort_unstable();
        scores
    }

    /// The score that this archer reaches in `percent` of rounds.
    pub fn reached_by(&self, handicap: Handicap, percent: usize) -> u32 {
        let scores = self.scores(handicap);
        scores[scores.len() - (scores.len() * percent / 100).clamp(1, scores.len())]
    }

    /// Gold in half of an expert's rounds. The others leave room for people, who are less even than
    /// these archers.
    pub fn suggested_medals(&self) -> Thresholds {
        let bronze = (self.reached_by(Handicap::BEGINNER, 80) * 2 / 3).max(1);
        let silver = (self.reached_by(Handicap::REGULAR, 60) * 9 / 10).max(bronze + 1);
        [bronze, silver, self.reached_by(Handicap::EXPERT, 50).max(silver + 1)]
    }
}
