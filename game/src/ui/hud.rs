//! Fills in the widgets of `data/ui/hud.ui` from a [`Readout`].

use super::{
    screen::{self, widget},
    words::Words,
};
use crate::settings::Device;
use fyrox::{
    core::algebra::Matrix3,
    gui::{UserInterface, text::TextMessage, widget::WidgetMessage},
    plugin::error::GameResult,
};
use rules::{Vec2, intent::Action, kit::SLOTS};

/// As many as fit in a quick slot.
const SLOT_LETTERS: usize = 9;
/// The layout has this many marks, `mark-1` onwards, each with a `mark-N-label`.
pub const MARKS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub status: Status,
    /// `[right, up]` from the middle, in halves of the window's height.
    pub reticle: Vec2,
    pub power: f32,
    /// Text and its opacity.
    pub message: (String, f32),
    pub gain: (String, f32),
    /// `[right, up]` from the reticle, in halves of the window's height.
    pub gain_place: Option<Vec2>,
    /// `None` with the scope down.
    pub marks: Option<Vec<Mark>>,
    /// Half the window's height, in the layout's units.
    pub half_height: f32,
}

/// The part that changes only now and then.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub score: u32,
    pub score_label: String,
    /// `None` for no limit.
    pub quiver: Option<u32>,
    pub is_in_round: bool,
    pub bolt: String,
    pub prompt: String,
    pub lesson: String,
    /// The pad's marker, or else the item in hand.
    pub selected_slot: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub distance: f32,
    /// 0 at the reticle, 1 at the bottom of the window.
    pub drop: f32,
}

/// A touch screen has larger slots of its own, and buttons in the inset's corner.
pub fn label_slots(names: &[String], words: &Words, ui: &UserInterface) -> GameResult {
    ui.send(widget(ui, "bar")?, WidgetMessage::Visibility(words.device != Device::Touch));
    ui.send(
        widget(ui, "touch-clearance")?,
        WidgetMessage::Visibility(words.device == Device::Touch),
    );
    ui.send(widget(ui, "bar-hint")?, TextMessage::Text(words.say_for_device("hud.bar")));
    ui.send(widget(ui, "round-hint")?, TextMessage::Text(words.say_for_device("hud.round")));
    for ((number, name), action) in (1..).zip(names).zip(Action::SLOTS) {
        ui.send(
            widget(ui, &format!("slot-{number}"))?,
            WidgetMessage::Visibility(!name.is_empty() || words.device == Device::Pad),
        );
        let key =
            words.settings.bindings.of(action, words.device).first().map(|key| words.control(*key));
        ui.send(
            widget(ui, &format!("slot-{number}-key"))?,
            TextMessage::Text(key.unwrap_or_else(|| number.to_string())),
        );
        ui.send(
            widget(ui, &format!("slot-{number}-label"))?,
            TextMessage::Text(screen::shorten(name, SLOT_LETTERS)),
        );
    }
    Ok(())
}

/// Only what differs from `before`: while the string is drawn, the readout changes on every tick.
pub fn show(readout: &Readout, before: Option<&Readout>, ui: &UserInterface) -> GameResult {
    let Readout { status, power, reticle, message, gain, gain_place, marks, half_height } = readout;
    let before = before.filter(|before| before.half_height == *half_height);
    let shift = |place: Vec2| {
        let shift = Vec2::new(place.x, -place.y) * *half_height;
        WidgetMessage::RenderTransform(Matrix3::new_translation(&shift))
    };
    if before.is_none_or(|before| before.status != *status) {
        show_status(status, ui)?;
    }
    if before.is_none_or(|before| before.reticle != *reticle) {
        tell(ui, "reticle", shift(*reticle))?;
    }
    if before.is_none_or(|before| before.power != *power) {
        write(ui, "power", format!("{:.0}%", power * 100.0))?;
        let full_width = ui[widget(ui, "power-track")?].width();
        tell(ui, "power-fill", WidgetMessage::Width(full_width * power))?;
        tell(ui, "power-panel", WidgetMessage::Visibility(*power > 0.0))?;
    }
    if before.is_none_or(|before| before.message != *message) {
        show_notice("message", message, true, ui)?;
    }
    if before.is_none_or(|before| (&before.gain, before.gain_place) != (gain, *gain_place)) {
        show_notice("gain", gain, gain_place.is_some(), ui)?;
        gain_place.map_or(Ok(()), |place| tell(ui, "gain-panel", shift(place)))?;
    }
    if before.is_none_or(|before| before.marks != *marks) {
        tell(ui, "unscoped", WidgetMessage::Visibility(marks.is_none()))?;
        tell(ui, "scope", WidgetMessage::Visibility(marks.is_some()))?;
        marks.as_ref().map_or(Ok(()), |marks| show_marks(marks, *half_height, ui))?;
    }
    Ok(())
}

fn write(ui: &UserInterface, name: &str, text: String) -> GameResult {
    widget(ui, name).map(|to| ui.send(to, TextMessage::Text(text)))
}

fn tell(ui: &UserInterface, name: &str, message: WidgetMessage) -> GameResult {
    widget(ui, name).map(|to| ui.send(to, message))
}

fn show_status(status: &Status, ui: &UserInterface) -> GameResult {
    write(ui, "score", status.score.to_string())?;
    // A designer's layout may have no label.
    write(ui, "say:hud.score", status.score_label.clone()).ok();
    write(ui, "quiver", status.quiver.map_or("∞".into(), |bolts| bolts.to_string()))?;
    write(ui, "bolt", status.bolt.clone())?;
    tell(ui, "bar-hint", WidgetMessage::Visibility(!status.is_in_round))?;
    tell(ui, "round-hint", WidgetMessage::Visibility(status.is_in_round))?;
    for (name, text) in [("prompt", &status.prompt), ("lesson", &status.lesson)] {
        write(ui, name, text.clone())?;
        tell(ui, &format!("{name}-panel"), WidgetMessage::Visibility(!text.is_empty()))?;
    }
    for index in 0..SLOTS {
        let is_selected = Some(index) == status.selected_slot;
        tell(ui, &format!("slot-{}-focus", index + 1), WidgetMessage::Visibility(is_selected))?;
    }
    Ok(())
}

fn show_notice(
    name: &str,
    (text, opacity): &(String, f32),
    is_in_view: bool,
    ui: &UserInterface,
) -> GameResult {
    write(ui, name, text.clone())?;
    let panel = widget(ui, &format!("{name}-panel"))?;
    ui.send(panel, WidgetMessage::Opacity(Some(*opacity)));
    ui.send(panel, WidgetMessage::Visibility(is_in_view && *opacity > 0.0));
    Ok(())
}

fn show_marks(marks: &[Mark], half_height: f32, ui: &UserInterface) -> GameResult {
    /// Lower than this, a mark would be outside the lens.
    const LOWEST: f32 = 0.88;
    for index in 0..MARKS {
        let name = format!("mark-{}", index + 1);
        let line = widget(ui, &name)?;
        let mark = marks
            .get(index)
            .filter(|mark| mark.drop.abs() * half_height < LOWEST * screen::HEIGHT / 2.0);
        ui.send(line, WidgetMessage::Visibility(mark.is_some()));
        if let Some(mark) = mark {
            let middle = screen::HEIGHT / 2.0 + mark.drop * half_height;
            let top = middle - ui[line].height() / 2.0;
            ui.send(line, WidgetMessage::DesiredPosition(Vec2::new(0.0, top)));
            write(ui, &format!("{name}-label"), format!("{} m", mark.distance))?;
        }
    }
    Ok(())
}
