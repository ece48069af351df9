//! A bolt as a point mass under gravity, drag and wind.

use crate::{TICK, Vec3};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use std::f32::consts::FRAC_PI_4;

/// Standard gravity, in m/s².
pub const GRAVITY: f32 = 9.80665;
/// A bolt that has met nothing for this many seconds has left the world.
pub const LONGEST_FLIGHT: f32 = 30.0;

/// What decides how a bolt flies.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Ballistics {
    /// A heavier bolt loses less speed to the air.
    #[reflect(display_name = "Mass (kg)", min_value = 0.001, max_value = 1.0, step = 0.001)]
    pub mass: f32,
    /// The shaft's thickness. It sets drag, and how near a line a hit earns the higher ring.
    #[reflect(display_name = "Diameter (m)", min_value = 0.001, max_value = 0.05, step = 0.001)]
    pub diameter: f32,
    /// Drag over the shaft's cross-section: about 1.5 with small vanes, 2 with large.
    #[reflect(display_name = "Drag (Cd)", min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub drag_coefficient: f32,
    /// Thinner air, as at altitude, slows the bolt less.
    #[reflect(display_name = "Air (kg/m3)", min_value = 0.0, max_value = 5.0, step = 0.01)]
    pub air_density: f32,
}

impl Default for Ballistics {
    fn default() -> Self {
        Self { mass: 0.026, diameter: 0.0087, drag_coefficient: 2.0, air_density: 1.22552 }
    }
}

impl Ballistics {
    pub fn in_wind(&self, wind: Vec3) -> Air {
        let cross_section = FRAC_PI_4 * self.diameter * self.diameter;
        Air {
            drag: self.air_density * self.drag_coefficient * cross_section / (2.0 * self.mass),
            wind,
        }
    }

    /// The seconds that drag adds to a flat flight.
    pub fn lag(&self, distance: f32, speed: f32) -> f32 {
        let drag = self.in_wind(Vec3::zeros()).drag.max(1e-6);
        ((drag * distance).exp_m1() / drag - distance) / speed
    }
}

/// The air as one kind of bolt feels it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct Air {
    /// Deceleration over squared airspeed, in 1/m.
    drag: f32,
    pub wind: Vec3,
}

impl Air {
    fn acceleration(&self, velocity: Vec3) -> Vec3 {
        let airspeed = velocity - self.wind;
        -Vec3::y() * GRAVITY - airspeed * (self.drag * airspeed.norm())
    }
}

/// A bolt in the air at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct Flight {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Seconds since release.
    pub time: f32,
}

impl Flight {
    pub fn new(position: Vec3, velocity: Vec3) -> Self {
        Self { position, velocity, time: 0.0 }
    }

    /// The same bolt `dt` seconds on, by the midpoint method: Euler's drifts 40 cm in a long shot.
    pub fn after(mut self, dt: f32, air: &Air) -> Self {
        // A very light bolt loses much of its speed in one tick, and needs shorter steps.
        const MOST_SPEED_LOST_IN_A_STEP: f32 = 0.01;
        let speed_lost = air.drag * (self.velocity - air.wind).norm() * dt;
        let steps = (speed_lost / MOST_SPEED_LOST_IN_A_STEP).ceil().clamp(1.0, 2000.0);
        let step = dt / steps;
        for _ in 0..steps as u32 {
            let midway = self.velocity + air.acceleration(self.velocity) * (step / 2.0);
            self.position += midway * step;
            self.velocity += air.acceleration(midway) * step;
        }
        self.time += dt;
        self
    }

    /// Where the bolt is on each tick, starting with this one.
    pub fn path(self, air: Air) -> impl Iterator<Item = Flight> + Clone {
        std::iter::successors(Some(self), move |flight| Some(flight.after(TICK, &air)))
            .take_while(|flight| flight.time <= LONGEST_FLIGHT)
    }

    /// The bolt as it crosses the plane `z`, if it ever does.
    pub fn at_depth(self, z: f32, air: Air) -> Option<Flight> {
        if self.position.z >= z {
            return Some(self);
        }
        let (before, after) =
            self.path(air).zip(self.path(air).skip(1)).find(|(_, after)| after.position.z >= z)?;
        let share = (z - before.position.z) / (after.position.z - before.position.z);
        let near = before.after(TICK * share, &air);
        Some(near.after((z - near.position.z) / near.velocity.z, &air))
    }
}

/// A bolt that is lighter or heavier than the standard one.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct BoltType {
    /// Its speed off the string, beside the standard bolt's.
    #[reflect(display_name = "Speed (x)", min_value = 0.1, max_value = 3.0, step = 0.01)]
    pub speed: f32,
    /// How it flies.
    pub ballistics: Ballistics,
}

impl BoltType {
    pub fn new(speed: f32, mass: f32) -> Self {
        Self { speed, ballistics: Ballistics { mass, ..Ballistics::default() } }
    }
}

impl Default for BoltType {
    fn default() -> Self {
        Self { speed: 1.0, ballistics: Ballistics::default() }
    }
}
