//! Runs a level: in a window as the [`Game`] plugin, or with none as a [`Simulation`].

mod assets;
mod engine;
mod frames;
mod game;
mod pacing;
mod pause_screen;
mod picture;
mod pointer;
mod quality;
mod record;
mod session;
mod simulation;
mod smoothing;
mod watched;

pub use assets::watch_assets;
pub use engine::new_engine;
pub use frames::Frames;
pub use game::Game;
pub use quality::Quality;
pub use record::{Entry, Record, State};
pub use simulation::Simulation;
pub use smoothing::Smoothing;
