//! Fills in the widgets of `data/ui/hud.ui` from a [`Readout`].

use super::{
    emblems,
    screen::{self, widget},
    words::Words,
};
use crate::settings::Device;
use fyrox::{
    asset::manager::ResourceManager,
    core::math::Rect,
    gui::{UserInterface, image::ImageMessage, widget::WidgetMessage},
    plugin::error::GameResult,
};
use rules::{Vec2, intent::Action, kit::Item};

/// A layout may have this many marks, `mark-1` onwards, each with a `mark-N-label`.
pub const MARKS: usize = 12;

/// Places are `[right, up]` from the middle, in halves of the window's shorter side.
#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub status: Status,
    pub reticle: Vec2,
    pub power: f32,
    /// Text and its opacity.
    pub message: (String, f32),
    pub gain: (String, f32),
    pub gain_place: Option<Vec2>,
    /// `None` with the scope down.
    pub marks: Option<Vec<Mark>>,
}

/// The part that changes only now and then.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub score: u32,
    pub score_label: String,
    /// `None` for no limit.
    pub quiver: Option<u32>,
    pub is_in_round: bool,
    /// The keys are listed only until the player is busy shooting.
    pub has_hints: bool,
    pub bolt: Item,
    pub prompt: String,
    pub lesson: String,
    /// The pad's marker, or else the item in hand.
    pub selected_slot: Option<usize>,
}

/// A quick slot, as any screen shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SlotLabel {
    pub name: String,
    pub icon: String,
    /// A round allows no travel, and no practice butt.
    pub is_usable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub distance: f32,
    /// 0 at the reticle, and 1 at half the window's shorter side below it.
    pub drop: f32,
}

pub fn label_slots(
    slots: &[SlotLabel],
    words: &Words,
    ui: &UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    // A touch screen has its slots in a menu.
    tell(ui, "bar", WidgetMessage::Visibility(words.device != Device::Touch))?;
    write(ui, "bar-hint", words.say_for_device("hud.bar"))?;
    write(ui, "round-hint", words.say_for_device("hud.round"))?;
    for ((number, slot), action) in (1..).zip(slots).zip(Action::SLOTS) {
        tell(ui, &format!("slot-{number}"), WidgetMessage::Visibility(slot.is_usable))?;
        let key =
            words.settings.bindings.of(action, words.device).first().map(|key| words.control(*key));
        write(ui, &format!("slot-{number}-key"), key.unwrap_or_else(|| number.to_string()))?;
        write(ui, &format!("slot-{number}-label"), slot.name.clone())?;
        let icon = widget(ui, &format!("slot-{number}-icon")).into_iter();
        icon.for_each(|icon| emblems::show_icon(&slot.icon, icon, ui, resources));
    }
    Ok(())
}

/// Only what differs from `before`: while the string is drawn, the readout changes on every tick.
pub fn show(
    readout: &Readout,
    before: Option<&Readout>,
    words: &Words,
    ui: &mut UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    let Readout { status, power, reticle, message, gain, gain_place, marks } = readout;
    if before.is_none_or(|before| before.status != *status) {
        show_status(status, words, ui, resources)?;
    }
    if before.is_none_or(|before| before.reticle != *reticle) {
        screen::float(ui, widget(ui, "reticle")?, *reticle);
    }
    if before.is_none_or(|before| before.power != *power) {
        write(ui, "power", format!("{:.0}%", power * 100.0))?;
        let full_width = ui[widget(ui, "power-track")?].width();
        tell(ui, "power-fill", WidgetMessage::Width((full_width * power).max(1.0)))?;
        tell(ui, "power-panel", WidgetMessage::Visibility(*power > 0.0))?;
    }
    if before.is_none_or(|before| before.message != *message) {
        write(ui, "message", message.0.clone())?;
        screen::fade(ui, widget(ui, "message-panel")?, message.1);
    }
    if before.is_none_or(|before| (&before.gain, before.gain_place) != (gain, *gain_place)) {
        let panel = widget(ui, "gain-panel")?;
        write(ui, "gain", gain.0.clone())?;
        screen::fade(ui, panel, gain_place.map_or(0.0, |_| gain.1));
        gain_place.inspect(|place| screen::float(ui, panel, *place));
    }
    if before.is_none_or(|before| before.marks != *marks) {
        tell(ui, "unscoped", WidgetMessage::Visibility(marks.is_none()))?;
        tell(ui, "scope", WidgetMessage::Visibility(marks.is_some()))?;
        show_scope(marks.as_deref().unwrap_or_default(), words, ui);
    }
    Ok(())
}

fn write(ui: &UserInterface, name: &str, text: String) -> GameResult {
    widget(ui, name).map(|to| screen::write(ui, to, text))
}

fn tell(ui: &UserInterface, name: &str, message: WidgetMessage) -> GameResult {
    widget(ui, name).map(|to| ui.send(to, message))
}

fn show_status(
    status: &Status,
    words: &Words,
    ui: &UserInterface,
    resources: &ResourceManager,
) -> GameResult {
    let texts = [
        ("score", status.score.to_string()),
        ("say:hud.score", status.score_label.clone()),
        ("quiver", status.quiver.map(|bolts| bolts.to_string()).unwrap_or_default()),
        ("bolt", words.say(&format!("item.{}_short", status.bolt.as_ref()))),
        ("prompt", status.prompt.clone()),
        ("lesson", status.lesson.clone()),
    ];
    screen::show_texts(&texts, None, ui);
    let icon = widget(ui, "bolt-icon").into_iter();
    icon.for_each(|icon| emblems::show_icon(status.bolt.as_ref(), icon, ui, resources));
    let has_hints = status.has_hints && words.device != Device::Touch;
    tell(ui, "hint-panel", WidgetMessage::Visibility(has_hints)).ok();
    tell(ui, "bar-hint", WidgetMessage::Visibility(!status.is_in_round))?;
    tell(ui, "round-hint", WidgetMessage::Visibility(status.is_in_round))?;
    for index in 0..Action::SLOTS.len() {
        let is_selected = Some(index) == status.selected_slot;
        tell(ui, &format!("slot-{}-focus", index + 1), WidgetMessage::Visibility(is_selected))?;
    }
    Ok(())
}

fn show_scope(marks: &[Mark], words: &Words, ui: &UserInterface) {
    /// Lower than this, a mark would be outside the lens.
    const LOWEST: f32 = 0.88;
    /// How far out the labels stand: clear of a large face that is near.
    const ASIDE: f32 = 0.38;
    if let Ok(lens) = widget(ui, "lens") {
        // Its texture's black edge stretches over the rest of the window.
        let size = words.frame.shape();
        ui.send(
            lens,
            ImageMessage::UvRect(Rect { position: size.map(|side| 0.5 - side / 2.0), size }),
        );
    }
    let half_side = screen::half_side(ui);
    for number in 1..=MARKS {
        let [line, label] = ["", "-label"].map(|part| widget(ui, &format!("mark-{number}{part}")));
        let (Ok(line), Ok(label)) = (line, label) else {
            break;
        };
        let mark = marks.get(number - 1).filter(|mark| mark.drop.abs() < LOWEST);
        for widget in [line, label] {
            ui.send(widget, WidgetMessage::Visibility(mark.is_some()));
        }
        let Some(mark) = mark else {
            continue;
        };
        let holder = &ui[ui[line].parent()];
        let middle = Some(holder.height())
            .filter(|height| *height > 0.0)
            .unwrap_or(ui.screen_size().y / screen::scale(ui))
            / 2.0;
        let top = middle + mark.drop * half_side - ui[line].height() / 2.0;
        ui.send(line, WidgetMessage::DesiredPosition(Vec2::new(0.0, top)));
        let (text, is_left) = (words.fill("unit.m", mark.distance), number % 2 == 0);
        // Each side takes every other label, or on a phone they would run together.
        if screen::lineage(ui, label).all(|above| above.handle() != line) {
            screen::write(
                ui,
                label,
                if is_left { format!("{text} –") } else { format!("– {text}") },
            );
            screen::float(ui, label, Vec2::new(if is_left { -ASIDE } else { ASIDE }, -mark.drop));
        } else {
            screen::write(ui, label, text);
        }
    }
}
