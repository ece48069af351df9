//! What the screen shows during play. These listen, and change no rule.

pub mod coach;
pub mod fanfare;
pub mod inset;
pub mod round_hud;
pub mod score_hud;

use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<coach::Coach>("Coach");
    scripts.add::<fanfare::Fanfare>("Fanfare");
    scripts.add::<inset::Inset>("Inset");
    scripts.add::<round_hud::RoundHud>("RoundHud");
    scripts.add::<score_hud::ScoreHud>("ScoreHud");
}
