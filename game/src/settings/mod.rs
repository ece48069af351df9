//! Everything that the player can choose, as `settings.toml` has it.

mod bindings;
mod control;
pub mod document;
mod meaning;
mod ranged;
mod statements;

pub use bindings::Bindings;
pub use control::{Control, Device};
pub use ranged::Ranged;

use crate::text::{Language, squashed};
use rules::{
    intent::Action,
    kit::{Assigned, SLOTS},
    look::Look,
    name::Name,
};
use scenery::Quality;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

/// As a person may type it.
pub fn quality_named(text: &str) -> Option<Quality> {
    squashed(text).parse().ok()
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
    /// A thumb that leaves Draw fires. Without this there is a Fire button.
    pub fire_on_lift: bool,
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
    /// Off is reduced motion: no bob or sway, and no camera that flies.
    pub bob_and_sway: bool,
    pub game_speed: Ranged<500, 1000>,
    pub lessons: bool,
    pub name: Name,
    pub look: Look,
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
    /// Degrees across the window's shorter side.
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
            fire_on_lift: true,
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
            name: Name::default(),
            look: Look::default(),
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

    /// A toggled draw is not held, so it has no lift to fire on.
    pub fn fires_on_lift(&self) -> bool {
        self.fire_on_lift && !self.toggle_draw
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
