//! One file for each script that a designer attaches to a node.

pub mod arrow_pool;
pub mod bonus;
pub mod coach;
pub mod crossbow;
pub mod fanfare;
pub mod flag;
pub mod footsteps;
pub mod hands;
pub mod impact;
pub mod inset;
pub mod kit;
pub mod knockdown;
pub mod lamp;
pub mod made_of;
pub mod modes;
pub mod player;
pub mod prelude;
pub mod projector;
pub mod rack;
pub mod range_trigger;
pub mod recorder;
pub mod rope;
pub mod round_hud;
pub mod scope;
pub mod score_hud;
pub mod score_keeper;
pub mod shudder;
pub mod sight;
pub mod sky;
pub mod sky_keeper;
pub mod sound_cue;
pub mod spotter;
pub mod target;
pub mod trail;
pub mod travel_point;
pub mod weather;
pub mod world_bounds;

use crate::rules::{
    draw::DrawTuning,
    flight::{Ballistics, BoltType},
    movement::MovementTuning,
    scoring::{Scoring, Shape},
    streak::StreakTuning,
    surface::Surface,
    sway::BreathTuning,
};
use crate::{audio::SoundBus, round::Terms};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

/// The engine drops any script that is not listed here when it loads a scene.
pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<arrow_pool::ArrowPool>("ArrowPool");
    scripts.add::<bonus::Bonus>("Bonus");
    scripts.add::<coach::Coach>("Coach");
    scripts.add::<crossbow::Crossbow>("Crossbow");
    scripts.add::<fanfare::Fanfare>("Fanfare");
    scripts.add::<flag::Flag>("Flag");
    scripts.add::<footsteps::Footsteps>("Footsteps");
    scripts.add::<hands::Hands>("Hands");
    scripts.add::<impact::Impact>("Impact");
    scripts.add::<inset::Inset>("Inset");
    scripts.add::<kit::Kit>("Kit");
    scripts.add::<knockdown::Knockdown>("Knockdown");
    scripts.add::<lamp::Lamp>("Lamp");
    scripts.add::<made_of::MadeOf>("MadeOf");
    scripts.add::<modes::FieldCourse>("FieldCourse");
    scripts.add::<modes::Gallery>("Gallery");
    scripts.add::<modes::SetMatch>("SetMatch");
    scripts.add::<player::Player>("Player");
    scripts.add::<projector::Projector>("Projector");
    scripts.add::<rack::Rack>("Rack");
    scripts.add::<range_trigger::RangeTrigger>("RangeTrigger");
    scripts.add::<recorder::Recorder>("Recorder");
    scripts.add::<rope::Rope>("Rope");
    scripts.add::<round_hud::RoundHud>("RoundHud");
    scripts.add::<scope::Scope>("Scope");
    scripts.add::<score_hud::ScoreHud>("ScoreHud");
    scripts.add::<score_keeper::ScoreKeeper>("ScoreKeeper");
    scripts.add::<shudder::Shudder>("Shudder");
    scripts.add::<sight::Sight>("Sight");
    scripts.add::<sky::Sky>("Sky");
    scripts.add::<sky_keeper::SkyKeeper>("SkyKeeper");
    scripts.add::<sound_cue::SoundCue>("SoundCue");
    scripts.add::<spotter::Spotter>("Spotter");
    scripts.add::<target::Target>("Target");
    scripts.add::<trail::Trail>("Trail");
    scripts.add::<travel_point::TravelPoint>("TravelPoint");
    scripts.add::<weather::Weather>("Weather");
    scripts.add::<world_bounds::WorldBounds>("WorldBounds");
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
    editors.register_inheritable_inspectable::<modes::Rival>();
    editors.register_inheritable_enum::<Scoring, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_enum::<SoundBus, _>();
    editors.register_inheritable_enum::<Surface, _>();
    editors.register_inheritable_vec_collection::<Surface>();

    editors.register_inheritable_enum::<sound_cue::Cue, _>();
}
