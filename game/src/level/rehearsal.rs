//! Seeded archers of known spread play a challenge on paper, to tune its medals and check them.
//!
//! They draw fully, and shoot only where the arc is clear. Besides their spread, they misjudge the
//! wind, the drop, a target's motion and their own sway, each by the share that their handicap gives.

use super::{
    challenge::{self, Challenge},
    sightline::Surveyor,
    track::Course,
};
use crate::{
    rules::{
        TICK, Vec2,
        archer::{self, Handicap},
        flight::GRAVITY,
        medal::Thresholds,
        scoring::Face,
        sets::{Arrow, Sets},
        streak::StreakTuning,
    },
    scripts::{knockdown::Knockdown, range_trigger::RangeTrigger, target::Target},
};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    rand::{SeedableRng, rngs::StdRng},
    scene::{graph::Graph, node::Node},
};

const ROUNDS: u64 = 200;
/// Seconds between the moments at which a gallery's archer may shoot.
const BEAT: f32 = 0.25;
/// A target must have been in sight for this many beats.
const REACTION: usize = 2;
/// The scope's marks leave this share of the drop to be judged.
const UNMARKED: f32 = 0.08;

/// One clear shot at one target.
#[derive(Clone, Copy, Debug)]
struct Chance {
    face: Face,
    shaft: f32,
    distance: f32,
    /// In metres, `[across, up]`: all that the archer must allow for.
    allowance: Vec2,
    down_time: f32,
}

impl Chance {
    fn find(
        graph: &Graph,
        surveyor: &Surveyor,
        node: Handle<Node>,
        course: &Course,
        seconds: f32,
    ) -> Option<Self> {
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
        let lead = (place.position() - course.after(seconds - BEAT).position()) / BEAT * time;
        let (sway, drop) =
            (range.sway.to_radians() * distance, GRAVITY * time * time / 2.0 * UNMARKED);
        Some(Self {
            face: Face { width: *target.width * place.side().norm(), ..target.markings() },
            shaft: surveyor.ballistics().diameter,
            distance,
            allowance: Vec2::new(
                Vec2::new(drift, lead.xz().norm()).push(sway).norm(),
                Vec2::new(drop, lead.y).push(sway).norm(),
            ),
            down_time: graph[node]
                .try_get_script::<Knockdown>()
                .map_or(0.0, |knockdown| *knockdown.down_time),
        })
    }

    fn spread(&self, handicap: Handicap) -> Vec2 {
        self.allowance.map(|allowance| {
            (allowance * handicap.misjudgement()).hypot(handicap.spread(self.distance))
        })
    }

    /// Roughly the points to be expected, for choosing between targets.
    fn promise(&self, handicap: Handicap) -> f32 {
        let odds = 1.0 - (-self.face.width.powi(2) / (8.0 * self.spread(handicap).product())).exp();
        self.face.award(Vec2::zeros(), 0.0).map_or(0.0, |award| award.points as f32 * odds)
    }
}

/// With no clear shot, a bolt scores nothing.
fn shoot(chance: Option<Chance>, handicap: Handicap, rng: &mut StdRng) -> Arrow {
    chance.map_or(Arrow::default(), |chance| {
        let spot = archer::scatter(rng).component_mul(&chance.spread(handicap));
        Arrow {
            ring: chance.face.award(spot, chance.shaft).map_or(0, |award| award.points),
            from_middle: spot.norm(),
        }
    })
}

enum Plan {
    /// For each target, its chance on each beat.
    Gallery {
        targets: Vec<Vec<Option<Chance>>>,
        draw_time: f32,
        streaks: StreakTuning,
    },
    Match {
        chances: [Option<Chance>; 2],
        rival: Handicap,
    },
    Field(Vec<Option<Chance>>),
}

pub struct Rehearsal(Plan);

impl Rehearsal {
    /// The challenge at `root` must be set out, in a graph whose colliders physics knows.
    pub fn of(graph: &Graph, root: Handle<Node>) -> Option<Self> {
        let (surveyor, stations) = (Surveyor::new(graph)?, challenge::stations(graph, root));
        let course = |node| {
            graph
                .try_get_script_of::<Target>(node)
                .ok()
                .map(|target| Course::of(graph, *target.face))
        };
        let now = |node| Chance::find(graph, &surveyor, node, &course(node)?, 0.0);
        Some(Self(match Challenge::on(&graph[root])? {
            Challenge::Gallery(gallery) => {
                let beats = |node| {
                    let (course, beats) =
                        (course(node)?, 0..(gallery.time.min(300.0) / BEAT) as u32);
                    Some(
                        beats
                            .map(|beat| {
                                Chance::find(graph, &surveyor, node, &course, beat as f32 * BEAT)
                            })
                            .collect(),
                    )
                };
                let targets = challenge::targets_of(graph, *stations.first()?)
                    .into_iter()
                    .filter_map(beats)
                    .collect();
                Plan::Gallery {
                    targets,
                    draw_time: surveyor.tuning().draw_time,
                    streaks: *gallery.streaks,
                }
            }
            Challenge::Match(set_match) => Plan::Match {
                chances: [*set_match.target, *set_match.rival_target].map(now),
                rival: Handicap(set_match.rival.handicap),
            },
            Challenge::Field(course) => {
                let chances =
                    stations.iter().map(|peg| now(*challenge::targets_of(graph, *peg).first()?));
                Plan::Field(
                    chances
                        .flat_map(|chance| std::iter::repeat_n(chance, *course.bolts as usize))
                        .collect(),
                )
            }
        }))
    }

    /// Many rounds' scores, lowest first.
    pub fn scores(&self, handicap: Handicap) -> Vec<u32> {
        let mut scores: Vec<_> =
            (0..ROUNDS).map(|seed| self.play(handicap, &mut StdRng::seed_from_u64(seed))).collect();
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

    fn play(&self, handicap: Handicap, rng: &mut StdRng) -> u32 {
        match &self.0 {
            Plan::Gallery { targets, draw_time, streaks } => {
                gallery(targets, *draw_time, streaks, handicap, rng)
            }
            Plan::Field(chances) => {
                chances.iter().map(|chance| shoot(*chance, handicap, rng).ring).sum()
            }
            Plan::Match { chances, rival } => {
                /// Two archers who never hit would shoot off for ever.
                const MOST_BOLTS: usize = 100;
                let mut sets = Sets::default();
                for side in [0, 1].into_iter().cycle().take(MOST_BOLTS) {
                    sets.shoot(side, shoot(chances[side], [handicap, *rival][side], rng));
                }
                sets.score()
            }
        }
    }
}

fn gallery(
    targets: &[Vec<Option<Chance>>],
    draw_time: f32,
    streaks: &StreakTuning,
    handicap: Handicap,
    rng: &mut StdRng,
) -> u32 {
    // A beginner takes over a second to aim, on top of the draw.
    let beats_a_shot = ((draw_time + 0.1 + 4.0 * handicap.misjudgement()) / BEAT).ceil() as usize;
    let (mut score, mut streak, mut beat) = (0, 0, beats_a_shot.max(REACTION));
    let mut back_at = vec![0; targets.len()];
    while targets.first().is_some_and(|beats| beat < beats.len()) {
        let open = targets.iter().enumerate().filter_map(|(index, beats)| {
            beats[beat]
                .zip(beats[beat - REACTION])
                .filter(|_| back_at[index] <= beat - REACTION)
                .map(|(chance, _)| (index, chance))
        });
        let Some((index, chance)) =
            open.max_by(|a, b| a.1.promise(handicap).total_cmp(&b.1.promise(handicap)))
        else {
            beat += 1;
            continue;
        };
        let points = shoot(Some(chance), handicap, rng).ring;
        score += points * streaks.multiplier(streak);
        streak = if points > 0 { streak + 1 } else { 0 };
        if points > 0 {
            back_at[index] = beat + (chance.down_time / BEAT) as usize;
        }
        beat += beats_a_shot;
    }
    score
}
