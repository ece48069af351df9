//! Everything that touches the file system.

mod data_folder;
mod event_file;
mod logbook;
mod safe_write;
mod settings_file;
mod stamped;
mod system_font;
mod user_file;

pub use data_folder::DataFolder;
pub use event_file::EventFile;
pub use logbook::{Logbook, read_replay};
pub use settings_file::SettingsFile;
pub use system_font::font_with;
pub use user_file::{Unusable, read_limited};
