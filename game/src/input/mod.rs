//! Folds keys, mouse, pads and touch into the player's `Intent`. Scripts see only that.
//!
//! ```text
//! window, gamepad -> Signal -> Devices (bindings, sticks, fingers) -> Intent
//!                           -> MenuKeys -> MenuInput
//! ```

mod devices;
mod fingers;
mod menu_keys;
mod pads;
mod signal;

pub use devices::Devices;
pub use fingers::{Fingers, TouchButton};
pub use menu_keys::{MenuInput, MenuKeys};
pub use pads::{Pads, Rumble};
pub use signal::{Signal, Stick};
