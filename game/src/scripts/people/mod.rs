//! The figures that archers appear as, and what they say. These listen, and change no rule.

pub mod banter;
pub mod cast;
pub mod figure;
pub mod ghost;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<banter::Banter>("Banter");
    scripts.add::<cast::Cast>("Cast");
    scripts.add::<figure::Figure>("Figure");
    scripts.add::<ghost::Ghost>("Ghost");
}
