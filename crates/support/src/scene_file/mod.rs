//! Reads a level, a prefab or a screen that may be damaged or very large.

mod node_pages;
mod outline;
mod saved;

pub use outline::{check, locate_damage};
pub use saved::{DEEPEST_TREE, SavedLevel, SavedNode, read_scene};

use fyrox::core::visitor::error::VisitError;

#[derive(Debug)]
pub enum Fault {
    /// It is not one of the engine's files.
    WrongKind,
    /// It is one, but holds no scene.
    NoScene,
    CutShort,
    Over(u32, Limit),
    BadValue {
        line: usize,
        text: String,
    },
    /// The nodes' parents and children disagree, or lie deeper than [`DEEPEST_TREE`].
    NotATree,
    Unreadable(VisitError),
}

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Nesting,
    Items,
    Values,
}

impl From<VisitError> for Fault {
    fn from(error: VisitError) -> Self {
        match error {
            VisitError::NotSupportedFormat => Self::NoScene,
            other => Self::Unreadable(other),
        }
    }
}
