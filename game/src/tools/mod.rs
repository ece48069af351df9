//! What examines or plays a level with no player: for the editor, the command line and the tests.

pub mod check;
pub mod medal_simulation;
pub mod scenario;
pub mod sightline;
pub mod trial_level;
