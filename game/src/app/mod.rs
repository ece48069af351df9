//! Runs a level: in a window as the [`Game`] plugin, or with none as a [`Simulation`].

mod assets;
mod engine;
mod game;
mod pause_screen;
mod pointer;
mod quality;
mod record;
mod session;
mod simulation;
mod watched;

pub use assets::watch_assets;
pub use engine::new_engine;
pub use game::Game;
pub use quality::Quality;
pub use record::{Entry, Record, State};
pub use simulation::Simulation;
