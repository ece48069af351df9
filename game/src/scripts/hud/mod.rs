//! What the screen shows during play. These listen, and change no rule.

pub mod announcer;
pub mod coach;
pub mod director;
pub mod fanfare;
pub mod inset;
pub mod round_hud;
pub mod score_hud;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<announcer::Announcer>("Announcer");
    scripts.add::<coach::Coach>("Coach");
    scripts.add::<director::Director>("Director");
    scripts.add::<fanfare::Fanfare>("Fanfare");
    scripts.add::<inset::Inset>("Inset");
    scripts.add::<round_hud::RoundHud>("RoundHud");
    scripts.add::<score_hud::ScoreHud>("ScoreHud");
}
