//! Runs a level: in a window as the [`Game`] plugin, or with none as a [`Simulation`].

mod career;
mod drawing;
mod engine;
mod frames;
mod game;
mod menus;
mod obey;
mod pacing;
mod picture;
mod pointer;
mod profile;
mod quality;
mod record;
mod rounds;
mod routing;
mod session;
mod simulation;
mod smoothing;
mod stage;
mod thrift;
mod watched;

pub use career::Career;
pub use drawing::Drawing;
pub use engine::{new_engine, run_engine};
pub use frames::Frames;
pub use game::Game;
pub use profile::Profile;
pub use record::{Entry, Record, State};
pub use simulation::Simulation;
pub use smoothing::Smoothing;
pub use stage::{Order, Play};
pub use watched::Watch;
