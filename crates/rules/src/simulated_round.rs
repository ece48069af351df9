//! Plays one round with no scene: the real mode and the real rival, against a simulated player.
//!
//! That player draws fully, and shoots only where the arc is clear. Besides their spread, they
//! misjudge the wind, the drop, a target's motion and their own sway, as their handicap has it.

use crate::{
    TICK, TICK_RATE, Vec2, Vec3,
    aim::ShotSetup,
    handicap::{self, Handicap},
    modes::{Bout, Landing, Mode},
    rival::{Prospect, Rival, RivalMind},
    scoring::Face,
    wind,
};
use fyrox_core::rand::{SeedableRng, rngs::StdRng};

/// Ticks between the moments at which the player may shoot.
pub const BEAT: u32 = TICK_RATE / 4;
/// Against the clock, a target must have been in sight for this many beats.
const REACTION: usize = 2;
/// Some modes would never end for an archer who never misses, or never hits.
const LONGEST_ROUND: u32 = 600 * TICK_RATE;

/// One clear shot at one target.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub face: Face,
    pub shaft: f32,
    pub distance: f32,
    pub flight_time: f32,
    /// In metres, `[across, up]`: all that the archer must allow for.
    pub allowance: Vec2,
    /// Seconds for which a hit takes the target out of play.
    pub down_time: f32,
}

impl Chance {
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

/// A target's chance on each beat. The last holds from then on.
pub type Chances = Vec<Option<Chance>>;

#[derive(Clone, Debug)]
pub struct RivalStand {
    pub rival: Rival,
    /// With the firing area's steady wind.
    pub prospect: Prospect,
    pub gusts: f32,
    pub face: Face,
}

/// All that a round needs to know of its challenge's scene.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// For each firing area, the targets that count from it.
    pub pegs: Vec<Vec<Chances>>,
    pub draw_time: f32,
    pub rival: Option<RivalStand>,
}

/// A bolt in the air.
#[derive(Default)]
struct Flying {
    ticks: u32,
    /// Its points are not yet multiplied.
    landing: Landing,
}

impl Flying {
    fn at(face: &Face, spot: Vec2, shaft: f32, flight_time: f32) -> Self {
        let points = face.award(spot, shaft).map_or(0, |award| award.points);
        let landing = Landing { points, from_middle: Some(spot.norm()), ..Landing::default() };
        Self { ticks: (flight_time / TICK) as u32, landing }
    }
}

impl RivalStand {
    fn shoot(&self, mind: &mut RivalMind, seconds: f32, seed: u64) -> Flying {
        let Prospect { eye, face, speed, ballistics, wind } = self.prospect;
        let wind = wind::gusting(wind, self.gusts, seconds.into(), seed);
        let view = mind.aim(&Prospect { wind, ..self.prospect });
        let shot = ShotSetup { origin: eye, speed, air: ballistics.in_wind(wind) };
        let on_face = |point: Vec3| face.inverse_transform_point(&point.into()).coords;
        let path =
            shot.fired(view).path(shot.air).map(|flight| (on_face(flight.position), flight.time));
        let crossing = path.clone().zip(path.skip(1)).find(|(_, (after, _))| after.z >= 0.0);
        crossing.map_or_else(Flying::default, |((before, _), (after, time))| {
            let spot = before.lerp(&after, before.z / (before.z - after.z)).xy();
            Flying::at(&self.face, spot, ballistics.diameter, time)
        })
    }
}

struct Player {
    handicap: Handicap,
    rng: StdRng,
    beats_a_shot: usize,
    ready_at: usize,
    /// The peg, the target, and the beat on which it is up again.
    fallen: Vec<(usize, usize, usize)>,
}

impl Player {
    /// Against the clock they wait for a clear shot. Otherwise a bolt with none scores nothing.
    fn shoot(&mut self, targets: &[Chances], bout: &Bout, is_timed: bool) -> Option<Flying> {
        let beat = (bout.ticks / BEAT) as usize;
        let seen_since = beat.checked_sub(REACTION).filter(|_| beat >= self.ready_at)?;
        self.fallen.retain(|(.., up_at)| *up_at > seen_since);
        let open = targets.iter().enumerate().filter_map(|(target, chances)| {
            let on = |beat: usize| *chances.get(beat).or(chances.last())?;
            let is_up = !self.fallen.iter().any(|down| (down.0, down.1) == (bout.peg, target));
            on(seen_since).and(on(beat)).filter(|_| is_up).map(|chance| (target, chance))
        });
        let promise = |chance: &Chance| chance.promise(self.handicap);
        let best = open.max_by(|a, b| promise(&a.1).total_cmp(&promise(&b.1)));
        if best.is_none() && (is_timed || !self.fallen.is_empty()) {
            return None;
        }
        self.ready_at = beat + self.beats_a_shot;
        Some(best.map_or_else(Flying::default, |(target, chance)| {
            let spot =
                handicap::scatter(&mut self.rng).component_mul(&chance.spread(self.handicap));
            let bolt = Flying::at(&chance.face, spot, chance.shaft, chance.flight_time);
            if bolt.landing.points > 0 && chance.down_time > 0.0 {
                let beats = (chance.flight_time + chance.down_time) / TICK / BEAT as f32;
                self.fallen.push((bout.peg, target, beat + beats as usize));
            }
            bolt
        }))
    }
}

/// Gives the round as it ended.
pub fn play(mode: &mut dyn Mode, survey: &Survey, handicap: Handicap, seed: u64) -> Bout {
    // A beginner takes over a second to aim, on top of the draw.
    let seconds_a_shot = survey.draw_time + 0.1 + 4.0 * handicap.misjudgement();
    let beats_a_shot = (seconds_a_shot / TICK / BEAT as f32).ceil() as usize;
    let rng = StdRng::seed_from_u64(!seed);
    let mut player =
        Player { handicap, rng, beats_a_shot, ready_at: beats_a_shot, fallen: Vec::new() };
    let mut rival =
        survey.rival.as_ref().map(|stand| (stand, RivalMind::new(stand.rival.clone(), seed)));
    let (mut bout, is_timed) = (Bout::new(survey.pegs.len(), false), mode.kind().is_timed());
    let mut in_the_air = Vec::<Flying>::new();
    mode.start(&mut bout);
    while !bout.is_over && bout.ticks < LONGEST_ROUND {
        let targets = survey
            .pegs
            .get(bout.peg)
            .filter(|_| bout.may_shoot(0) && bout.ticks.is_multiple_of(BEAT));
        let own = targets.and_then(|targets| player.shoot(targets, &bout, is_timed));
        let reply = rival.as_mut().filter(|_| bout.may_shoot(1)).and_then(|(stand, mind)| {
            mind.is_ready().then(|| stand.shoot(mind, bout.seconds(), seed))
        });
        mode.tick(&mut bout);
        for (side, bolt) in [own, reply].into_iter().enumerate() {
            if let Some(Flying { ticks, landing }) = bolt.filter(|_| !bout.is_over) {
                let landing = Landing { side, loosed_at: bout.seconds(), ..landing };
                in_the_air.push(Flying { ticks: bout.ticks + ticks, landing });
                mode.loosed(side, &mut bout);
            }
        }
        let now = bout.ticks;
        for Flying { landing, .. } in in_the_air.extract_if(.., |bolt| bolt.ticks <= now) {
            if !bout.is_over {
                let points = landing.points * bout.multiplier;
                mode.landed(&Landing { points, ..landing }, &mut bout);
            }
        }
        bout.calls.clear();
        bout.ticks += 1;
    }
    bout
}
