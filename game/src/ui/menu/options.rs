//! The settings screen: its tabs, and how each row shows and changes.

use super::{Awaiting, Cell, Command, Facts, Figure, Page, Screen, page::TABS};
use crate::{
    input::Pads,
    settings::{Device, Settings},
    text::Language,
    ui::{frame::Form, words::Words},
};
use fyrox::core::visitor::prelude::*;
use rules::{look::Look, name::Name};
use scenery::Quality;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Tab {
    #[default]
    Aim,
    Pad,
    Play,
    Sound,
    Picture,
    Archer,
}

/// Each is named after its key in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Row {
    MouseSensitivity,
    MouseDpi,
    TouchSensitivity,
    FireOnLift,
    ScopeSensitivity,
    InvertVertical,
    InvertSideways,
    StickSpeed,
    StickCurve,
    DeadZone,
    SlowOnTarget,
    Rumble,
    Language,
    TextSize,
    ToggleDraw,
    ToggleScope,
    BobAndSway,
    GameSpeed,
    Lessons,
    MusicVolume,
    EffectsVolume,
    AmbienceVolume,
    Quality,
    RenderScale,
    FrameCap,
    FieldOfView,
    FullScreen,
    Name,
    Look,
}

/// For a player with no keyboard. The first is no name at all.
const READY_NAMES: [&str; 9] =
    ["", "Ash", "Birch", "Fern", "Flint", "Hazel", "Reed", "Rowan", "Willow"];

impl Tab {
    fn icon(&self) -> &str {
        match self {
            Self::Pad => "controls",
            Self::Play => "sliders",
            same => same.as_ref(),
        }
    }

    fn rows(self) -> &'static [Row] {
        use Row::*;
        match self {
            Self::Aim => &[
                MouseSensitivity,
                MouseDpi,
                TouchSensitivity,
                ScopeSensitivity,
                InvertVertical,
                InvertSideways,
                FireOnLift,
            ],
            Self::Pad if Pads::CAN_RUMBLE => {
                &[StickSpeed, StickCurve, DeadZone, SlowOnTarget, Rumble]
            }
            Self::Pad => &[StickSpeed, StickCurve, DeadZone, SlowOnTarget],
            Self::Play => {
                &[Language, TextSize, ToggleDraw, ToggleScope, BobAndSway, GameSpeed, Lessons]
            }
            Self::Sound => &[MusicVolume, EffectsVolume, AmbienceVolume],
            Self::Picture => &[Quality, RenderScale, FrameCap, FieldOfView, FullScreen],
            Self::Archer => &[Name, Look],
        }
    }
}

/// The next of `choices` after `now`, or the one before, going round.
fn cycle<T: Copy + PartialEq>(now: &mut T, choices: &[T], step: f32) {
    let index =
        choices.iter().position(|choice| choice == now).unwrap_or(0) as isize + step as isize;
    *now = choices[index.rem_euclid(choices.len() as isize) as usize];
}

impl Row {
    /// `step` is 1 or -1.
    pub fn adjust(self, settings: &mut Settings, step: f32) {
        match self {
            Self::MouseSensitivity => settings.mouse_sensitivity.nudge(0.005 * step),
            Self::MouseDpi => settings.mouse_dpi.nudge(100.0 * step),
            Self::TouchSensitivity => settings.touch_sensitivity.nudge(0.025 * step),
            Self::ScopeSensitivity => settings.scope_sensitivity.nudge(0.1 * step),
            Self::FireOnLift => settings.fire_on_lift ^= true,
            Self::InvertVertical => settings.invert_vertical ^= true,
            Self::InvertSideways => settings.invert_sideways ^= true,
            Self::StickSpeed => settings.stick_speed.nudge(10.0 * step),
            Self::StickCurve => settings.stick_curve.nudge(0.25 * step),
            Self::DeadZone => settings.dead_zone.nudge(0.01 * step),
            Self::SlowOnTarget => settings.slow_on_target ^= true,
            Self::Rumble => settings.rumble ^= true,
            Self::Language => cycle(
                &mut settings.language,
                &[None, Some(Language::English), Some(Language::Chinese)],
                step,
            ),
            Self::TextSize => settings.text_size.nudge(0.15 * step),
            Self::ToggleDraw => settings.toggle_draw ^= true,
            Self::ToggleScope => settings.toggle_scope ^= true,
            Self::BobAndSway => settings.bob_and_sway ^= true,
            Self::GameSpeed => settings.game_speed.nudge(0.1 * step),
            Self::Lessons => settings.lessons ^= true,
            Self::MusicVolume => settings.music_volume.nudge(0.1 * step),
            Self::EffectsVolume => settings.effects_volume.nudge(0.1 * step),
            Self::AmbienceVolume => settings.ambience_volume.nudge(0.1 * step),
            Self::Quality => cycle(
                &mut settings.quality,
                &[None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)],
                step,
            ),
            Self::RenderScale => settings.render_scale.nudge(0.25 * step),
            Self::FrameCap => cycle(
                &mut settings.frame_cap.0,
                &[0.0, 30.0, 60.0, 90.0, 120.0, 144.0, 240.0],
                step,
            ),
            Self::FieldOfView => settings.field_of_view.nudge(5.0 * step),
            Self::FullScreen => settings.full_screen ^= true,
            Self::Name => {
                let mut name = &*settings.name;
                cycle(&mut name, &READY_NAMES, step);
                settings.name = Name::try_from(name.to_owned()).unwrap_or_default();
            }
            Self::Look => cycle(&mut settings.look, &Look::PLAYERS, step),
        }
    }

    fn value(self, words: &Words) -> String {
        let settings = &words.settings;
        let word = |key: &str| words.say(&format!("value.{key}"));
        let switch = |is_on| word(if is_on { "on" } else { "off" });
        let percent = |share: f32| format!("{:.0}%", share * 100.0);
        match self {
            Self::MouseSensitivity => settings.mouse_sensitivity.0.to_string(),
            Self::MouseDpi => settings.mouse_dpi.0.to_string(),
            Self::TouchSensitivity => settings.touch_sensitivity.0.to_string(),
            Self::ScopeSensitivity => percent(settings.scope_sensitivity.0),
            Self::FireOnLift => switch(settings.fire_on_lift),
            Self::InvertVertical => switch(settings.invert_vertical),
            Self::InvertSideways => switch(settings.invert_sideways),
            Self::StickSpeed => format!("{}°/s", settings.stick_speed.0),
            Self::StickCurve => settings.stick_curve.0.to_string(),
            Self::DeadZone => percent(settings.dead_zone.0),
            Self::SlowOnTarget => switch(settings.slow_on_target),
            Self::Rumble => switch(settings.rumble),
            Self::Language => word(settings.language.as_ref().map_or("automatic", AsRef::as_ref)),
            Self::TextSize => percent(settings.text_size.0),
            Self::ToggleDraw => word(if settings.toggle_draw { "toggle" } else { "hold" }),
            Self::ToggleScope => word(if settings.toggle_scope { "toggle" } else { "hold" }),
            Self::BobAndSway => word(if settings.bob_and_sway { "full" } else { "reduced" }),
            Self::GameSpeed => percent(settings.game_speed.0),
            Self::Lessons => switch(settings.lessons),
            Self::MusicVolume => percent(settings.music_volume.0),
            Self::EffectsVolume => percent(settings.effects_volume.0),
            Self::AmbienceVolume => percent(settings.ambience_volume.0),
            Self::Quality => word(settings.quality.as_ref().map_or("automatic", AsRef::as_ref)),
            Self::RenderScale => percent(settings.render_scale.0),
            Self::FrameCap if settings.frame_cap.0 == 0.0 => switch(false),
            Self::FrameCap => settings.frame_cap.0.to_string(),
            Self::FieldOfView => format!("{}°", settings.field_of_view.0),
            Self::FullScreen => switch(settings.full_screen),
            Self::Name if settings.name.is_empty() => word("no_name"),
            Self::Name => settings.name.to_string(),
            Self::Look => words.say(&format!("look.{}", settings.look.key())),
        }
    }
}

pub fn page(tab: Tab, facts: &Facts) -> Page {
    let words = facts.words;
    let typed = match facts.awaiting {
        Some(Awaiting::Sensitivity(typed)) => {
            Some((Row::MouseSensitivity, typed, "menu.type_sensitivity"))
        }
        Some(Awaiting::Name(typed)) => Some((Row::Name, typed, "menu.type_name")),
        _ => None,
    };
    let turn = format!("{:.1}", words.settings.centimetres_a_turn());
    let is_wanted = |row: &Row| {
        words.device != Device::Touch || !matches!(row, Row::MouseSensitivity | Row::MouseDpi)
    };
    let rows = (1..).zip(tab.rows()).filter(|(_, row)| is_wanted(row)).map(|(number, &row)| Cell {
        value: match typed {
            Some((typed_in, text, _)) if typed_in == row => format!("{text}_"),
            _ => row.value(words),
        },
        needs_an_arrow: Settings::limits(row.as_ref()).is_some()
            && (row, words.device) != (Row::MouseSensitivity, Device::Keyboard),
        ..Cell::new(
            format!("row-{number}"),
            words.say_with(&format!("setting.{}", row.as_ref()), &[("turn", &turn)]),
            Command::Adjust(row),
        )
    });
    let tabs = (1..).zip(Tab::iter()).map(|(number, each)| Cell {
        is_marked: each == tab,
        ..Cell::new(
            format!("tab-{number}"),
            words.say(&format!("tab.{}", each.as_ref())),
            Command::Swap(Screen::Settings(each)),
        )
        .with_icon(each.icon())
        .among(TABS)
    });
    let cells = tabs.chain(rows).chain([Cell::back(words)]).collect();
    let can_type = tab == Tab::Archer && words.device == Device::Keyboard;
    let note = typed.map(|(.., note)| note).or(can_type.then_some("menu.choose_name"));
    let portrait = Figure::Portrait((tab == Tab::Archer).then_some(words.settings.look));
    Page {
        layout: "settings",
        // A phone's tabs have no room for their names.
        heading: match words.frame.form() {
            Form::Wide => words.say("menu.settings"),
            _ => words.say(&format!("tab.{}", tab.as_ref())),
        },
        cells,
        note: note.map(|key| words.say(key)).unwrap_or_default(),
        figures: vec![("portrait", portrait)],
    }
}
