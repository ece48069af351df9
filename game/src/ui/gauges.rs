//! Fills in the widgets of `data/ui/round.ui` from a [`Readout`].

use super::{
    emblems,
    plot::Plot,
    screen::{self, widget},
};
use fyrox::{
    asset::manager::ResourceManager,
    gui::{UserInterface, widget::WidgetMessage},
    plugin::error::GameResult,
};
use rules::{Vec2, look::Look, modes::MOST_SIDES};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// As [`screen::show_texts`] takes them.
    pub texts: Vec<(&'static str, String)>,
    /// Radians clockwise from straight ahead.
    pub wind_heading: Option<f32>,
    /// The share that is left, while any is spent.
    pub breath: Option<f32>,
    pub marker: Option<Marker>,
    pub group: Option<Plot>,
    /// Empty but for a match.
    pub sides: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    pub look: Look,
    pub points: u32,
    pub is_shooting: bool,
}

/// Places are as [`screen::float`] takes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Over(Vec2),
    /// At the edge of the window, and pointing out of it.
    Towards(Vec2),
}

pub fn show(
    readout: &Readout,
    before: Option<&Readout>,
    ui: &UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    screen::show_texts(&readout.texts, before.map(|before| &before.texts[..]), ui);
    if let Some(heading) = readout.wind_heading {
        screen::turn(ui, widget(ui, "wind-arrow")?, heading);
    }
    let track = widget(ui, "breath-track")?;
    screen::show(ui, widget(ui, "breath-panel").unwrap_or(track), readout.breath.is_some());
    let left = ui[track].width() * readout.breath.unwrap_or(0.0);
    ui.send(widget(ui, "breath-fill")?, WidgetMessage::Width(left.max(1.0)));
    match (readout.marker, widget(ui, "pointer-panel"), widget(ui, "pointer-arrow")) {
        (Some(Marker::Over(place)), ..) => screen::float(ui, widget(ui, "waypoint-panel")?, place),
        (Some(Marker::Towards(place)), Ok(panel), Ok(arrow)) => {
            screen::float(ui, panel, place);
            screen::turn(ui, arrow, place.x.atan2(place.y));
        }
        _ => {}
    }
    if before.is_none_or(|before| before.group != readout.group) {
        let group = widget(ui, "group")?;
        screen::show(ui, widget(ui, "group-panel").unwrap_or(group), readout.group.is_some());
        readout.group.as_ref().inspect(|plot| plot.show(group, ui));
    }
    if before.is_none_or(|before| before.sides != readout.sides) {
        show_sides(&readout.sides, ui, resources);
    }
    Ok(())
}

/// Two sides stand either side of their score. More each have a `side-N` of their own.
fn show_sides(sides: &[Side], ui: &UserInterface, resources: &ResourceManager) {
    for (name, is_shown) in [("duel", sides.len() <= 2), ("crowd", sides.len() > 2)] {
        widget(ui, name).into_iter().for_each(|row| screen::show(ui, row, is_shown));
    }
    for (number, side) in (1..=MOST_SIDES).map(|number| (number, sides.get(number - 1))) {
        let show_face =
            |image| emblems::show_portrait(side.map(|side| side.look), image, ui, resources);
        widget(ui, &format!("portrait-{number}")).into_iter().for_each(show_face);
        let Ok(chip) = widget(ui, &format!("side-{number}")) else {
            continue;
        };
        screen::show(ui, chip, side.is_some());
        let part = |name| screen::part(ui, chip, name).zip(side);
        part("portrait").inspect(|(image, _)| show_face(*image));
        part("points").inspect(|(label, side)| screen::write(ui, *label, side.points.to_string()));
        part("mark").inspect(|(mark, side)| screen::show(ui, *mark, side.is_shooting));
    }
}
