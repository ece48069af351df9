//! Fills in the widgets of `data/ui/moments.ui` from a [`Readout`].

use super::{
    effects::EffectImage,
    emblems,
    screen::{self, widget},
};
use fyrox::{asset::manager::ResourceManager, gui::UserInterface, plugin::error::GameResult};
use rules::{Vec2, look::Look, medal::Medal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// As [`screen::show_texts`] takes them.
    pub texts: Vec<(&'static str, String)>,
    pub banner_opacity: f32,
    pub portrait: Option<Look>,
    pub medal: Option<Medal>,
    /// How far below the reticle a lesson's bolt would land, in halves of the window's shorter side.
    pub drop: Option<f32>,
}

pub fn show(
    readout: &Readout,
    before: Option<&Readout>,
    ui: &mut UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    screen::show_texts(&readout.texts, before.map(|before| &before.texts[..]), ui);
    for (name, text) in
        readout.texts.iter().filter(|(name, _)| ["banner", "numeral"].contains(name))
    {
        let opacity = if text.is_empty() { 0.0 } else { readout.banner_opacity };
        screen::fade(ui, widget(ui, &format!("{name}-panel"))?, opacity);
    }
    let ring = widget(ui, "drop-ring")?;
    screen::show(ui, ring, readout.drop.is_some());
    screen::float(ui, ring, -Vec2::y() * readout.drop.unwrap_or(0.0));
    if before.is_none_or(|before| before.portrait != readout.portrait) {
        emblems::show_portrait(readout.portrait, widget(ui, "speaker-portrait")?, ui, resources);
    }
    if before.is_none_or(|before| before.medal != readout.medal) {
        screen::show(ui, widget(ui, "display")?, readout.medal.is_some());
        emblems::show_medal(readout.medal, widget(ui, "honour-medal")?, ui, resources);
        let stars = widget(ui, "gold-stars")?;
        if let Some(stars) = ui.node_mut(stars).cast_mut::<EffectImage>() {
            if readout.medal == Some(Medal::Gold) { stars.turn_on() } else { stars.turn_off() }
        }
    }
    Ok(())
}
