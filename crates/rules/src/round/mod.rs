//! A round as data: the terms of its challenge, how it stands, its replay, and the records of all.

mod keyframes;
pub mod level_identity;
pub mod observation;
pub mod records;
mod replay;
mod standing;
mod terms;

pub use keyframes::{Keyframes, rounded};
pub use replay::{Person, RULES, Replay, Shot};
pub use standing::Standing;
pub use terms::{Listing, Terms};
