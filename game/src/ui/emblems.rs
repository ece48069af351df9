//! Puts a medal or an archer's portrait in a widget, on any screen.

use super::{effects::EffectImage, screen};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    gui::{UiNode, UserInterface, image::ImageMessage},
};
use rules::{look::Look, medal::Medal};

pub fn show_medal(medal: Option<Medal>, widget: Handle<UiNode>, ui: &mut UserInterface) {
    match (ui.node_mut(widget).cast_mut::<EffectImage>(), medal) {
        (Some(image), Some(medal)) => {
            image.play(&format!("data/prefabs/effects/medal_{}.rgs", medal.as_ref()))
        }
        (Some(image), None) => image.turn_off(),
        (None, _) => {}
    }
}

pub fn portrait_path(look: Look) -> String {
    format!("data/textures/portraits/{}.png", look.key())
}

pub fn show_portrait(
    look: Option<Look>,
    widget: Handle<UiNode>,
    ui: &UserInterface,
    resources: &ResourceManager,
) {
    screen::show(ui, widget, look.is_some());
    ui.send(widget, ImageMessage::Texture(look.map(|look| resources.request(portrait_path(look)))));
}
