//! Puts a page's cells and figures into a menu's widgets.

use super::{Cell, Figure};
use crate::{
    storage::pictures,
    ui::{emblems, plot, screen, widgets::Plate},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    gui::{UiNode, UserInterface, image::ImageMessage, widget::WidgetMessage},
    resource::texture::TextureResource,
};
use std::{collections::HashMap, path::PathBuf};

/// The pictures of the open menu, each read once.
pub type Pictures = HashMap<PathBuf, Option<TextureResource>>;

pub struct Filling<'a> {
    pub ui: &'a mut UserInterface,
    pub resources: &'a ResourceManager,
    pub pictures: &'a mut Pictures,
}

pub fn cell_widget(ui: &UserInterface, name: &str) -> Option<Handle<UiNode>> {
    screen::widget(ui, &format!("cell:{name}")).ok()
}

pub fn list_widget(ui: &UserInterface, list: &str) -> Option<Handle<UiNode>> {
    screen::widget(ui, &format!("list:{list}")).ok()
}

/// The layout has a widget for this cell alone.
pub fn has_own_widget(ui: &UserInterface, cell: &Cell) -> bool {
    cell_widget(ui, &cell.name).is_some_and(|widget| {
        let holder = &ui[ui[widget].parent()];
        !holder.name().starts_with("list:")
    })
}

impl Filling<'_> {
    pub fn figure(&mut self, figure: &Figure, widget: Handle<UiNode>) {
        let (ui, resources) = (&mut *self.ui, self.resources);
        match figure {
            Figure::Icon(name) => emblems::show_icon(name, widget, ui, resources),
            Figure::Portrait(look) => emblems::show_portrait(*look, widget, ui, resources),
            Figure::Medal(medal) => emblems::show_medal(*medal, widget, ui, resources),
            Figure::Picture(file) => {
                let picture =
                    self.pictures.entry(file.clone()).or_insert_with(|| pictures::read(file));
                ui.send(widget, ImageMessage::Texture(picture.clone()));
            }
            Figure::Ring(points, is_x) => {
                if let Some(plate) = ui.node_mut(widget).cast_mut::<Plate>() {
                    let color = plot::ring_color(*points);
                    (*plate.fill, *plate.fill_below) = (color, color);
                    plate.invalidate_visual();
                }
                let text = if *is_x { "X".into() } else { points.to_string() };
                screen::part(ui, widget, "ring").inspect(|label| screen::write(ui, *label, text));
                ui.send(widget, WidgetMessage::Visibility(true));
            }
            Figure::Shown(is_shown) => ui.send(widget, WidgetMessage::Visibility(*is_shown)),
            Figure::Text(text) => screen::write(ui, widget, text),
            Figure::Plot(plot) => plot.show(widget, ui),
            Figure::Bar(share) => {
                let whole = ui[ui[widget].parent()].actual_local_size().x;
                ui.send(widget, WidgetMessage::Width((whole * share.clamp(0.0, 1.0)).max(1.0)));
            }
        }
    }

    /// Names a copy of the list's first child for each of these cells, and hides the copies left over.
    pub fn stock(&mut self, list: Handle<UiNode>, cells: &[&Cell]) {
        let Some(sample) = self.ui[list].children().first().copied() else {
            return;
        };
        while self.ui[list].children().len() < cells.len() {
            let copy = self.ui.copy_node(sample);
            self.ui.link_nodes(copy, list, false);
        }
        for (nth, copy) in self.ui[list].children().to_vec().into_iter().enumerate() {
            let name = cells.get(nth).map_or("spare".into(), |cell| format!("cell:{}", cell.name));
            self.ui.node_mut(copy).set_name(name).set_visibility(nth < cells.len());
            self.ui[copy].request_update_visibility();
        }
        self.ui[list].invalidate_layout();
    }

    pub fn cell(&mut self, cell: &Cell, has_focus: bool) {
        let Some(widget) = cell_widget(self.ui, &cell.name) else {
            return;
        };
        let usual = [
            ("label", Figure::Text(cell.label.clone())),
            ("value", Figure::Text(cell.value.clone())),
            ("focus", Figure::Shown(has_focus)),
            ("mark", Figure::Shown(cell.is_marked)),
        ];
        for (name, figure) in usual.iter().chain(&cell.figures) {
            if let Some(part) = screen::part(self.ui, widget, name) {
                self.figure(figure, part);
            }
        }
    }
}
