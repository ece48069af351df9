//! Works out a walking or jumping velocity from the stick and the ground.
//!
//! The player's capsule floats above the feet. Physics only keeps it out of walls, while these
//! rules set its height, so that it neither creeps down slopes nor snags on steps.

use crate::{Vec3, jump::Lift};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct MovementTuning {
    /// Speed over the ground.
    #[reflect(display_name = "Walk Speed (m/s)", min_value = 0.5, max_value = 12.0, step = 0.1)]
    pub walk_speed: f32,
    /// How quickly the player starts, stops and turns on the ground.
    #[reflect(
        display_name = "Acceleration (m/s2)",
        min_value = 1.0,
        max_value = 200.0,
        step = 1.0
    )]
    pub acceleration: f32,
    /// Added to that when the stick points straight against the motion, and less as it points less so.
    #[reflect(display_name = "Turn Back (m/s2)", min_value = 0.0, max_value = 200.0, step = 1.0)]
    pub turn_back: f32,
    /// The share of that acceleration that is left in the air.
    #[reflect(display_name = "Air Control (0-1)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub air_control: f32,
    /// How high the feet rise in a jump.
    #[reflect(display_name = "Jump Height (m)", min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub jump_height: f32,
    /// The player's own gravity. Bolts do not share it.
    #[reflect(display_name = "Gravity (m/s2)", min_value = 1.0, max_value = 60.0, step = 1.0)]
    pub gravity: f32,
    /// Gravity is this many times stronger while the player rises with jump let go.
    #[reflect(display_name = "Short Jump (x)", min_value = 1.0, max_value = 10.0, step = 0.1)]
    pub short_jump: f32,
    /// A jump still works for this long after leaving a ledge.
    #[reflect(display_name = "Late Jump (s)", min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub late_jump: f32,
    /// A jump pressed this long before landing happens on landing.
    #[reflect(display_name = "Early Jump (s)", min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub early_jump: f32,
    /// How far past a ledge the body's middle can stand.
    #[reflect(display_name = "Foot Radius (m)", min_value = 0.0, max_value = 0.35, step = 0.01)]
    pub foot_radius: f32,
    /// The steepest ground that can be stood on.
    #[reflect(
        display_name = "Steepest Slope (deg)",
        min_value = 0.0,
        max_value = 70.0,
        step = 1.0
    )]
    pub steepest_slope: f32,
    /// The feet follow the ground up or down a step of this height.
    #[reflect(display_name = "Step Height (m)", min_value = 0.1, max_value = 0.5, step = 0.05)]
    pub step_height: f32,
}

impl Default for MovementTuning {
    fn default() -> Self {
        Self {
            walk_speed: 4.5,
            acceleration: 40.0,
            turn_back: 40.0,
            air_control: 0.4,
            jump_height: 1.2,
            gravity: 20.0,
            short_jump: 2.5,
            late_jump: 0.1,
            early_jump: 0.1,
            foot_radius: 0.2,
            steepest_slope: 50.0,
            step_height: 0.35,
        }
    }
}

/// The surface under a point.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub height: f32,
    pub normal: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub grounded: bool,
}

/// Keeps a tick's fall well inside the reach of the ground probe. In m/s.
const FASTEST_FALL: f32 = 50.0;

impl MovementTuning {
    pub fn can_stand_on(&self, ground: &Footing) -> bool {
        ground.normal.y >= self.steepest_slope.to_radians().cos()
    }

    /// The velocity for the next `dt` seconds, and whether the feet end on the ground.
    /// `wish` is level and at most 1 long.
    pub fn step(
        &self,
        motion: Motion,
        wish: Vec3,
        lift: Lift,
        dt: f32,
        ground_at: impl Fn(Vec3) -> Option<Footing>,
    ) -> Motion {
        let Motion { feet, velocity, grounded } = motion;
        let control = if grounded { 1.0 } else { self.air_control };
        let mut run = level(velocity);
        let against = run.try_normalize(0.01).map_or(0.0, |heading| (-heading.dot(&wish)).max(0.0));
        let acceleration = (self.acceleration + self.turn_back * against) * control;
        run += (wish * self.walk_speed - run).cap_magnitude(acceleration * dt);
        let jump = lift == Lift::Jump;
        let is_cut = lift == Lift::Cut && velocity.y > 0.0;
        let gravity = self.gravity * if is_cut { self.short_jump } else { 1.0 };

        let rise = match (grounded, jump) {
            // Half a tick of gravity makes the stepped arc peak at the true height.
            (_, true) => (2.0 * self.gravity * self.jump_height).sqrt() - self.gravity * dt / 2.0,
            (true, false) => -self.gravity * dt,
            (false, false) => (velocity.y - gravity * dt).max(-FASTEST_FALL),
        };
        let lowest = feet.y + if grounded && !jump { -self.step_height } else { rise * dt };
        let touching =
            |run: Vec3| ground_at(feet + run * dt).filter(|ground| ground.height >= lowest);

        let mut ground = touching(run);
        if let Some(cliff) = ground.filter(|ground| !self.can_stand_on(ground)) {
            let downhill = level(cliff.normal).normalize();
            run -= downhill * run.dot(&downhill).min(0.0);
            ground = touching(run);
        }
        let (velocity, grounded) = match ground {
            Some(ground) if self.can_stand_on(&ground) && !jump => {
                (run + Vec3::y() * ((ground.height - feet.y) / dt), true)
            }
            Some(cliff) if !self.can_stand_on(&cliff) => {
                let falling = run + Vec3::y() * rise;
                (falling - cliff.normal * falling.dot(&cliff.normal).min(0.0), false)
            }
            _ => (run + Vec3::y() * rise, false),
        };
        Motion { feet, velocity, grounded }
    }
}

fn level(vector: Vec3) -> Vec3 {
    Vec3::new(vector.x, 0.0, vector.z)
}
