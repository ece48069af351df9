//! What every screen shares: opening it, finding its widgets, and fitting it to the window.

use super::words::Words;
use fyrox::{
    asset::Resource,
    core::{algebra::Matrix3, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiContainer, UiNode, UserInterface,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
    plugin::error::{GameError, GameResult},
};
use std::sync::Arc;

/// Screens are laid out for a window at least this many units high and wide, and scaled to the real one.
pub const HEIGHT: f32 = 720.0;
const WIDTH: f32 = 780.0;

pub fn open(
    layout: &Resource<UserInterface>,
    screens: &mut UiContainer,
) -> Result<Handle<UserInterface>, GameError> {
    let ui = layout.state().data_ref().cloned();
    ui.map(|ui| add(ui, screens)).ok_or_else(|| GameError::str("a screen's .ui file did not load"))
}

/// It is drawn over all that are open.
pub fn add(mut ui: UserInterface, screens: &mut UiContainer) -> Handle<UserInterface> {
    // The root keeps the window's size, so scaling it down would clip all that it holds.
    ui.node_mut(ui.root()).clip_to_bounds.set_value_silent(false);
    // Hidden until its first messages arrive, or a frame would show the layout's sample text.
    ui.node_mut(ui.root()).set_visibility(false);
    ui.send(ui.root(), WidgetMessage::Visibility(true));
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
    screens[slot] = ui;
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

/// Pixels to a unit. Going by the window's size keeps text the same relative size at any density.
pub fn scale(ui: &UserInterface) -> f32 {
    (ui.screen_size().y / HEIGHT).min(ui.screen_size().x / WIDTH).max(0.01)
}

/// In the layout's units.
pub fn half_height(ui: &UserInterface) -> f32 {
    ui.screen_size().y / scale(ui) / 2.0
}

pub fn fit(ui: &UserInterface, scale: f32) {
    let scaling = Matrix3::new_scaling(scale);
    if *ui[ui.root()].render_transform() != scaling {
        ui.send(ui.root(), WidgetMessage::RenderTransform(scaling));
    }
}

pub fn show(ui: &UserInterface, widget: Handle<UiNode>, shown: bool) {
    if ui[widget].visibility() != shown {
        ui.send(widget, WidgetMessage::Visibility(shown));
    }
}

/// Each text goes in the widget of its name, and an empty one hides `NAME-panel`. Only those that
/// differ from `before` are sent.
pub fn show_texts(
    texts: &[(&str, String)],
    before: Option<&[(&str, String)]>,
    ui: &UserInterface,
) -> GameResult {
    for (name, text) in texts.iter().filter(|entry| before.is_none_or(|all| !all.contains(entry))) {
        ui.send(widget(ui, name)?, TextMessage::Text(text.clone()));
        ui.send(widget(ui, &format!("{name}-panel"))?, WidgetMessage::Visibility(!text.is_empty()));
    }
    Ok(())
}

/// The words that fit in so many Latin letters, or else as much of the first as does.
pub fn shorten(text: &str, letters: usize) -> String {
    let ends = text.char_indices().scan(0, |width, (index, letter)| {
        *width += if letter >= '\u{2e80}' { 2 } else { 1 };
        Some((index, *width))
    });
    match ends.into_iter().find(|(_, width)| *width > letters) {
        Some((end, _)) => {
            text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words).into()
        }
        None => text.into(),
    }
}

/// Undoes what [`dress`] did to the size of one text.
pub fn keep_text_size(ui: &UserInterface, layout: &Resource<UserInterface>, text: Handle<UiNode>) {
    if let Some(own) = layout.state().data_ref().and_then(|layout| layout[text].cast::<Text>()) {
        ui.send(text, TextMessage::FontSize(own.formatted_text.borrow().font_size().clone()));
    }
}

/// Does [`dress`] if the player's words are not those of `last`, and says whether it did.
pub fn dress_if_due(
    ui: &UserInterface,
    layout: Option<&Resource<UserInterface>>,
    words: &Arc<Words>,
    last: &mut Option<Arc<Words>>,
) -> bool {
    let is_due = last.replace(words.clone()).is_none_or(|last| !Arc::ptr_eq(&last, words));
    layout.filter(|_| is_due).inspect(|layout| dress(ui, layout, words));
    is_due
}

/// Shows or hides all that a screen holds. The root's own visibility belongs to the menus.
pub fn show_contents(ui: &UserInterface, shown: bool) {
    ui[ui.root()].children().iter().for_each(|child| show(ui, *child, shown));
}

/// Sizes a screen's text, and fills in each text that is named `say:KEY`.
pub fn dress(ui: &UserInterface, layout: &Resource<UserInterface>, words: &Words) {
    /// Text that is this large already stays as it is.
    const HEADING: f32 = 34.0;
    let layout = layout.state();
    let widgets = layout.data_ref().into_iter().flat_map(|layout| layout.pair_iter());
    for (handle, text) in
        widgets.filter_map(|(handle, widget)| Some((handle, widget.cast::<Text>()?)))
    {
        let size = **text.formatted_text.borrow().font_size();
        ui.send(
            handle,
            TextMessage::FontSize(
                (size * words.settings.text_size.0).min(size.max(HEADING)).into(),
            ),
        );
        if let Some(key) = text.name().strip_prefix("say:") {
            ui.send(handle, TextMessage::Text(words.say(key)));
        }
    }
}
