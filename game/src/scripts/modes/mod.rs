//! Runs the modes of `crates/rules` in a scene, and records and replays their rounds.
//!
//! A mode's script makes a challenge of its node and all that is under it. The node's name is the
//! challenge's name. It is in the level only while it is played, and each round has a fresh copy.

pub mod challenge;
mod mode_script;
pub mod recorder;
mod referee;
pub mod replay_player;
mod set_match;

pub use mode_script::ModeScript;
pub use set_match::SetMatch;

use fyrox::script::constructor::ScriptConstructorContainer;
use rules::modes::{Authored, Registry};

pub fn register(scripts: &ScriptConstructorContainer) {
    rules::modes::register(&mut Scripts(scripts));
    scripts.add::<recorder::Recorder>("Recorder");
    scripts.add::<replay_player::ReplayPlayer>("ReplayPlayer");
    scripts.add::<SetMatch>("SetMatch");
}

struct Scripts<'a>(&'a ScriptConstructorContainer);

impl Registry for Scripts<'_> {
    fn add<M: Authored>(&mut self, name: &str) {
        self.0.add::<ModeScript<M>>(name);
    }
}
