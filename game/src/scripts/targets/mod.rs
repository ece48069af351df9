//! What a designer adds to a [`Target`](super::target::Target) to make it behave.

pub mod armour;
pub mod bonus;
pub mod knockdown;
pub mod rope;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<armour::Armour>("Armour");
    scripts.add::<bonus::Bonus>("Bonus");
    scripts.add::<knockdown::Knockdown>("Knockdown");
    scripts.add::<rope::Rope>("Rope");
}
