//! What Fyrox 1.0.1 lacks or gets wrong. Nothing here knows of archery.

// The engine asks for an `Arc` even in a browser, where its types are not `Send`.
#![cfg_attr(target_family = "wasm", allow(clippy::arc_with_non_send_sync))]

pub mod change;
pub mod heights;
pub mod paint;
pub mod pose;
pub mod prefab;
pub mod ray;
pub mod render_target;
pub mod scaled_colliders;
pub mod scene_file;
pub mod state_machine;
pub mod track;
pub mod tree;

/// A point or direction, in metres.
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;
pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
