//! A rival's shot: a real bolt, aimed as well as their handicap allows.

use crate::{
    rules::{
        aim::Shot,
        archer::{self, Handicap},
        view::View,
    },
    scripts::{
        arrow_pool::{ArrowPool, Launch},
        crossbow::Crossbow,
        prelude::*,
        target::Target,
        weather::Weather,
    },
};
use fyrox::rand::{SeedableRng, rngs::StdRng};

#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Rival {
    /// Shown to the player.
    pub name: String,
    /// On Archery GB's scale: 20 is an expert, and 70 a beginner.
    #[reflect(display_name = "Handicap (0-100)", min_value = 0.0, max_value = 100.0, step = 1.0)]
    pub handicap: f32,
    /// From the player's bolt landing to the rival's leaving.
    #[reflect(display_name = "Reply (s)", min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub reply_time: f32,
}

impl Default for Rival {
    fn default() -> Self {
        Self { name: "Rival".into(), handicap: 60.0, reply_time: 0.6 }
    }
}

impl Rival {
    /// A standard bolt at full draw. The same `seed` makes the same errors.
    pub fn shoot(
        &self,
        graph: &Graph,
        post: Handle<Node>,
        target: Handle<Node>,
        seed: u64,
    ) -> Result<Launch, GameError> {
        let (handicap, rng) = (Handicap(self.handicap), &mut StdRng::seed_from_u64(seed));
        let origin = graph.try_get(post)?.global_position();
        let face = graph.try_get(*graph.try_get_script_of::<Target>(target)?.face)?;
        let error =
            archer::scatter(rng) * handicap.spread((face.global_position() - origin).norm());
        let mark =
            pose::rigid(&face.global_transform()).transform_point(&error.push(0.0).into()).coords;

        let speed = find::the::<Crossbow>(graph)?.1.tuning.full_speed;
        let (ballistics, wind) =
            (*find::the::<ArrowPool>(graph)?.1.ballistics, Weather::wind(graph)?);
        let judged = wind * (1.0 + archer::scatter(rng).x * handicap.misjudgement());
        let shot = Shot { origin, speed, air: ballistics.in_wind(judged) };
        let view = shot.aim_at(|_| mark).unwrap_or(View::along(mark - origin));
        Ok(Launch {
            flight: shot.fired(view),
            air: ballistics.in_wind(wind),
            power: 1.0,
            speed,
            diameter: ballistics.diameter,
            groove: origin,
            is_rivals: true,
        })
    }
}
