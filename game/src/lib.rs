//! Quarrel, a first-person crossbow game, as a Fyrox plugin.
//!
//! ```text
//! devices -> Intent -> scripts on nodes (calling rules) -> GameEvent -> HUD, sound, event log
//! ```
//!
//! `docs/architecture.md` is the map.

// The engine asks for an `Arc` even in a browser, where its types are not `Send`.
#![cfg_attr(target_family = "wasm", allow(clippy::arc_with_non_send_sync))]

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
