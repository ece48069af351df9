//! Quarrel, a first-person crossbow game, as a Fyrox plugin.
//!
//! ```text
//! a controller -> an archer's Intent -> scripts (calling rules) -> GameEvent -> HUD, sound, replay, log
//! ```
//!
//! `docs/architecture.md` is the map. It lists these modules in the order in which they may import
//! one another, and a test holds them to it.

// The engine asks for an `Arc` even in a browser, where its types are not `Send`.
#![cfg_attr(target_family = "wasm", allow(clippy::arc_with_non_send_sync))]

pub mod app;
pub mod audio;
pub mod bus;
pub mod event;
pub mod input;
pub mod level;
#[cfg_attr(target_family = "wasm", path = "platform/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "platform/desktop.rs")]
pub mod platform;
pub mod round;
pub mod scripts;
pub mod settings;
pub mod storage;
pub mod text;
pub mod tools;
pub mod ui;

pub use app::Game;
pub use {fyrox, rules, scenery, support};
