//! One file for each script that a designer attaches to a node.
//!
//! The four here judge and report every shot. The folders group the rest. `cargo xtask new-script`
//! puts yours here too.

pub mod archer;
pub mod hud;
pub mod modes;
pub mod people;
pub mod prelude;
pub mod score_keeper;
pub mod spotter;
pub mod target;
pub mod targets;
pub mod weather;
pub mod world;

use crate::audio::SoundBus;
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};
use rules::{
    draw::DrawTuning,
    flight::{Ballistics, BoltType},
    look::Look,
    movement::MovementTuning,
    rival::Rival,
    round::Terms,
    scoring::{Scoring, Shape},
    streak::StreakTuning,
    surface::Surface,
    sway::BreathTuning,
};

/// The engine drops any script that is not listed here when it loads a scene.
pub fn register(scripts: &ScriptConstructorContainer) {
    archer::register(scripts);
    hud::register(scripts);
    modes::register(scripts);
    people::register(scripts);
    targets::register(scripts);
    world::register(scripts);
    scripts.add::<score_keeper::ScoreKeeper>("ScoreKeeper");
    scripts.add::<spotter::Spotter>("Spotter");
    scripts.add::<target::Target>("Target");
    scripts.add::<weather::Weather>("Weather");
}

/// The Inspector shows a field of one of our own types only if the type is listed here.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<Ballistics>();
    editors.register_inheritable_inspectable::<BoltType>();
    editors.register_inheritable_inspectable::<DrawTuning>();
    editors.register_inheritable_inspectable::<MovementTuning>();
    editors.register_inheritable_inspectable::<BreathTuning>();
    editors.register_inheritable_inspectable::<StreakTuning>();
    editors.register_inheritable_inspectable::<Terms>();
    editors.register_inheritable_inspectable::<Rival>();
    editors.register_inheritable_enum::<Look, _>();
    editors.register_inheritable_enum::<Scoring, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_enum::<SoundBus, _>();
    editors.register_inheritable_enum::<Surface, _>();
    editors.register_inheritable_vec_collection::<Surface>();

    editors.register_inheritable_enum::<world::sound_cue::Cue, _>();
    editors.register_inheritable_enum::<world::travel_point::PlaceIcon, _>();
}
