//! `quarrel trajectory`: prints a table of one bolt's flight, from the game's own code.

use crate::between;
use anyhow::Context;
use game::rules::{
    Vec3,
    flight::{Ballistics, Flight, LONGEST_FLIGHT},
    view::View,
};
use std::{
    io::{self, Write},
    process::ExitCode,
};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// Launch speed
    #[arg(long, value_name = "M/S", value_parser = between(0.001, 1000.0))]
    speed: f32,
    /// Launch angle above the horizontal
    #[arg(long, value_name = "DEG", value_parser = between(-90.0, 90.0))]
    angle: f32,
    /// Horizontal distances, such as 10,30,50
    #[arg(long, value_name = "M", required = true, value_delimiter = ',', allow_hyphen_values = true, value_parser = between(0.0, 30_000.0))]
    at: Vec<f32>,
    /// The bolt's mass
    #[arg(long, value_name = "KG", default_value_t = Ballistics::default().mass, value_parser = between(0.001, 100.0))]
    mass: f32,
    /// The shaft's diameter
    #[arg(long, value_name = "M", default_value_t = Ballistics::default().diameter, value_parser = between(0.0, 0.1))]
    diameter: f32,
    /// Drag coefficient over the shaft's cross-section
    #[arg(long, value_name = "N", default_value_t = Ballistics::default().drag_coefficient, value_parser = between(0.0, 10.0))]
    cd: f32,
    /// The air's density
    #[arg(long, value_name = "KG/M3", default_value_t = Ballistics::default().air_density, value_parser = between(0.0, 10.0))]
    air_density: f32,
    /// Wind from the left, which gives positive drift
    #[arg(long, value_name = "M/S", default_value_t = 0.0, value_parser = between(-100.0, 100.0))]
    crosswind: f32,
    /// Wind from behind
    #[arg(long, value_name = "M/S", default_value_t = 0.0, value_parser = between(-100.0, 100.0))]
    tailwind: f32,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let view = View { yaw: 0.0, pitch: options.angle };
    let bolt = Ballistics {
        mass: options.mass,
        diameter: options.diameter,
        drag_coefficient: options.cd,
        air_density: options.air_density,
    };
    let air = bolt.in_wind(view.right() * options.crosswind + Vec3::z() * options.tailwind);
    let launch = Flight::new(Vec3::zeros(), view.direction() * options.speed);

    let mut table = String::from("distance_m,time_s,speed_m_s,height_m,drift_m\n");
    for &distance in &options.at {
        let Flight { position, velocity, time } =
            launch.at_depth(distance, air).with_context(|| {
                format!("the bolt does not reach {distance} m within {LONGEST_FLIGHT} s")
            })?;
        // Adding zero turns -0 into 0.
        let (speed, height, drift) =
            (velocity.norm(), position.y, position.dot(&view.right()) + 0.0);
        table += &format!("{distance},{time:.6},{speed:.4},{height:.5},{drift:.5}\n");
    }
    io::stdout().write_all(table.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
