//! Fills in the widgets of `data/ui/moments.ui` from a [`Readout`].

use super::{
    effects::EffectImage,
    emblems,
    screen::{self, widget},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::algebra::Matrix3,
    gui::{UserInterface, widget::WidgetMessage},
    plugin::error::GameResult,
};
use rules::{Vec2, look::Look, medal::Medal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// As [`screen::show_texts`] takes them.
    pub texts: Vec<(&'static str, String)>,
    pub banner_opacity: f32,
    /// From 1 as the banner appears to 0 once it has settled.
    pub banner_slide: f32,
    pub portrait: Option<Look>,
    /// Down from where the layout has it.
    pub speech_shift: f32,
    /// The camera is on a face, which a number must not cover.
    pub is_close_up: bool,
    /// In an upright window, half its height in the layout's units.
    pub upright: Option<f32>,
    pub medal: Option<Medal>,
    /// Down from the middle of the screen, in the layout's units.
    pub drop: f32,
}

pub fn show(
    readout: &Readout,
    before: Option<&Readout>,
    ui: &mut UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    const SLIDE: f32 = 28.0;
    const BESIDE: f32 = 320.0;
    screen::show_texts(&readout.texts, before.map(|before| &before.texts[..]), ui)?;
    let shift = |right, down| {
        WidgetMessage::RenderTransform(Matrix3::new_translation(&Vec2::new(right, down)))
    };
    let down = |units| shift(0.0, units);
    for (name, right) in
        [("banner-panel", 0.0), ("numeral-panel", BESIDE * f32::from(readout.is_close_up))]
    {
        ui.send(widget(ui, name)?, WidgetMessage::Opacity(Some(readout.banner_opacity)));
        ui.send(widget(ui, name)?, shift(right, -SLIDE * readout.banner_slide));
    }
    // The layout has the medal left of the middle. In an upright window it goes over the archers.
    let honour = widget(ui, "honour-panel")?;
    let centring = ui[honour].margin().right / 2.0;
    ui.send(honour, readout.upright.map_or(down(0.0), |half| shift(centring, -0.46 * half)));
    ui.send(widget(ui, "speech-panel")?, down(readout.speech_shift));
    ui.send(widget(ui, "drop-panel")?, down(readout.drop));
    if before.is_none_or(|before| before.portrait != readout.portrait) {
        emblems::show_portrait(readout.portrait, widget(ui, "speaker-portrait")?, ui, resources);
    }
    if before.is_none_or(|before| before.medal != readout.medal) {
        screen::show(ui, widget(ui, "display")?, readout.medal.is_some());
        emblems::show_medal(readout.medal, widget(ui, "honour-medal")?, ui);
        let stars = widget(ui, "gold-stars")?;
        if let Some(stars) = ui.node_mut(stars).cast_mut::<EffectImage>() {
            if readout.medal == Some(Medal::Gold) { stars.turn_on() } else { stars.turn_off() }
        }
    }
    Ok(())
}
