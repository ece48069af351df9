//! The rules alone, against reference figures and as seeded properties.

mod draw;
mod flight;
mod modes;
mod motion;
mod observation;
mod rounds;
mod scoring;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn fixture(text: &str) -> Vec<std::collections::HashMap<String, f32>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}
