//! The scripts that make a challenge of a node and all that is under it. The node's name is the
//! challenge's name. It is in the level only while it is played, and each round has a fresh copy.

mod field_course;
mod gallery;
mod rival;
mod set_match;

pub use field_course::FieldCourse;
pub use gallery::Gallery;
pub use rival::Rival;
pub use set_match::SetMatch;
