//! Devices and scenarios fold into one [`Intent`], which is all that scripts see of them.

mod desktop;
mod intent;

pub use desktop::KeyboardAndMouse;
pub use intent::{Action, Intent};
