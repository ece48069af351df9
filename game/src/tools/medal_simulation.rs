//! Surveys a challenge, and has seeded archers of known spread play it, to tune its medals and check them.
//!
//! `rules::simulated_round` plays each round, with the challenge's own mode and rival.

use super::sightline::Surveyor;
use crate::bus::find;
use crate::scripts::{
    modes::challenge::{self, Challenge, Duel},
    target::Target,
    targets::{armour::Armour, knockdown::Knockdown},
    world::range_trigger::RangeTrigger,
};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use rules::{
    TICK, Vec2, Vec3,
    flight::GRAVITY,
    handicap::Handicap,
    medal::{self, Medal, Thresholds},
    modes::Bout,
    rival::Prospect,
    scoring::Face,
    sets::{SET_POINT_WORTH, WIN_WORTH},
    simulated_archer::{BEAT_TIME, Chance, Chances, POWERS, Style},
    simulated_round::{self, RivalStand, Survey},
};
use support::{pose, track::TrackPath};

const ROUNDS: u64 = 200;
/// Tracks are read ahead for at most this many seconds.
const LONGEST_SURVEY: f32 = 300.0;
/// The scope's marks leave this share of the drop to be judged.
const UNMARKED: f32 = 0.08;

/// A target that must not be hit. It moves, so a sightline does not count it as in the way.
pub struct Spared<'a> {
    course: TrackPath<'a>,
    radius: f32,
    /// Where it stands now. It never goes further from there than `reach`.
    home: Vec3,
    reach: f32,
}

impl<'a> Spared<'a> {
    pub fn all(graph: &'a Graph) -> Vec<Self> {
        let of = |(_, target): (_, &Target)| {
            let course = TrackPath::of(graph, *target.face);
            let (home, radius) = (course.after(0.0).position(), *target.width / 2.0);
            let away = course.lap(4).map(|(_, place)| (place.position() - home).norm());
            Self { reach: away.fold(0.0, f32::max) + radius + 2.0, course, radius, home }
        };
        find::all::<Target>(graph).filter(|(_, target)| *target.is_spared).map(of).collect()
    }

    fn is_across(&self, from: Vec3, to: Vec3, seconds: f32) -> bool {
        (from - self.home).norm() < self.reach && {
            let (middle, way) = (self.course.after(seconds).position(), to - from);
            let nearest =
                from + way * ((middle - from).dot(&way) / way.norm_squared()).clamp(0.0, 1.0);
            (nearest - middle).norm() < self.radius
        }
    }
}

/// A shot at the target at `node`, as its track has it in so many seconds; `None` if it would not score.
pub fn chance(
    graph: &Graph,
    surveyor: &Surveyor,
    node: Handle<Node>,
    course: &TrackPath,
    spared: &[Spared],
    seconds: f32,
    power: f32,
) -> Option<Chance> {
    let target = graph.try_get_script_of::<Target>(node).ok().filter(|target| {
        !*target.is_spared && !*target.is_practice && Armour::stops(graph, node, power).is_none()
    })?;
    let (_, range) = RangeTrigger::serving(graph, *target.face)?;
    let place = course.after(seconds);
    let line = surveyor.towards(target, &place, power).filter(|line| line.stop.is_none())?;
    let (distance, time) = (line.distance(), (line.points.len() as f32 - 1.5) * TICK);
    let is_shielded = |(ticks, leg): (usize, &[Vec3])| {
        let when = seconds - time + ticks as f32 * TICK;
        spared.iter().any(|each| each.is_across(leg[0], leg[1], when.max(0.0)))
    };
    if line.points.windows(2).enumerate().any(is_shielded) {
        return None;
    }
    // A bolt drifts by the wind times the time that drag has cost it.
    let drift = (range.wind.norm() + *range.gusts / 2.0)
        * surveyor.ballistics().lag(distance, surveyor.tuning().speed(power));
    let lead = (place.position() - course.after(seconds - BEAT_TIME).position()) / BEAT_TIME * time;
    let (sway, drop) = (range.sway.to_radians() * distance, GRAVITY * time * time / 2.0 * UNMARKED);
    Some(Chance {
        power,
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
        let spared = Spared::all(graph);
        let chances = |node| -> Option<Chances> {
            let path = TrackPath::of(graph, *graph.try_get_script_of::<Target>(node).ok()?.face);
            let on = |beat| {
                let at = |power| {
                    chance(graph, &surveyor, node, &path, &spared, beat as f32 * BEAT_TIME, power)
                };
                POWERS.into_iter().filter_map(at).collect()
            };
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
            tuning: surveyor.tuning(),
            rival: challenge.duel().and_then(|duel| rival_stand(duel, graph, &surveyor)),
        };
        Some(Self { challenge, survey })
    }

    fn rounds(&self, style: Style) -> impl Iterator<Item = Bout> {
        (0..ROUNDS).map(move |seed| {
            simulated_round::play(&mut *self.challenge.new_mode(), &self.survey, style, seed)
        })
    }

    /// The score that this archer reaches in `percent` of rounds; for 0, their best.
    pub fn reached_by(&self, style: impl Into<Style>, percent: usize) -> u32 {
        // A lost match can score over 60, and must not pass for a win.
        let least = [SET_POINT_WORTH, WIN_WORTH, WIN_WORTH];
        let score = |bout: Bout| medal::credited(bout.score, bout.sets.as_deref(), least);
        let mut scores: Vec<_> = self.rounds(style.into()).map(score).collect();
        scores.sort_unstable();
        scores[scores.len() - (scores.len() * percent / 100).clamp(1, scores.len())]
    }

    /// The percent of this archer's rounds that earn this medal or a better one.
    pub fn earning(&self, style: impl Into<Style>, medal: Medal) -> u64 {
        let medals = self.challenge.terms().medals();
        let earned = |bout: Bout| {
            Medal::earned(medal::credited(bout.score, bout.sets.as_deref(), medals), medals)
        };
        let winners = self.rounds(style.into()).map(earned).filter(|earned| *earned >= Some(medal));
        winners.count() as u64 * 100 / ROUNDS
    }

    /// Gold in half of an expert's rounds. The others leave room for people, who are less even than
    /// these archers. In a match they are a set point and a win.
    pub fn suggested_medals(&self) -> Thresholds {
        let [bronze, silver] = if self.survey.rival.is_some() {
            [SET_POINT_WORTH, WIN_WORTH]
        } else {
            let bronze = (self.reached_by(Handicap::BEGINNER, 80) * 2 / 3).max(1);
            [bronze, (self.reached_by(Handicap::REGULAR, 60) * 9 / 10).max(bronze + 1)]
        };
        // Against the clock these archers never fumble for a target, as any person does.
        let tenths = if self.challenge.new_mode().kind().is_timed() { 9 } else { 10 };
        [bronze, silver, (self.reached_by(Handicap::EXPERT, 50) * tenths / 10).max(silver + 1)]
    }
}
