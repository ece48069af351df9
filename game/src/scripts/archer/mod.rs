//! An archer's body and gear, and the bolts that they shoot.

pub mod arrow_pool;
pub mod bolt_wobble;
pub mod crossbow;
pub mod footsteps;
pub mod gloves;
pub mod hands;
pub mod kit;
pub mod player;
pub mod roster;
pub mod scope;
pub mod sight;
pub mod trail;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<arrow_pool::ArrowPool>("ArrowPool");
    scripts.add::<bolt_wobble::BoltWobble>("BoltWobble");
    scripts.add::<crossbow::Crossbow>("Crossbow");
    scripts.add::<footsteps::Footsteps>("Footsteps");
    scripts.add::<gloves::Gloves>("Gloves");
    scripts.add::<hands::Hands>("Hands");
    scripts.add::<kit::Kit>("Kit");
    scripts.add::<player::Player>("Player");
    scripts.add::<scope::Scope>("Scope");
    scripts.add::<sight::Sight>("Sight");
    scripts.add::<trail::Trail>("Trail");
}
