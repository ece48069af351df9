//! A [`Readout`] in; messages to the widgets of `data/ui/hud.ui` out.

use super::{
    screen::{self, widget},
    words::Words,
};
use crate::{
    input::{Action, Device},
    rules::{Vec2, kit::SLOTS},
};
use fyrox::{
    core::algebra::Matrix3,
    gui::{UserInterface, text::TextMessage, widget::WidgetMessage},
    plugin::error::GameResult,
};

/// As many as fit in a quick slot.
const SLOT_LETTERS: usize = 9;
/// The layout has this many marks, `mark-1` onwards, each with a `mark-N-label`.
pub const MARKS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub score: u32,
    /// `None` for no limit.
    pub quiver: Option<u32>,
    /// `[right, up]` from the middle, in halves of the window's height.
    pub reticle: Vec2,
    pub is_in_round: bool,
    pub power: f32,
    /// Text and its opacity.
    pub message: (String, f32),
    pub gain: (String, f32),
    /// `[right, up]` from the reticle, in halves of the window's height.
    pub gain_place: Option<Vec2>,
    /// `None` with the scope down.
    pub marks: Option<Vec<Mark>>,
    pub bolt: String,
    pub prompt: String,
    pub lesson: String,
    /// The pad's marker, or else the item in hand.
    pub selected_slot: Option<usize>,
    /// Half the window's height, in the layout's units.
    pub half_height: f32,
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

pub fn show(readout: &Readout, ui: &UserInterface) -> GameResult {
    let write =
        |name: &str, text: String| widget(ui, name).map(|to| ui.send(to, TextMessage::Text(text)));
    let tell = |name: &str, message| widget(ui, name).map(|to| ui.send(to, message));

    write("score", readout.score.to_string())?;
    write("quiver", readout.quiver.map_or("∞".into(), |bolts| bolts.to_string()))?;
    tell("bar-hint", WidgetMessage::Visibility(!readout.is_in_round))?;
    tell("round-hint", WidgetMessage::Visibility(readout.is_in_round))?;
    let drift = Vec2::new(readout.reticle.x, -readout.reticle.y) * readout.half_height;
    tell("reticle", WidgetMessage::RenderTransform(Matrix3::new_translation(&drift)))?;
    write("bolt", readout.bolt.clone())?;
    for (name, text) in [("prompt", &readout.prompt), ("lesson", &readout.lesson)] {
        write(name, text.clone())?;
        tell(&format!("{name}-panel"), WidgetMessage::Visibility(!text.is_empty()))?;
    }
    for index in 0..SLOTS {
        tell(
            &format!("slot-{}-focus", index + 1),
            WidgetMessage::Visibility(Some(index) == readout.selected_slot),
        )?;
    }

    write("power", format!("{:.0}%", readout.power * 100.0))?;
    let full_width = ui[widget(ui, "power-track")?].width();
    tell("power-fill", WidgetMessage::Width(full_width * readout.power))?;
    tell("power-panel", WidgetMessage::Visibility(readout.power > 0.0))?;

    for (name, (text, opacity)) in [("message", &readout.message), ("gain", &readout.gain)] {
        let panel = format!("{name}-panel");
        write(name, text.clone())?;
        tell(&panel, WidgetMessage::Opacity(Some(*opacity)))?;
        tell(&panel, WidgetMessage::Visibility(*opacity > 0.0))?;
    }

    let shift = readout.gain_place.map(|place| Vec2::new(place.x, -place.y) * readout.half_height);
    tell(
        "gain-panel",
        shift.map_or(WidgetMessage::Visibility(false), |shift| {
            WidgetMessage::RenderTransform(Matrix3::new_translation(&shift))
        }),
    )?;

    tell("unscoped", WidgetMessage::Visibility(readout.marks.is_none()))?;
    tell("scope", WidgetMessage::Visibility(readout.marks.is_some()))?;
    let Some(marks) = &readout.marks else {
        return Ok(());
    };
    for index in 0..MARKS {
        /// Lower than this, a mark would be outside the lens.
        const LOWEST: f32 = 0.88;
        let name = format!("mark-{}", index + 1);
        let mark = marks
            .get(index)
            .filter(|mark| mark.drop.abs() * readout.half_height < LOWEST * screen::HEIGHT / 2.0);
        tell(&name, WidgetMessage::Visibility(mark.is_some()))?;
        if let Some(mark) = mark {
            let middle = screen::HEIGHT / 2.0 + mark.drop * readout.half_height;
            let top = middle - ui[widget(ui, &name)?].height() / 2.0;
            tell(&name, WidgetMessage::DesiredPosition(Vec2::new(0.0, top)))?;
            write(&format!("{name}-label"), format!("{} m", mark.distance))?;
        }
    }
    Ok(())
}
