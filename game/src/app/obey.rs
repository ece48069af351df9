//! Carries out what the player chooses in a menu.

use super::Game;
use crate::{
    input::{Action, Device},
    level::load::Level,
    rules::kit::Assigned,
    scripts::sound_cue::{Cue, SoundCue},
    storage::Unusable,
    ui::menu::{Awaiting, Command, Row, Screen},
};
use fyrox::plugin::{PluginContext, error::GameResult};
use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

/// Seconds to wait for a new binding, so that a player with only one device is never stuck.
const PATIENCE: f32 = 5.0;

impl Game {
    /// `step` is -1 or 1 for an arrow on a setting, and otherwise 0.
    pub(super) fn obey(
        &mut self,
        command: Command,
        step: f32,
        ctx: &mut PluginContext,
    ) -> GameResult {
        self.menus.is_laid_out = false;
        let cue = if command == Command::Back { Cue::Resume } else { Cue::Pause };
        match command {
            Command::Play => self.menus.close(),
            Command::Open(screen) => self.menus.open(screen),
            Command::Swap(screen) => self.menus.swap(screen),
            Command::Back if self.menus.top() == Some(Screen::Title) => return Ok(()),
            Command::Back => self.menus.back(),
            Command::ToTitle => self.change_level(self.level.clone(), true, ctx),
            Command::Level(index) => self.change_level(self.levels[index].clone(), false, ctx),
            Command::Quit => ctx.loop_controller.exit(),
            Command::Adjust(Row::MouseSensitivity)
                if step == 0.0 && self.devices.last_used == Device::Keyboard =>
            {
                self.menus.awaiting = Some(Awaiting::Sensitivity(String::new()));
            }
            Command::Adjust(row) => {
                self.frames.forget_override(row);
                self.profile
                    .change(|settings| row.adjust(settings, if step < 0.0 { -1.0 } else { 1.0 }));
            }
            Command::Rebind(action, device) => {
                self.menus.awaiting =
                    Some(Awaiting::Control { action, device, seconds_left: PATIENCE })
            }
            Command::ResetBindings(device) => {
                self.profile.change(|settings| settings.bindings.reset(device))
            }
            Command::Assign(item, index) => {
                self.profile.change(|settings| settings.slots[index] = Assigned::Item(item));
                self.menus.back();
            }
            Command::ResetSlots => {
                self.profile.change(|settings| settings.slots = Default::default())
            }
            Command::Equip(item) => {
                self.devices.intent.equip = Some(item);
                self.menus.close();
            }
            Command::UseSlot(index) => {
                self.devices.intent.press(Action::SLOTS[index]);
                self.devices.intent.release(Action::SLOTS[index]);
                self.menus.close();
            }
        }
        if self.menus.top().is_some() {
            return SoundCue::sound(cue, &mut ctx.scenes[self.session.scene].graph);
        }
        self.session.is_backdrop = false;
        self.session.set_paused(false, ctx.scenes)
    }

    /// A level that cannot be played leaves the present one, and the menu, as they are.
    fn change_level(&mut self, level: PathBuf, to_title: bool, ctx: &mut PluginContext) {
        let load = || {
            Level::load_with(
                &level,
                ctx.serialization_context,
                ctx.dyn_type_constructors,
                ctx.resource_manager,
            )?
            .playable(&self.data)
        };
        // The engine answers some kinds of damage with a panic.
        let loaded = panic::catch_unwind(AssertUnwindSafe(load))
            .unwrap_or_else(|_| Err(Unusable::new(&level, "the level is damaged")));
        let begun = loaded.and_then(|scene| {
            ctx.scenes.remove(self.session.scene);
            self.begin(
                scene,
                level,
                to_title,
                ctx.scenes,
                ctx.user_interfaces,
                ctx.resource_manager,
            )
        });
        if let Err(error) = begun {
            self.profile.complain(&error);
        }
        // Time spent loading is not owed to the game.
        *ctx.lag = 0.0;
    }
}
