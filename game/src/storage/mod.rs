//! Everything that touches files, and all that differs between a desktop and a browser.

mod data_folder;
mod event_file;
mod files;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
pub mod host;
mod level_list;
mod logbook;
pub mod measured;
mod merge;
pub mod node_pages;
mod own_assets;
pub mod profile_archive;
mod records_file;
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
pub use logbook::{Logbook, read_replay};
pub use merge::merge;
pub use scene_file::{locate_damage, read_paged_scene, read_scene};
pub use settings_file::SettingsFile;
pub use system_font::font_with;
pub use user_file::{Unusable, read_limited};
#[cfg(not(target_family = "wasm"))]
pub use watcher::watch_assets;
