//! Fills in a menu's widgets from a page, and finds the command that an input chooses.
//!
//! The focus moves by where the cells lie on the screen, so a designer may lay them out in any way.

use super::{Cell, Command, Figure, Page, Viewing, layout_path};
use crate::{
    input::MenuInput,
    ui::{
        emblems::{show_medal, show_portrait},
        screen,
        words::Words,
    },
};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{futures::executor::block_on, math::Rect, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, text::TextMessage, widget::WidgetMessage},
    plugin::error::{GameError, GameResult},
};
use rules::Vec2;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Board {
    pub screen: Handle<UserInterface>,
    pub focus: String,
    layout_name: String,
    layout: Option<Resource<UserInterface>>,
    #[visit(skip)]
    pub page: Page,
    #[visit(skip)]
    shown: Option<(String, Words)>,
}

fn cell_widget(ui: &UserInterface, name: &str) -> Result<Handle<UiNode>, GameError> {
    screen::widget(ui, &format!("cell:{name}"))
}

fn show_figure(
    figure: &Figure,
    widget: Handle<UiNode>,
    ui: &mut UserInterface,
    resources: &ResourceManager,
) {
    match figure {
        Figure::Portrait(look) => show_portrait(*look, widget, ui, resources),
        Figure::Medal(medal) => show_medal(*medal, widget, ui),
        Figure::Shown(is_shown) => screen::show(ui, widget, *is_shown),
        Figure::Text(text) => ui.send(widget, TextMessage::Text(text.clone())),
        Figure::Plot(plot) => plot.show(widget, ui),
        Figure::Bar(share) => {
            ui.send(widget, WidgetMessage::Width(ui[ui[widget].parent()].width() * share))
        }
    }
}

impl Board {
    pub fn close(&mut self, screens: &mut UiContainer) {
        if self.screen.is_some() {
            screens.remove(std::mem::take(self).screen);
        }
    }

    /// False until the widgets have been laid out for this page.
    pub fn show(
        &mut self,
        page: Page,
        words: &Words,
        screens: &mut UiContainer,
        resources: &ResourceManager,
    ) -> Result<bool, GameError> {
        if page.layout != self.layout_name {
            let focus = std::mem::take(&mut self.focus);
            self.close(screens);
            let layout = block_on(resources.request(layout_path(page.layout)))
                .map_err(|error| GameError::str(error.to_string()))?;
            let screen = screen::open(&layout, screens)?;
            *self = Self {
                screen,
                focus,
                layout_name: page.layout.into(),
                layout: Some(layout),
                ..Self::default()
            };
        }
        let mut choices =
            page.cells.iter().filter(|cell| cell.command.is_some()).map(|cell| &cell.name);
        if !choices.clone().any(|name| *name == self.focus) {
            self.focus = choices.next().cloned().unwrap_or_default();
        }
        let ui = screens.try_get_mut(self.screen)?;
        screen::fit(ui, screen::scale(ui));
        // These move no cell, so input need not wait for them.
        for entry @ (name, figure) in &page.figures {
            if !self.page.figures.contains(entry) {
                show_figure(figure, screen::widget(ui, name)?, ui, resources);
            }
        }
        self.page.figures.clone_from(&page.figures);
        if self.page == page
            && self.shown.as_ref().is_some_and(|shown| (&shown.0, &shown.1) == (&self.focus, words))
        {
            return Ok(true);
        }
        (self.page, self.shown) = (page, Some((self.focus.clone(), words.clone())));
        self.layout.as_ref().inspect(|layout| screen::dress(ui, layout, words));
        self.fill(ui).map(|()| false)
    }

    fn fill(&self, ui: &mut UserInterface) -> GameResult {
        for (handle, widget) in ui.pair_iter() {
            if let Some(name) = widget.name().strip_prefix("cell:") {
                screen::show(ui, handle, self.page.cells.iter().any(|cell| cell.name == name));
            }
        }
        for cell in &self.page.cells {
            let widget = cell_widget(ui, &cell.name)?;
            ui.send(
                widget,
                WidgetMessage::Opacity(Some(if cell.command.is_some() { 1.0 } else { 0.45 })),
            );
            for (part, text) in [("label", &cell.label), ("value", &cell.value)] {
                screen::part(ui, widget, part)
                    .inspect(|part| ui.send(*part, TextMessage::Text(text.clone())));
            }
            if let Some(part) = screen::part(ui, widget, "medal") {
                show_medal(cell.medal, part, ui);
            }
            for (part, shown) in [("focus", cell.name == self.focus), ("mark", cell.is_marked)] {
                screen::part(ui, widget, part).inspect(|part| screen::show(ui, *part, shown));
            }
        }
        let note = screen::widget(ui, "note")?;
        ui.send(note, TextMessage::Text(self.page.note.clone()));
        if self.page.note.contains('\n') {
            // Several lines fit under the cells only at the layout's own size.
            self.layout.as_ref().inspect(|layout| screen::keep_text_size(ui, layout, note));
        }
        if let Ok(popup) = screen::widget(ui, "popup") {
            screen::show(ui, popup, self.page.popup_on.is_some());
            if let Some(name) = &self.page.popup_on {
                let under = &ui[cell_widget(ui, name)?];
                ui.send(popup, WidgetMessage::Row(under.row()));
                ui.send(popup, WidgetMessage::Column(under.column()));
            }
        }
        Ok(())
    }

    /// The cells that can be chosen, and where they are in pixels.
    pub fn choices<'a>(
        &'a self,
        ui: &'a UserInterface,
    ) -> impl Iterator<Item = (&'a Cell, Rect<f32>)> {
        let cells = self.page.cells.iter().filter(|cell| cell.command.is_some());
        cells.filter_map(|cell| Some((cell, ui[cell_widget(ui, &cell.name).ok()?].screen_bounds())))
    }

    /// Gives the command, and the step for one that adjusts: 0 where neither arrow was meant.
    pub fn take(&mut self, input: MenuInput, ui: &UserInterface) -> Option<(Command, f32)> {
        let under = |at: Vec2| {
            self.choices(ui).find(|(_, bounds)| bounds.contains(at)).map(|(cell, _)| cell)
        };
        let (focused, from) = self.choices(ui).find(|(cell, _)| cell.name == self.focus)?;
        let (cell, step) = match input {
            MenuInput::Back => return Some((Command::Back, 0.0)),
            MenuInput::Confirm => (focused, Some(0.0)),
            MenuInput::Move(way)
                if way.x != 0.0
                    && matches!(
                        focused.command,
                        Some(Command::Adjust(_) | Command::View(Viewing::Seek))
                    ) =>
            {
                (focused, Some(way.x))
            }
            MenuInput::Move(way) => (self.neighbour(from, way, ui)?, None),
            MenuInput::Point(at) => (under(at)?, None),
            MenuInput::Click(at) => {
                let Some(cell) = under(at) else {
                    let is_aside = self.page.layout == "pause" || self.page.popup_on.is_some();
                    return is_aside.then_some((Command::Back, 0.0));
                };
                let widget = cell_widget(ui, &cell.name).ok()?;
                if let Some(track) = screen::part(ui, widget, "track") {
                    let bounds = ui[track].screen_bounds();
                    self.focus = cell.name.clone();
                    return Some((
                        Command::View(Viewing::SeekTo((at.x - bounds.x()) / bounds.w())),
                        0.0,
                    ));
                }
                let is_on = |part| {
                    screen::part(ui, widget, part)
                        .is_some_and(|part| ui[part].screen_bounds().contains(at))
                };
                (cell, Some(f32::from(is_on("more")) - f32::from(is_on("less"))))
            }
        };
        let (name, command) = (cell.name.clone(), cell.command.clone());
        self.focus = name;
        command.zip(step)
    }

    /// The nearest cell that lies wholly that way, favouring those in line.
    fn neighbour<'a>(
        &'a self,
        from: Rect<f32>,
        way: Vec2,
        ui: &'a UserInterface,
    ) -> Option<&'a Cell> {
        let across = Vec2::new(way.y.abs(), way.x.abs());
        let cost = |to: Rect<f32>| {
            let (between, reach) = (to.center() - from.center(), (to.size + from.size) / 2.0);
            let ahead = between.dot(&way) - reach.dot(&way.abs());
            let aside = between.dot(&across).abs();
            let gap = (aside - reach.dot(&across)).max(0.0);
            (ahead > -1.0 && (gap == 0.0 || way.x == 0.0))
                .then_some(ahead + 0.5 * gap + 0.01 * aside)
        };
        let costed = self.choices(ui).filter_map(|(cell, bounds)| Some((cell, cost(bounds)?)));
        costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }
}
