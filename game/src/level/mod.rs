//! Loading a level, finding things in it, and checking it.

pub mod challenge;
pub mod change;
pub mod check;
pub mod find;
pub mod heights;
pub mod inherit;
pub mod load;
pub mod machine;
pub mod model;
pub mod paint;
pub mod pose;
pub mod ray;
pub mod rehearsal;
pub mod saved;
pub mod scaled;
pub mod sighting;
pub mod sightline;
pub mod track;
