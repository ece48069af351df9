//! The places, skies, sounds and materials of a level.

pub mod flag;
pub mod impact;
pub mod lamp;
pub mod lettering;
pub mod made_of;
pub mod rack;
pub mod range_trigger;
pub mod scenery;
pub mod sky;
pub mod sky_keeper;
pub mod sound_cue;
pub mod travel_point;
pub mod world_bounds;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<flag::Flag>("Flag");
    scripts.add::<impact::Impact>("Impact");
    scripts.add::<lamp::Lamp>("Lamp");
    scripts.add::<lettering::Lettering>("Lettering");
    scripts.add::<made_of::MadeOf>("MadeOf");
    scripts.add::<rack::Rack>("Rack");
    scripts.add::<range_trigger::RangeTrigger>("RangeTrigger");
    scripts.add::<sky::Sky>("Sky");
    scripts.add::<sky_keeper::SkyKeeper>("SkyKeeper");
    scripts.add::<sound_cue::SoundCue>("SoundCue");
    scripts.add::<travel_point::TravelPoint>("TravelPoint");
    scripts.add::<world_bounds::WorldBounds>("WorldBounds");
}
