//! Carries out what the player chooses in a menu.

use super::{Game, Order};
use crate::{
    input::Device,
    round::Round,
    rules::kit::Assigned,
    scripts::sound_cue::{Cue, SoundCue},
    ui::menu::{Awaiting, Command, Question, Row, Screen},
};
use fyrox::plugin::{PluginContext, error::GameResult};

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
        self.notices.forget_news();
        let cue = if command == Command::Back { Cue::Resume } else { Cue::Pause };
        match command {
            Command::Play => self.menus.close(),
            Command::Open(screen) => {
                self.refresh_for(screen, ctx);
                self.menus.open(screen);
            }
            Command::Go(outing) => self.go_on(outing, ctx)?,
            Command::View(viewing) => self.view(viewing, step, ctx)?,
            Command::Swap(screen) => {
                self.refresh_for(screen, ctx);
                self.menus.swap(screen);
            }
            Command::Back if self.menus.top() == Some(Screen::Title) => return Ok(()),
            Command::Back => {
                if self.menus.top() == Some(Screen::Replay) {
                    self.session.order = Some(Order::StopWatching);
                }
                self.menus.back();
            }
            Command::Agree => {
                self.menus.back();
                match std::mem::take(&mut self.question) {
                    Question::Watch(card) => self.watch(*card, ctx)?,
                    Question::LoadProfile(file) => self.load_profile(&file, ctx),
                }
            }
            Command::SaveProfile => self.save_profile(),
            Command::LoadProfile => self.ask_for_profile(),
            Command::ToTitle => _ = self.change_level(self.level.clone(), true, ctx),
            Command::Level(index) => {
                if let Some(level) = self.levels.get(index).cloned() {
                    self.change_level(level, false, ctx);
                }
            }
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
            Command::Press(action) => {
                self.devices.intent.press(action);
                self.devices.intent.release(action);
                self.menus.close();
            }
        }
        if self.menus.top().is_some() {
            return SoundCue::sound(cue, &mut ctx.scenes[self.session.scene].graph);
        }
        // Backing out of the results leaves the challenge, whether or not its replay was watched first.
        let round = Round::of(&ctx.scenes[self.session.scene].graph);
        let is_left = round.map_or(self.session.stage.is_sighted_for_a_challenge(), |round| {
            round.is_over && !self.session.is_paused()
        });
        if is_left && !matches!(self.session.order, Some(Order::Play(_))) {
            self.session.order = Some(Order::FreePlay);
        }
        self.session.is_backdrop = false;
        self.session.set_paused(false, ctx.scenes)
    }

    /// Another copy of the game may have changed what the screen shows.
    fn refresh_for(&mut self, screen: Screen, ctx: &mut PluginContext) {
        match screen {
            Screen::Challenges { .. } | Screen::Progress => {
                self.career.sync();
                self.list_challenges(ctx);
            }
            Screen::Settings(_) | Screen::Controls(_) => self.profile.sync(),
            _ => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = question;
        if self.menus.top() != Some(Screen::Question) {
            self.menus.open(Screen::Question);
        }
    }
}
