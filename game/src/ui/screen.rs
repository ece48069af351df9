//! What every screen shares: opening it, finding its widgets, and fitting it to the window.

use fyrox::{
    asset::Resource,
    core::{algebra::Matrix3, pool::Handle},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, widget::WidgetMessage},
    plugin::error::GameError,
};

/// Screens are laid out for a window this many units high, and scaled to the real one.
pub const HEIGHT: f32 = 720.0;

pub fn open(
    layout: &Resource<UserInterface>,
    screens: &mut UiContainer,
) -> Result<Handle<UserInterface>, GameError> {
    let ui = layout.state().data_ref().cloned();
    let mut ui = ui.ok_or_else(|| GameError::str("a screen's .ui file did not load"))?;
    // The root keeps the window's size, so scaling it down would clip all that it holds.
    ui.node_mut(ui.root()).clip_to_bounds.set_value_silent(false);
    Ok(screens.add(ui))
}

/// A handle cannot point from a scene into a `.ui` file, so widgets go by name.
pub fn widget(ui: &UserInterface, name: &str) -> Result<Handle<UiNode>, GameError> {
    let found = ui.find_by_name_from_root(name).map(|(handle, _)| handle);
    found.ok_or_else(|| GameError::str(format!("the screen has no widget named \"{name}\"")))
}

/// Scaling by the window's height keeps text the same relative size at any pixel density, and
/// keeps the scope's marks true, since the camera's field of view is vertical too.
pub fn fit(ui: &UserInterface) {
    let scaling = Matrix3::new_scaling(ui.screen_size().y.max(1.0) / HEIGHT);
    if *ui[ui.root()].render_transform() != scaling {
        ui.send(ui.root(), WidgetMessage::RenderTransform(scaling));
    }
}
