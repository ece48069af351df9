//! Shipped levels, changed as a designer would change them and saved again.

use crate::checkout;
use fyrox::{
    core::{log::Log, visitor::Visitor},
    engine::Engine,
    scene::Scene,
};
use game::{Game, app::new_engine, level::load::Level, storage::DataFolder};
use std::path::Path;

pub struct Workshop(Engine);

impl Workshop {
    pub fn new() -> Self {
        Log::set_log_info(false);
        let mut engine = new_engine(&DataFolder::at(checkout()), Default::default());
        engine.add_plugin(Game::default());
        Self(engine)
    }

    pub fn open(&self, name: &str) -> Scene {
        Level::load(&checkout().join(format!("data/levels/{name}.rgs")), &self.0).unwrap().scene
    }
}

pub fn save(mut scene: Scene, file: &Path) {
    let mut saved = Visitor::new();
    scene.save("Scene", &mut saved).unwrap();
    saved.save_ascii_to_file(file).unwrap();
}
