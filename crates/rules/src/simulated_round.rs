//! Plays one round with no scene: the real mode and the real rival, against a simulated player.

use crate::{
    TICK, TICK_RATE, Vec2, Vec3,
    aim::ShotSetup,
    draw::DrawTuning,
    modes::{Bout, Landing, Mode},
    rival::{Prospect, Rival, RivalMind},
    scoring::Face,
    simulated_archer::{BEAT, Chances, SimulatedArcher, Style},
    wind,
};

/// Some modes would never end for an archer who never misses, or never hits.
const LONGEST_ROUND: u32 = 600 * TICK_RATE;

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
    pub tuning: DrawTuning,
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

/// Gives the round as it ended.
pub fn play(mode: &mut dyn Mode, survey: &Survey, style: Style, seed: u64) -> Bout {
    let mut player = SimulatedArcher::new(style, survey.tuning, seed);
    let mut rival =
        survey.rival.as_ref().map(|stand| (stand, RivalMind::new(stand.rival.clone(), seed)));
    let (mut bout, is_timed) = (Bout::new(survey.pegs.len(), 1), mode.kind().is_timed());
    let mut in_the_air = Vec::<Flying>::new();
    mode.start(&mut bout);
    while !bout.is_over && bout.ticks < LONGEST_ROUND {
        let targets = survey
            .pegs
            .get(bout.peg)
            .filter(|_| bout.may_shoot(0) && bout.ticks.is_multiple_of(BEAT));
        let own = targets.and_then(|targets| player.shoot(targets, &bout, is_timed)).map(|shot| {
            shot.map_or_else(Flying::default, |(chance, spot)| {
                Flying::at(&chance.face, spot, chance.shaft, chance.flight_time)
            })
        });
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
