//! Runs a level: in a window as the [`Game`] plugin, or with none as a [`Simulation`].

mod account;
mod engine;
mod frames;
mod game;
mod interface;
mod level_change;
mod menu_commands;
mod replay_commands;
mod round_commands;
mod script_errors;
mod session;
mod simulation;
mod venue;

pub use account::{Account, Career, Profile};
pub use engine::{new_engine, run_engine};
pub use frames::{Frames, Pacing, Smoothing, calibration};
pub use game::Game;
pub use interface::Interface;
pub use script_errors::Watch;
pub use session::{LogEntry, LogLine, Order, Play, State, hud_layout::live_targets};
pub use simulation::Simulation;
pub use venue::Venue;
