//! Shows a page in its `.ui` file, with as much of the main list as there is room for.

use super::{
    Cell, Command, Figure, Page,
    filling::{self, Filling, Pictures},
    layout_path,
    page::MAIN,
};
use crate::{
    settings::Device,
    ui::{screen, sheet::Sheet, widgets::Tiles, words::Words},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, math::Rect, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
    plugin::error::{GameError, GameResult},
};
use rules::{TICK, Vec2};
use std::{collections::BTreeSet, ops::Range, sync::Arc};

/// Seconds for a menu to come in, and the units that it rises through.
const ENTRANCE: (f32, f32) = (0.16, 10.0);

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Board {
    sheet: Sheet,
    pub focus: String,
    layout_name: String,
    #[visit(skip)]
    pub page: Page,
    /// The places in the main list that show.
    #[visit(skip)]
    pub in_view: Range<usize>,
    /// How many of them a page holds.
    #[visit(skip)]
    pub(super) capacity: usize,
    /// The focus and the start of the list, as the widgets have them.
    #[visit(skip)]
    shown: Option<(String, usize)>,
    #[visit(skip)]
    pictures: Pictures,
    #[visit(skip)]
    age: f32,
}

impl Board {
    pub fn screen(&self) -> Handle<UserInterface> {
        self.sheet.screen
    }

    pub fn close(&mut self, screens: &mut UiContainer) {
        if self.screen().is_some() {
            std::mem::take(self).sheet.close(screens);
        }
    }

    /// The next page starts at the top of its list, and comes in as a new screen does.
    pub fn begin_afresh(&mut self) {
        (self.in_view, self.age) = (0..self.capacity, 0.0);
    }

    /// Call on each tick. False until the widgets are as this page wants them.
    pub fn show(
        &mut self,
        mut page: Page,
        words: &Arc<Words>,
        screens: &mut UiContainer,
        resources: &ResourceManager,
    ) -> Result<bool, GameError> {
        if page.layout != self.layout_name {
            let focus = std::mem::take(&mut self.focus);
            self.close(screens);
            *self = Self { focus, layout_name: page.layout.into(), ..Self::default() };
        }
        let layout = block_on(resources.request(layout_path(page.layout)))
            .map_err(|error| GameError::str(error.to_string()))?;
        if self.sheet.keep(Some(&layout), words, screens)? {
            (self.page, self.shown) = Default::default();
        }
        let ui = screens.try_get_mut(self.screen())?;
        self.come_in(words, ui);
        for (name, step) in [("previous_page", -1), ("next_page", 1)] {
            page.cells.push(Cell::new(name, String::new(), Command::Turn(step)).among(""));
        }
        let is_current = self.shown.as_ref() == Some(&(self.focus.clone(), self.in_view.start))
            && (&page.cells, &page.note, &page.heading)
                == (&self.page.cells, &self.page.note, &self.page.heading);
        let before = std::mem::replace(&mut self.page, page).figures;
        let mut pictures = std::mem::take(&mut self.pictures);
        let mut filling = Filling { ui, resources, pictures: &mut pictures };
        self.show_figures(|entry| !before.contains(entry), &mut filling);
        if !is_current {
            // The list's room depends on its pager, and on all else that the page holds.
            for _ in 0..3 {
                let capacity = self.capacity;
                self.fill(words, &mut filling)?;
                if capacity == self.capacity {
                    break;
                }
            }
            self.show_figures(|(_, figure)| matches!(figure, Figure::Bar(_)), &mut filling);
        }
        self.pictures = pictures;
        Ok(is_current)
    }

    fn show_figures(
        &self,
        is_due: impl Fn(&(&'static str, Figure)) -> bool,
        filling: &mut Filling,
    ) {
        for (name, figure) in self.page.figures.iter().filter(|entry| is_due(entry)) {
            if let Ok(widget) = screen::widget(filling.ui, name) {
                filling.figure(figure, widget);
            }
        }
    }

    fn come_in(&mut self, words: &Words, ui: &mut UserInterface) {
        let (length, rise) = ENTRANCE;
        let Some(content) = screen::widget(ui, "safe").ok().filter(|_| self.age < length) else {
            return;
        };
        self.age += TICK;
        let to_go = (1.0 - self.age / length).max(0.0).powi(3);
        screen::set_opacity(ui, content, 1.0 - to_go);
        screen::shift(
            ui,
            content,
            Vec2::y() * rise * to_go * f32::from(words.settings.bob_and_sway),
        );
    }

    pub(super) fn main_list<'a>(&'a self, ui: &UserInterface) -> Vec<&'a Cell> {
        let holds = |cell: &&Cell| cell.list == MAIN;
        let mut cells: Vec<_> = self.page.cells.iter().filter(holds).collect();
        // Only these can have widgets of their own, and a list may be thousands long.
        let own: BTreeSet<_> = screen::named(ui, "cell:").map(|(_, name)| name).collect();
        cells.retain(|cell| !own.contains(&*cell.name) || !filling::has_own_widget(ui, cell));
        cells
    }

    fn fill(&mut self, words: &Words, filling: &mut Filling) -> GameResult {
        let is_choice = |cell: &&Cell| cell.command.is_some();
        if !self.page.cells.iter().filter(is_choice).any(|cell| cell.name == self.focus) {
            self.focus = self.page.cells.iter().find(is_choice).cloned().unwrap_or_default().name;
        }
        let main = self.main_list(filling.ui);
        let capacity = if self.capacity == 0 { main.len().min(2) } else { self.capacity }.max(1);
        let anchor = main.iter().position(|cell| cell.name == self.focus);
        let anchor = anchor.unwrap_or(self.in_view.start).min(main.len().saturating_sub(1));
        let in_view = anchor / capacity * capacity..(anchor / capacity + 1) * capacity;
        let pages = if self.capacity == 0 { 1 } else { main.len().div_ceil(capacity) };

        let is_pager = |cell: &&Cell| matches!(cell.command, Some(Command::Turn(_)));
        let in_main: BTreeSet<_> = main.iter().map(|cell| &cell.name).collect();
        let aside = self.page.cells.iter().filter(|cell| !in_main.contains(&cell.name));
        let (own, listed): (Vec<_>, Vec<_>) =
            (main.iter().copied().skip(in_view.start).take(capacity))
                .chain(aside.filter(|cell| pages > 1 || !is_pager(cell)))
                .partition(|cell| filling::has_own_widget(filling.ui, cell));
        for (handle, name) in screen::named(filling.ui, "cell:") {
            if !filling.ui[filling.ui[handle].parent()].name().starts_with("list:") {
                screen::show(filling.ui, handle, own.iter().any(|cell| cell.name == name));
            }
        }
        let lists: BTreeSet<_> =
            screen::named(filling.ui, "list:").map(|(_, name)| name.to_owned()).collect();
        for name in lists {
            let cells: Vec<_> = listed.iter().copied().filter(|cell| cell.list == name).collect();
            filling.stock(screen::widget(filling.ui, &format!("list:{name}"))?, &cells);
        }
        for cell in own.iter().chain(&listed) {
            filling.cell(cell, cell.name == self.focus && words.device != Device::Touch);
        }
        let number = format!("{}/{pages}", in_view.start / capacity + 1);
        let texts = [
            ("heading", self.page.heading.clone()),
            ("note", self.page.note.clone()),
            ("page", if pages > 1 { number } else { String::new() }),
        ];
        screen::show_texts(&texts, None, filling.ui);
        screen::settle(filling.ui);

        let list = filling::list_widget(filling.ui, MAIN);
        let tiles = list.and_then(|list| filling.ui[list].cast::<Tiles>());
        self.capacity = tiles.map_or(main.len().max(1), |tiles| tiles.capacity().iter().product());
        self.shown = Some((self.focus.clone(), in_view.start));
        self.in_view = in_view;
        Ok(())
    }

    pub fn shows_focus(&self, ui: &UserInterface) -> bool {
        filling::cell_widget(ui, &self.focus).is_some()
    }

    /// The cells that can be chosen now, and where they are in pixels.
    pub fn choices<'a>(&'a self, ui: &'a UserInterface) -> Vec<(&'a Cell, Rect<f32>)> {
        let shown =
            screen::named(ui, "cell:").filter(|(widget, _)| ui[*widget].is_globally_visible());
        let choice = |(widget, name): (Handle<_>, &str)| {
            let cell =
                self.page.cells.iter().find(|cell| cell.name == name && cell.command.is_some());
            Some((cell?, ui.node(widget).screen_bounds()))
        };
        shown.filter_map(choice).collect()
    }
}
