//! Everything that the player can choose, as `settings.toml` has it.

pub mod document;
mod meaning;
mod ranged;
mod statements;

pub use meaning::squashed;
pub use ranged::Ranged;

use crate::{
    input::{Action, Bindings},
    rules::kit::{Assigned, SLOTS},
};
use fyrox::core::visitor::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

pub const VERSION: u32 = 1;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh-CN")]
    #[strum(serialize = "zh-CN")]
    Chinese,
}

impl Quality {
    /// As a person may type it.
    pub fn named(text: &str) -> Option<Self> {
        squashed(text).parse().ok()
    }
}

impl Language {
    /// As a person may type it: a tag with or without its region, or the language's name.
    pub fn named(text: &str) -> Option<Self> {
        match &*squashed(text.trim().split(['-', '_', '.', ' ']).next()?) {
            "en" | "english" | "英语" | "英文" => Some(Self::English),
            "zh" | "zhcn" | "cn" | "chinese" | "中文" | "简体中文" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// From a tag such as `zh-Hans-CN`. Readers of traditional characters get English, and can choose.
    pub fn of_locale(tag: &str) -> Self {
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        let is_traditional = !parts.contains(&"Hans")
            && ["Hant", "TW", "HK", "MO"].iter().any(|part| parts.contains(part));
        if parts[0] == "zh" && !is_traditional { Self::Chinese } else { Self::English }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: u32,
    /// Degrees for one count.
    pub mouse_sensitivity: Ranged<5, 1000>,
    /// Only for working out the centimetres in a turn.
    pub mouse_dpi: Ranged<100_000, 32_000_000>,
    /// Degrees for one point of drag.
    pub touch_sensitivity: Ranged<50, 1000>,
    pub scope_sensitivity: Ranged<200, 3000>,
    pub invert_vertical: bool,
    pub invert_sideways: bool,
    /// Degrees a second at full tilt.
    pub stick_speed: Ranged<40_000, 500_000>,
    pub stick_curve: Ranged<1000, 3000>,
    pub dead_zone: Ranged<0, 500>,
    pub slow_on_target: bool,
    pub rumble: bool,
    pub toggle_draw: bool,
    pub toggle_scope: bool,
    pub bob_and_sway: bool,
    pub game_speed: Ranged<500, 1000>,
    pub lessons: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub text_size: Ranged<1000, 1300>,
    pub music_volume: Ranged<0, 1000>,
    pub effects_volume: Ranged<0, 1000>,
    pub ambience_volume: Ranged<0, 1000>,
    /// `None` goes by measured frames.
    pub quality: Option<Quality>,
    pub render_scale: Ranged<250, 2000>,
    /// 0 for none.
    pub frame_cap: Ranged<0, 1_000_000>,
    /// The view's height in degrees.
    pub field_of_view: Ranged<45_000, 90_000>,
    pub full_screen: bool,
    pub slots: [Assigned; SLOTS],
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            mouse_sensitivity: Ranged(0.08),
            mouse_dpi: Ranged(800.0),
            touch_sensitivity: Ranged(0.2),
            scope_sensitivity: Ranged(1.0),
            invert_vertical: false,
            invert_sideways: false,
            stick_speed: Ranged(160.0),
            stick_curve: Ranged(2.0),
            dead_zone: Ranged(0.15),
            slow_on_target: false,
            rumble: true,
            toggle_draw: false,
            toggle_scope: false,
            bob_and_sway: true,
            game_speed: Ranged(1.0),
            lessons: true,
            language: None,
            text_size: Ranged(1.0),
            music_volume: Ranged(1.0),
            effects_volume: Ranged(1.0),
            ambience_volume: Ranged(1.0),
            quality: None,
            render_scale: Ranged(1.0),
            frame_cap: Ranged(0.0),
            field_of_view: Ranged(60.0),
            full_screen: false,
            slots: Default::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// As the file has them.
    pub fn table(&self) -> toml::Table {
        toml::Table::try_from(self).expect("every setting has a form in TOML")
    }

    /// The least and the most for the number with this key.
    pub fn limits(key: &str) -> Option<(f32, f32)> {
        let settings = Self::default();
        macro_rules! of {
            ($($field:ident),*) => {
                match key {
                    $(stringify!($field) => Some(settings.$field.limits()),)*
                    _ => None,
                }
            };
        }
        of!(
            mouse_sensitivity,
            mouse_dpi,
            touch_sensitivity,
            scope_sensitivity,
            stick_speed,
            stick_curve,
            dead_zone,
            game_speed,
            text_size,
            music_volume,
            effects_volume,
            ambience_volume,
            render_scale,
            frame_cap,
            field_of_view
        )
    }

    pub fn toggles(&self, action: Action) -> bool {
        action == Action::Draw && self.toggle_draw || action == Action::Scope && self.toggle_scope
    }

    pub fn centimetres_a_turn(&self) -> f32 {
        360.0 / self.mouse_sensitivity.0 / self.mouse_dpi.0 * 2.54
    }
}
