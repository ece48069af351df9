//! Everything that touches the file system.

mod data_folder;
mod event_file;
mod settings_file;
mod system_font;
mod user_file;

pub use data_folder::DataFolder;
pub use event_file::EventFile;
pub use settings_file::SettingsFile;
pub use system_font::font_with;
pub use user_file::{Unusable, read_limited};
