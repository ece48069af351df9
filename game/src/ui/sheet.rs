//! A screen that is open, kept in the window's form and the player's words.
//!
//! ```text
//! on:upright+sideways   shows only in those forms
//! use:NAME              takes in the widget NAME, so that forms can share it
//! safe                  keeps clear of a notch
//! say:KEY               text in the player's language
//! ```

use super::{
    frame::{Form, Frame},
    screen,
    widgets::Label,
    words::Words,
};
use fyrox::{
    asset::Resource,
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        Thickness, UiContainer, UiNode, UserInterface,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
    plugin::error::GameError,
};
use rules::Vec2;
use std::sync::Arc;

/// A layout with no `safe` widget is made for this many units, and is scaled to fit any window.
const FIXED_SIZE: Vec2 = Vec2::new(780.0, 720.0);
/// The player's Text size enlarges nothing past this.
const LARGEST_GROWN: f32 = 26.0;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Sheet {
    pub screen: Handle<UserInterface>,
    #[visit(skip)]
    dressed_for: Option<Arc<Words>>,
}

impl Sheet {
    /// Call on each tick. True if the words have changed, or the screen is a new copy of `layout`:
    /// then all that it shows must be sent again.
    pub fn keep(
        &mut self,
        layout: Option<&Resource<UserInterface>>,
        words: &Arc<Words>,
        screens: &mut UiContainer,
    ) -> Result<bool, GameError> {
        let last = self.dressed_for.replace(words.clone());
        if last.as_ref().is_some_and(|last| Arc::ptr_eq(last, words)) {
            return Ok(false);
        }
        let cut = |words: &Words| (words.frame.form(), words.settings.text_size);
        if last.is_none_or(|last| cut(&last) != cut(words)) {
            let copy = layout.and_then(|layout| layout.state().data_ref().cloned());
            let copy = copy.ok_or_else(|| GameError::str("a screen's .ui file did not load"));
            let mut ui = copy.inspect_err(|_| self.dressed_for = None)?;
            choose_form(&mut ui, words.frame.form());
            grow_text(&mut ui, words.settings.text_size.0);
            match screens.try_get_mut(self.screen) {
                Ok(open) => *open = screen::prepared(ui),
                Err(_) => self.screen = screen::add(ui, screens),
            }
        }
        let ui = screens.try_get_mut(self.screen)?;
        fit(ui, words.frame);
        for (handle, key) in screen::named(ui, "say:") {
            ui.send(handle, TextMessage::Text(words.say(key)));
        }
        Ok(true)
    }

    pub fn close(&mut self, screens: &mut UiContainer) {
        if screens.try_get(self.screen).is_ok() {
            screens.remove(self.screen);
        }
        *self = Self::default();
    }
}

pub fn fit(ui: &mut UserInterface, frame: Frame) {
    ui.set_screen_size(frame.pixels);
    let Ok(safe) = screen::widget(ui, "safe") else {
        return screen::fit(ui, frame.pixels.component_div(&FIXED_SIZE).min().max(0.01));
    };
    screen::fit(ui, frame.scale());
    let [left, top, right, bottom] =
        frame.insets.map(|points| (points * frame.pixels_per_point / frame.scale()).ceil());
    ui.send(safe, WidgetMessage::Margin(Thickness { left, top, right, bottom }));
}

/// The other forms stay in the tree, hidden and last, so that every name can still be found.
pub fn choose_form(ui: &mut UserInterface, form: Form) {
    let has_form = |forms: &str| forms.split('+').any(|each| each == form.as_ref());
    let variants: Vec<_> =
        screen::named(ui, "on:").map(|(handle, forms)| (handle, has_form(forms))).collect();
    for (variant, is_chosen) in &variants {
        ui.node_mut(*variant).set_visibility(*is_chosen);
        if !is_chosen {
            ui.link_nodes(*variant, ui[*variant].parent(), false);
        }
    }
    let is_unchosen = |widget: &UiNode| variants.contains(&(widget.handle(), false));
    // A shared widget may hold a place for another.
    while let Some((place, shared)) = {
        let mut places = screen::named(ui, "use:").filter(|(place, _)| {
            ui[*place].children().is_empty() && !screen::lineage(ui, *place).any(is_unchosen)
        });
        places.find_map(|(place, name)| {
            let shared = screen::widget(ui, name).ok()?;
            screen::lineage(ui, place)
                .all(|above| above.handle() != shared)
                .then_some((place, shared))
        })
    } {
        ui.link_nodes(shared, place, false);
        ui[shared].request_update_visibility();
    }
}

fn grow_text(ui: &mut UserInterface, growth: f32) {
    let grown = |size: f32| (size * growth).min(size.max(LARGEST_GROWN));
    for widget in ui.linear_iter_mut() {
        if let Some(label) = widget.cast_mut::<Label>().filter(|label| !*label.keeps_its_size) {
            label.size.set_value_silent(grown(*label.size));
        } else if let Some(text) = widget.cast_mut::<Text>() {
            let text = text.formatted_text.get_mut();
            text.set_font_size(grown(**text.font_size()).into());
        }
    }
}
