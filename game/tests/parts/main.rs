//! The parts of the game that need no scene: its files, its devices, and the shape of its source.

mod frames;
mod layers;
#[cfg(target_os = "linux")]
mod pads;
mod profile_archive;
mod record_store;
mod records;
mod scenario;
mod settings;
mod shaders;
mod wrapping;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
