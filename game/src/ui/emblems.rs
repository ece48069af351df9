//! Puts an icon, a medal or an archer's portrait in a widget, on any screen.

use super::{effects::EffectImage, screen};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
    gui::{UiNode, UserInterface, image::ImageMessage, widget::WidgetMessage},
};
use rules::{look::Look, medal::Medal};

/// It waits for the texture, since one that is still loading is drawn as a white square.
fn show_texture(
    path: Option<String>,
    widget: Handle<UiNode>,
    ui: &UserInterface,
    resources: &ResourceManager,
) {
    let texture = path.and_then(|path| block_on(resources.request(path)).ok());
    ui.send(widget, WidgetMessage::Visibility(texture.is_some()));
    ui.send(widget, ImageMessage::Texture(texture));
}

/// An empty name hides the widget.
pub fn show_icon(
    name: &str,
    widget: Handle<UiNode>,
    ui: &UserInterface,
    resources: &ResourceManager,
) {
    let path = (!name.is_empty()).then(|| format!("data/textures/icons/{name}.png"));
    show_texture(path, widget, ui, resources);
}

/// An Effect Image gets the medal that turns, and any other widget a flat one.
pub fn show_medal(
    medal: Option<Medal>,
    widget: Handle<UiNode>,
    ui: &mut UserInterface,
    resources: &ResourceManager,
) {
    match (ui.node_mut(widget).cast_mut::<EffectImage>(), medal) {
        (Some(image), Some(medal)) => {
            image.play(&format!("data/prefabs/effects/medal_{}.rgs", medal.as_ref()))
        }
        (Some(image), None) => image.turn_off(),
        (None, _) => {
            let path = medal.map(|medal| format!("data/textures/ui/medal_{}.png", medal.as_ref()));
            return show_texture(path, widget, ui, resources);
        }
    }
    screen::show(ui, widget, medal.is_some());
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
    show_texture(look.map(portrait_path), widget, ui, resources);
}
