//! The parts of the scenery that need no renderer.

mod palette;
mod plants;
mod relief;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
