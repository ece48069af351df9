//! The kinds of challenge. Each is one state machine, which play and the medal simulation both run.
//!
//! `docs/scripting.md` shows how to add one.

mod bout;
pub mod field_course;
pub mod gallery;
pub mod prelude;
pub mod set_match;

pub use bout::{Bout, Call, Landing, MOST_SIDES, ModeKind, Verdict};

use crate::round::Terms;
use fyrox_core::{reflect::Reflect, type_traits::TypeUuidProvider, visitor::Visit};

/// Each mode here becomes a script in the editor, under this name. A set match is not among them:
/// its fields point at nodes, so it has a script of its own in the game.
pub fn register(modes: &mut impl Registry) {
    modes.add::<field_course::FieldCourse>("FieldCourse");
    modes.add::<gallery::Gallery>("Gallery");
}

pub trait Mode {
    fn kind(&self) -> ModeKind;

    /// The round has begun.
    fn start(&mut self, _bout: &mut Bout) {}

    /// A bolt has left the crossbow of this side. Side 0 is the player.
    fn loosed(&mut self, _side: usize, _bout: &mut Bout) {}

    /// A bolt has struck, or has been given up. Each that was loosed comes here once.
    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict;

    fn tick(&mut self, _bout: &mut Bout) {}
}

/// A mode whose fields are all that a designer sets.
pub trait Authored:
    Mode + Clone + Default + Visit + Reflect + TypeUuidProvider + std::fmt::Debug + Send
{
    fn terms(&self) -> &Terms;
}

pub trait Registry {
    fn add<M: Authored>(&mut self, name: &str);
}
