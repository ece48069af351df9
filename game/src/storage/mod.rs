//! Everything that touches the file system.

mod data_folder;
mod event_file;
mod user_file;

pub use data_folder::DataFolder;
pub use event_file::EventFile;
pub use user_file::{Unusable, read_limited};
