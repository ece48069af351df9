//! Quarrel, a first-person crossbow game, as a Fyrox plugin.
//!
//! ```text
//! devices -> Intent -> scripts on nodes (calling rules) -> GameEvent -> HUD, sound, event log
//! ```
//!
//! `docs/architecture.md` is the map.

pub mod app;
pub mod audio;
pub mod bus;
pub mod event;
pub mod input;
pub mod level;
pub mod round;
pub mod rules;
pub mod scenario;
pub mod scenery;
pub mod scripts;
pub mod settings;
pub mod storage;
pub mod ui;

pub use app::Game;
pub use fyrox;
