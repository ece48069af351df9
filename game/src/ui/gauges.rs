//! Fills in the widgets of `data/ui/round.ui` from a [`Readout`].

use super::{
    plot::Plot,
    screen::{self, widget},
};
use fyrox::{
    core::algebra::Matrix3,
    gui::{UserInterface, widget::WidgetMessage},
    plugin::error::GameResult,
};
use rules::Vec2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// As [`screen::show_texts`] takes them.
    pub texts: Vec<(&'static str, String)>,
    /// Radians clockwise from straight ahead.
    pub wind_heading: Option<f32>,
    /// The share that is left, while any is spent.
    pub breath: Option<f32>,
    /// From the middle of the screen, in the layout's units.
    pub waypoint: Vec2,
    pub group: Option<Plot>,
}

pub fn show(readout: &Readout, before: Option<&Readout>, ui: &UserInterface) -> GameResult {
    let tell = |name: &str, message| widget(ui, name).map(|to| ui.send(to, message));
    screen::show_texts(&readout.texts, before.map(|before| &before.texts[..]), ui)?;
    let arrow = widget(ui, "wind-arrow")?;
    screen::show(ui, arrow, readout.wind_heading.is_some());
    if let Some(heading) = readout.wind_heading {
        let middle = Vec2::new(ui[arrow].width(), ui[arrow].height()) / 2.0;
        let turn = Matrix3::new_rotation(heading)
            .prepend_translation(&-middle)
            .append_translation(&middle);
        ui.send(arrow, WidgetMessage::RenderTransform(turn));
    }
    let track = widget(ui, "breath-track")?;
    screen::show(ui, track, readout.breath.is_some());
    tell("breath-fill", WidgetMessage::Width(ui[track].width() * readout.breath.unwrap_or(0.0)))?;
    tell(
        "waypoint-panel",
        WidgetMessage::RenderTransform(Matrix3::new_translation(&readout.waypoint)),
    )?;
    if let Some(group) =
        readout.group.as_ref().filter(|_| before.is_none_or(|before| before.group != readout.group))
    {
        group.show(widget(ui, "group")?, ui);
    }
    Ok(())
}
