//! Quarrel's rules as plain values and functions. They know no scene, screen, file or clock, so play,
//! the medal simulation and the tests all run the same code.

pub mod acting;
pub mod aim;
pub mod archer;
pub mod draw;
pub mod flight;
pub mod handicap;
pub mod intent;
pub mod json;
pub mod jump;
pub mod kit;
pub mod laying;
pub mod look;
pub mod medal;
pub mod modes;
pub mod movement;
pub mod name;
pub mod rival;
pub mod round;
pub mod scoring;
pub mod sets;
pub mod sight;
pub mod simulated_archer;
pub mod simulated_round;
pub mod spring;
pub mod stance;
pub mod stick;
pub mod streak;
pub mod surface;
pub mod sway;
pub mod view;
pub mod wedge;
pub mod wind;

/// Ticks in a game second. A slow frame runs more ticks, never a longer one.
pub const TICK_RATE: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// A point or direction, in metres. +Y is up; facing +Z, +X is on the left.
pub type Vec3 = fyrox_core::algebra::Vector3<f32>;
/// A pair such as `[right, forward]` on a stick or `[right, up]` on a target's face.
pub type Vec2 = fyrox_core::algebra::Vector2<f32>;
