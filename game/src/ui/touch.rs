//! Shows the touch controls of `data/ui/touch_phone.ui` or `touch_tablet.ui`, and tells the
//! fingers where its buttons are. A button is any widget named `do:ACTION`, or `do:slots`.

use super::{screen, words::Words};
use crate::input::{Devices, TouchButton};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{futures::executor::block_on, math::Rect, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UserInterface, text::TextMessage, widget::WidgetMessage},
    plugin::error::{GameError, GameResult},
};
use rules::{Vec2, intent::Action};
use strum::IntoEnumIterator;

pub const LAYOUTS: [&str; 2] = ["data/ui/touch_phone.ui", "data/ui/touch_tablet.ui"];
/// A window with both sides at least this long, in points, is a tablet's.
const TABLET: f32 = 600.0;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct TouchScreen {
    pub screen: Handle<UserInterface>,
    layout: Option<Resource<UserInterface>>,
    is_tablet: bool,
    #[visit(skip)]
    dressed: Option<(Words, Vec<String>)>,
}

fn button(name: &str) -> Option<TouchButton> {
    let name = name.strip_prefix("do:")?;
    Some(Action::iter().find(|action| action.as_ref() == name))
}

impl TouchScreen {
    pub fn close(&mut self, screens: &mut UiContainer) {
        if self.screen.is_some() {
            screens.remove(std::mem::take(self).screen);
        }
    }

    /// `points` is the window's size over its scale factor.
    pub fn open(
        &mut self,
        points: Vec2,
        screens: &mut UiContainer,
        resources: &ResourceManager,
    ) -> GameResult {
        let is_tablet = points.min() >= TABLET;
        if self.screen.is_none() || is_tablet != self.is_tablet {
            self.close(screens);
            let layout = block_on(resources.request(LAYOUTS[usize::from(is_tablet)]))
                .map_err(|error| GameError::str(error.to_string()))?;
            *self = Self {
                screen: screen::open(&layout, screens)?,
                layout: Some(layout),
                is_tablet,
                dressed: None,
            };
        }
        Ok(())
    }

    /// Laid out in points and not scaled to the window, so that a button is as large as a thumb.
    pub fn show(
        &mut self,
        ui: &UserInterface,
        scale: f32,
        devices: &mut Devices,
        words: &Words,
        slots: Vec<String>,
    ) -> GameResult {
        screen::fit(ui, scale);
        let mut buttons = Vec::new();
        for (handle, widget) in ui.pair_iter().filter(|(_, widget)| widget.is_globally_visible()) {
            let Some(button) = button(widget.name()) else {
                continue;
            };
            let bounds = widget.screen_bounds();
            buttons.push((
                button,
                Rect { position: bounds.position / scale, size: bounds.size / scale },
            ));
            let is_held =
                button.map_or(devices.fingers.slots_open, |action| devices.intent.held(action));
            screen::part(ui, handle, "held").inspect(|held| screen::show(ui, *held, is_held));
        }
        let fingers = &mut devices.fingers;
        (fingers.buttons, fingers.width) = (buttons, ui.screen_size().x / scale);
        screen::show(ui, screen::widget(ui, "slots")?, fingers.slots_open);

        let stick = fingers.stick();
        for (name, at) in
            [("stick", stick.map(|(middle, _)| middle)), ("thumb", stick.map(|(_, thumb)| thumb))]
        {
            let widget = screen::widget(ui, name)?;
            screen::show(ui, widget, at.is_some());
            at.inspect(|at| {
                ui.send(
                    widget,
                    WidgetMessage::DesiredPosition(at.add_scalar(-ui[widget].width() / 2.0)),
                )
            });
        }

        if self.dressed.as_ref().is_none_or(|dressed| (&dressed.0, &dressed.1) != (words, &slots)) {
            self.layout.as_ref().inspect(|layout| screen::dress(ui, layout, words));
            for (action, name) in Action::SLOTS.iter().zip(&slots) {
                let label = screen::part(
                    ui,
                    screen::widget(ui, &format!("do:{}", action.as_ref()))?,
                    "label",
                );
                label.inspect(|label| ui.send(*label, TextMessage::Text(name.clone())));
            }
            self.dressed = Some((words.clone(), slots));
        }
        Ok(())
    }
}
