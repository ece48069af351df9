//! What every screen shares: adding it, finding its widgets, and changing them.

use super::widgets::Plate;
use fyrox::{
    core::{algebra::Matrix3, pool::Handle},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, text::TextMessage, widget::WidgetMessage},
    plugin::error::GameError,
};
use rules::Vec2;

pub(super) fn prepared(mut ui: UserInterface) -> UserInterface {
    // The root keeps the window's size, so scaling it down would clip all that it holds.
    ui.node_mut(ui.root()).clip_to_bounds.set_value_silent(false);
    // Hidden until its first messages arrive, or a frame would show the layout's sample text.
    ui.node_mut(ui.root()).set_visibility(false);
    ui.send(ui.root(), WidgetMessage::Visibility(true));
    ui
}

/// It is drawn over all that are open.
pub fn add(ui: UserInterface, screens: &mut UiContainer) -> Handle<UserInterface> {
    // Screens are drawn in the order of their slots, and a closed one's slot would be used again.
    let top = screens.pair_iter().map(|(screen, _)| screen.index()).max();
    let mut lower = Vec::new();
    let slot = loop {
        let slot = screens.add(UserInterface::new(Default::default()));
        if Some(slot.index()) > top {
            break slot;
        }
        lower.push(slot);
    };
    lower.into_iter().for_each(|slot| screens.remove(slot));
    screens[slot] = prepared(ui);
    slot
}

/// A handle cannot point from a scene into a `.ui` file, so widgets go by name.
pub fn widget(ui: &UserInterface, name: &str) -> Result<Handle<UiNode>, GameError> {
    let found = ui.find_by_name_from_root(name).map(|(handle, _)| handle);
    found.ok_or_else(|| GameError::str(format!("the screen has no widget named \"{name}\"")))
}

/// The widget of this name on whichever open screen has one.
pub fn anywhere(
    screens: &UiContainer,
    name: &str,
) -> Result<(Handle<UserInterface>, Handle<UiNode>), GameError> {
    let found = screens.pair_iter().find_map(|(screen, ui)| Some((screen, widget(ui, name).ok()?)));
    found.ok_or_else(|| GameError::str(format!("no open screen has a widget named \"{name}\"")))
}

/// The widget of this name inside another.
pub fn part(ui: &UserInterface, whole: Handle<UiNode>, name: &str) -> Option<Handle<UiNode>> {
    ui.find_by_name(whole, name).map(|(handle, _)| handle)
}

/// Each widget whose name begins so, with the rest of its name.
pub fn named<'a>(
    ui: &'a UserInterface,
    prefix: &'a str,
) -> impl Iterator<Item = (Handle<UiNode>, &'a str)> {
    ui.pair_iter()
        .filter_map(move |(handle, widget)| Some((handle, widget.name().strip_prefix(prefix)?)))
}

/// The widget, its parent, and so on up.
pub fn lineage(ui: &UserInterface, widget: Handle<UiNode>) -> impl Iterator<Item = &UiNode> {
    std::iter::successors(ui.try_get_node(widget).ok(), |below| {
        ui.try_get_node(below.parent()).ok()
    })
}

/// Pixels to a unit.
pub fn scale(ui: &UserInterface) -> f32 {
    ui[ui.root()].render_transform().m11
}

/// Half the window's shorter side, in units.
pub fn half_side(ui: &UserInterface) -> f32 {
    ui.screen_size().min() / scale(ui) / 2.0
}

pub fn fit(ui: &mut UserInterface, scale: f32) {
    ui.node_mut(ui.root()).set_render_transform(Matrix3::new_scaling(scale));
    // The engine's Screen widget measures itself by the transform that the last layout left.
    for _ in 0..2 {
        ui.linear_iter().for_each(|widget| widget.invalidate_layout());
        ui.update_layout(ui.screen_size());
    }
}

/// Delivers what has been sent, and lays it out now, where the engine would on the next tick.
pub fn settle(ui: &mut UserInterface) {
    while ui.poll_message().is_some() {}
    ui.update_layout(ui.screen_size());
}

pub fn show(ui: &UserInterface, widget: Handle<UiNode>, shown: bool) {
    if ui[widget].visibility() != shown {
        ui.send(widget, WidgetMessage::Visibility(shown));
    }
}

pub fn write(ui: &UserInterface, widget: Handle<UiNode>, text: impl Into<String>) {
    ui.send(widget, TextMessage::Text(text.into()));
}

pub fn shift(ui: &UserInterface, widget: Handle<UiNode>, by: Vec2) {
    let moved = Matrix3::new_translation(&by);
    if *ui[widget].render_transform() != moved {
        ui.send(widget, WidgetMessage::RenderTransform(moved));
    }
}

/// Clockwise about its middle, in radians.
pub fn turn(ui: &UserInterface, widget: Handle<UiNode>, angle: f32) {
    let middle = Vec2::new(ui[widget].width(), ui[widget].height()) / 2.0;
    let turned =
        Matrix3::new_rotation(angle).prepend_translation(&-middle).append_translation(&middle);
    ui.send(widget, WidgetMessage::RenderTransform(turned));
}

pub fn set_opacity(ui: &mut UserInterface, widget: Handle<UiNode>, opacity: f32) {
    // In the engine a widget's opacity replaces its parent's, and its children are not drawn again.
    let opacity = Some(opacity).filter(|opacity| *opacity < 1.0);
    if ui[widget].opacity() != opacity {
        ui.node_mut(widget).set_opacity(opacity);
        ui.traverse_iter(widget).for_each(|(_, inner)| inner.invalidate_visual());
    }
}

fn is_placed_by_docks(ui: &UserInterface, widget: Handle<UiNode>) -> bool {
    let holder = lineage(ui, widget).skip(1).find(|above| !above.name().starts_with("use:"));
    holder.is_some_and(|holder| {
        ["dock:", "float:"].iter().any(|kind| holder.name().starts_with(kind))
    })
}

/// Hides it at 0. A dock may fade it further.
pub fn fade(ui: &mut UserInterface, widget: Handle<UiNode>, opacity: f32) {
    ui.send(widget, WidgetMessage::Visibility(opacity > 0.0));
    let is_docked = is_placed_by_docks(ui, widget);
    match ui.node_mut(widget).cast_mut::<Plate>().filter(|_| is_docked) {
        Some(plate) => plate.fade = opacity,
        None => set_opacity(ui, widget, opacity),
    }
}

/// Moves it to a place in the picture: `[right, up]` from the middle, in halves of the shorter side.
pub fn float(ui: &UserInterface, widget: Handle<UiNode>, place: Vec2) {
    let by = Vec2::new(place.x, -place.y) * half_side(ui);
    match is_placed_by_docks(ui, widget) {
        true => ui.send(widget, WidgetMessage::DesiredPosition(by)),
        false => shift(ui, widget, by),
    }
}

/// Each text goes in the widget of its name, and an empty one hides `NAME-panel`. Only those that
/// differ from `before` are sent. A layout may leave any of them out.
pub fn show_texts(texts: &[(&str, String)], before: Option<&[(&str, String)]>, ui: &UserInterface) {
    for (name, text) in texts.iter().filter(|entry| before.is_none_or(|all| !all.contains(entry))) {
        widget(ui, name).into_iter().for_each(|label| write(ui, label, text));
        let panel = widget(ui, &format!("{name}-panel")).into_iter();
        panel.for_each(|panel| ui.send(panel, WidgetMessage::Visibility(!text.is_empty())));
    }
}

/// Shows or hides all that a screen holds. The root's own visibility belongs to the menus.
pub fn show_contents(ui: &UserInterface, shown: bool) {
    ui[ui.root()].children().iter().for_each(|child| show(ui, *child, shown));
}
