//! Everything that touches files.

mod data_folder;
mod event_file;
mod files;
mod level_list;
pub mod measured;
mod merge;
mod own_assets;
pub mod pictures;
pub mod profile_archive;
mod record_store;
mod records_file;
mod replay_shelf;
mod resource_io;
mod scene_file;
mod settings_file;
mod stamped;
mod system_font;
mod user_file;
#[cfg(not(target_family = "wasm"))]
mod watcher;

pub use data_folder::DataFolder;
pub use event_file::EventFile;
pub use files::build_in;
pub use level_list::PLAYER_SCRIPT;
pub use merge::merge;
pub use record_store::{RecordStore, read_replay};
pub use replay_shelf::Shelved;
pub use scene_file::{locate_damage, read_level, read_scene};
pub use settings_file::SettingsFile;
pub use system_font::font_with;
pub use user_file::{FileError, read_limited};
#[cfg(not(target_family = "wasm"))]
pub use watcher::watch_assets;
