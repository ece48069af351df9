//! Devices and scenarios fold into one [`Intent`], which is all that scripts see of them.
//!
//! ```text
//! window, gamepad -> Signal -> Devices (bindings, sticks, fingers) -> Intent
//!                           -> MenuKeys -> MenuInput
//! ```

mod bindings;
mod control;
mod devices;
mod fingers;
mod intent;
mod menu_keys;
mod pads;
mod signal;

pub use bindings::Bindings;
pub use control::{Control, Device};
pub use devices::Devices;
pub use fingers::{Fingers, TouchButton};
pub use intent::{Action, Intent};
pub use menu_keys::{MenuInput, MenuKeys};
pub use pads::{Pads, Rumble};
pub use signal::{Signal, Stick};
