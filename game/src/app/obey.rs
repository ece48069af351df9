//! Carries out what the player chooses in a menu.

use super::{Game, Order};
use crate::{
    input::{Action, Device},
    level::load::Level,
    round::Round,
    rules::kit::Assigned,
    scripts::sound_cue::{Cue, SoundCue},
    storage::Unusable,
    ui::menu::{Awaiting, Command, Row, Screen},
};
use fyrox::plugin::{PluginContext, error::GameResult};
use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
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
            Command::Open(screen) => {
                if matches!(screen, Screen::Challenges { .. } | Screen::Progress) {
                    self.career.load();
                    self.list_challenges(ctx);
                }
                self.menus.open(screen);
            }
            Command::Go(outing) => self.go_on(outing, ctx)?,
            Command::View(viewing) => self.view(viewing, step, ctx)?,
            Command::Swap(screen) => self.menus.swap(screen),
            Command::Back if self.menus.top() == Some(Screen::Title) => return Ok(()),
            Command::Back => {
                let was_watching = self.menus.top() == Some(Screen::Replay);
                self.menus.back();
                let is_over = Round::of(&ctx.scenes[self.session.scene].graph)
                    .is_some_and(|round| round.is_over);
                if was_watching
                    || is_over && self.menus.top().is_none() && !self.session.is_paused()
                {
                    self.session.order = Some(Order::FreePlay);
                }
            }
            Command::ToTitle => _ = self.change_level(self.level.clone(), true, ctx),
            Command::Level(index) => _ = self.change_level(self.levels[index].clone(), false, ctx),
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

    pub(super) fn read_level(file: &Path, ctx: &PluginContext) -> Result<Level, Unusable> {
        let load = || {
            Level::load_with(
                file,
                ctx.serialization_context,
                ctx.dyn_type_constructors,
                ctx.resource_manager,
            )
        };
        // The engine answers some kinds of damage with a panic.
        panic::catch_unwind(AssertUnwindSafe(load))
            .unwrap_or_else(|_| Err(Unusable::new(file, "the level is damaged")))
    }

    /// False for a level that cannot be played, which leaves the present one, and the menu, as they are.
    pub(super) fn change_level(
        &mut self,
        level: PathBuf,
        to_title: bool,
        ctx: &mut PluginContext,
    ) -> bool {
        let loaded = Self::read_level(&level, ctx).and_then(|level| level.playable(&self.data));
        let begun = loaded.and_then(|scene| {
            self.session.end(ctx.scenes);
            self.begin(
                scene,
                level,
                to_title,
                ctx.scenes,
                ctx.user_interfaces,
                ctx.resource_manager,
            )
        });
        // Time spent loading is not owed to the game.
        *ctx.lag = 0.0;
        begun.inspect_err(|error| self.profile.complain(error)).is_ok()
    }
}
