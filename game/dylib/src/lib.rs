//! The game as a library that a running executor loads again after each build.

use game::{Game, fyrox::plugin::Plugin};

/// The engine looks this function up by its name.
#[unsafe(no_mangle)]
pub fn fyrox_plugin() -> Box<dyn Plugin> {
    Box::new(Game::default())
}
