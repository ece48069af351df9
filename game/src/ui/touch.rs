//! Shows the touch controls of `data/ui/touch.ui`, and tells the fingers where its buttons are.
//! A button is any widget named `do:ACTION`, `do:slots` or `do:sight`.

use super::{screen, sheet::Sheet, words::Words};
use crate::input::{Devices, TouchButton};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, math::Rect, pool::Handle, visitor::prelude::*},
    gui::{UiContainer, UiNode, UserInterface, widget::WidgetMessage},
    plugin::error::{GameError, GameResult},
};
use rules::intent::Action;
use std::sync::Arc;
use strum::IntoEnumIterator;

pub const LAYOUT: &str = "data/ui/touch.ui";

/// What decides which buttons are of use just now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    /// A camera has left the archer's eye, and a tap anywhere skips it.
    pub is_watching: bool,
    pub is_scoped: bool,
    pub sways: bool,
    pub is_in_round: bool,
    pub has_offer: bool,
    pub is_out_of_bolts: bool,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct TouchScreen {
    pub sheet: Sheet,
}

fn button(name: &str) -> Option<TouchButton> {
    match name {
        "slots" => Some(TouchButton::Slots),
        "sight" => Some(TouchButton::Sight),
        _ => Action::iter().find(|action| action.as_ref() == name).map(TouchButton::Action),
    }
}

impl Situation {
    fn wants(&self, button: TouchButton, is_sighting: bool, words: &Words) -> bool {
        use Action::*;
        match button {
            TouchButton::Action(Pause) => true,
            _ if self.is_watching => false,
            TouchButton::Slots => !self.is_scoped,
            TouchButton::Sight => self.is_scoped && !self.is_out_of_bolts,
            TouchButton::Action(SightUp | SightDown | SightLeft | SightRight) => is_sighting,
            TouchButton::Action(Fire) => !words.settings.fires_on_lift(),
            TouchButton::Action(Steady) => self.sways && !is_sighting,
            TouchButton::Action(Refill) => self.is_out_of_bolts,
            TouchButton::Action(Interact) => self.has_offer,
            TouchButton::Action(Jump) => !(self.is_scoped || self.is_in_round || self.has_offer),
            TouchButton::Action(_) => true,
        }
    }
}

impl TouchScreen {
    pub fn screen(&self) -> Handle<UserInterface> {
        self.sheet.screen
    }

    pub fn show(
        &mut self,
        situation: Situation,
        devices: &mut Devices,
        words: &Arc<Words>,
        screens: &mut UiContainer,
        resources: &ResourceManager,
    ) -> GameResult {
        let layout = block_on(resources.request(LAYOUT))
            .map_err(|error| GameError::str(error.to_string()))?;
        self.sheet.keep(Some(&layout), words, screens)?;
        let (ui, points) = (screens.try_get_mut(self.screen())?, words.frame.pixels_per_point);
        let fingers = &mut devices.fingers;
        fingers.is_sighting &= situation.wants(TouchButton::Sight, false, words);
        let mut shown = Vec::new();
        for (widget, button) in
            screen::named(ui, "do:").filter_map(|(widget, name)| Some((widget, button(name)?)))
        {
            let is_wanted = situation.wants(button, fingers.is_sighting, words);
            let is_held = match button {
                TouchButton::Action(action) => devices.intent.held(action),
                other => other == TouchButton::Sight && fingers.is_sighting,
            };
            screen::show(ui, widget, is_wanted);
            screen::part(ui, widget, "held").inspect(|held| screen::show(ui, *held, is_held));
            shown.push((button, widget));
        }
        let stick = fingers.stick();
        for (name, at) in
            [("stick", stick.map(|(middle, _)| middle)), ("thumb", stick.map(|(_, thumb)| thumb))]
        {
            let widget = screen::widget(ui, name)?;
            screen::show(ui, widget, at.is_some());
            let corner = at
                .map(|at| (at * points / screen::scale(ui)).add_scalar(-ui[widget].width() / 2.0));
            corner.inspect(|corner| ui.send(widget, WidgetMessage::DesiredPosition(*corner)));
        }
        screen::settle(ui);
        shown.retain(|(_, widget)| ui[*widget].is_globally_visible());
        let place = |(button, widget): (TouchButton, Handle<UiNode>)| {
            let bounds = ui[widget].screen_bounds();
            (button, Rect { position: bounds.position / points, size: bounds.size / points })
        };
        fingers.buttons = shown.into_iter().map(place).collect();
        fingers.is_watching = situation.is_watching;
        // Through the scope one only aims, so all of the picture is for that.
        fingers.width = if situation.is_scoped { 0.0 } else { ui.screen_size().x / points };
        Ok(())
    }
}
