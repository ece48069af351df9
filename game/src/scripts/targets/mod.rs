//! What a designer adds to a [`Target`](super::target::Target) to make it behave.

pub mod bonus;
pub mod knockdown;
pub mod rope;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<bonus::Bonus>("Bonus");
    scripts.add::<knockdown::Knockdown>("Knockdown");
    scripts.add::<rope::Rope>("Rope");
}
