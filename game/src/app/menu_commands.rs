//! Carries out what the player chooses in a menu.

use super::{
    Account, Frames, Interface, Order, Venue, level_change, round_commands::RoundCommands,
};
use crate::{
    platform,
    round::Round,
    scripts::world::sound_cue::{Cue, SoundCue},
    settings::Device,
    storage::profile_archive,
    ui::menu::{Awaiting, Command, Question, Row, Screen},
};
use fyrox::plugin::{PluginContext, error::GameResult};
use rules::kit::Assigned;
use std::path::PathBuf;

/// Seconds to wait for a new binding, so that a player with only one device is never stuck.
const PATIENCE: f32 = 5.0;

/// The parts of the game that a command may change.
pub struct MenuCommands<'a> {
    pub account: &'a mut Account,
    pub venue: &'a mut Venue,
    pub interface: &'a mut Interface,
    pub frames: &'a mut Frames,
}

impl MenuCommands<'_> {
    fn rounds(&mut self) -> RoundCommands<'_> {
        RoundCommands { account: self.account, venue: self.venue, interface: self.interface }
    }

    fn change_level(&mut self, level: PathBuf, to_title: bool, ctx: &mut PluginContext) {
        level_change::go_to(level, to_title, self.account, self.venue, self.interface, ctx);
    }

    /// `step` is -1 or 1 for an arrow on a setting, and otherwise 0.
    pub fn carry_out(
        &mut self,
        command: Command,
        step: f32,
        ctx: &mut PluginContext,
    ) -> GameResult {
        self.interface.menus.is_laid_out = false;
        if command != Command::Open(Screen::Notice) {
            self.account.notices.forget_news();
        }
        let cue = if command == Command::Back { Cue::Resume } else { Cue::Pause };
        match command {
            Command::Play => self.interface.menus.close(),
            Command::Open(screen) => {
                self.refresh_for(screen, ctx);
                self.interface.menus.open(screen);
            }
            Command::Go(command) => self.rounds().go_on(command, ctx)?,
            Command::View(viewing) => self.rounds().view(viewing, step, ctx)?,
            Command::Replay(command) => self.rounds().handle_replay(command, ctx)?,
            Command::Turn(_) => {}
            Command::Swap(screen) => {
                self.refresh_for(screen, ctx);
                self.interface.menus.swap(screen);
            }
            Command::Back if self.interface.menus.top() == Some(Screen::Title) => return Ok(()),
            Command::Back => {
                if self.interface.menus.top() == Some(Screen::Replay) {
                    self.venue.session.order = Some(Order::StopWatching);
                }
                self.interface.menus.back();
                match self.interface.menus.top() {
                    // The shelf may have held the downloads meanwhile.
                    Some(Screen::Replays) => self.rounds().stock_shelf(Screen::Replays),
                    // A replay has woken the level, which the title wants as a still backdrop.
                    Some(Screen::Title) if !self.venue.session.is_backdrop => {
                        self.change_level(self.venue.level.clone(), true, ctx)
                    }
                    _ => {}
                }
            }
            Command::Agree => {
                self.interface.menus.back();
                match std::mem::take(&mut self.interface.question) {
                    Question::Watch(card) => self.rounds().watch(*card, ctx)?,
                    Question::DeleteReplay(file) => self.rounds().delete_replay(&file),
                    Question::LoadProfile(file) => {
                        self.account.load_profile(&file);
                        self.venue.list_challenges(self.account, ctx);
                    }
                }
            }
            Command::SaveProfile => self.account.save_profile(),
            Command::LoadProfile => {
                match platform::ask_for_file(profile_archive::NAME, &self.account.downloads) {
                    Ok(Some(file)) => self.interface.ask(Question::LoadProfile(file)),
                    Ok(None) => {}
                    Err(missing) => self.account.notices.tell(missing),
                }
            }
            Command::ToTitle => self.change_level(self.venue.level.clone(), true, ctx),
            Command::Level(index) => {
                if let Some(level) = self.venue.levels.get(index).cloned() {
                    self.change_level(level, false, ctx);
                }
            }
            Command::Quit => ctx.loop_controller.exit(),
            Command::Adjust(Row::MouseSensitivity)
                if step == 0.0 && self.interface.devices.last_used == Device::Keyboard =>
            {
                self.interface.menus.awaiting = Some(Awaiting::Sensitivity(String::new()));
            }
            Command::Adjust(Row::Name)
                if step == 0.0 && self.interface.devices.last_used == Device::Keyboard =>
            {
                let name = self.account.profile.words.settings.name.to_string();
                self.interface.menus.awaiting = Some(Awaiting::Name(name));
            }
            Command::Adjust(row) => {
                self.frames.forget_override(row);
                self.account
                    .profile
                    .change(|settings| row.adjust(settings, if step < 0.0 { -1.0 } else { 1.0 }));
            }
            Command::Rebind(action, device) => {
                self.interface.menus.awaiting =
                    Some(Awaiting::Control { action, device, seconds_left: PATIENCE })
            }
            Command::ResetBindings(device) => {
                self.account.profile.change(|settings| settings.bindings.reset(device))
            }
            Command::Assign(item, index) => {
                self.account
                    .profile
                    .change(|settings| settings.slots[index] = Assigned::Item(item));
                self.interface.menus.back();
            }
            Command::ResetSlots => {
                self.account.profile.change(|settings| settings.slots = Default::default())
            }
            Command::Equip(item) => {
                self.interface.devices.intent.equip = Some(item);
                self.interface.menus.close();
            }
            Command::Press(action) => {
                self.interface.devices.intent.press(action);
                self.interface.devices.intent.release(action);
                self.interface.menus.close();
            }
        }
        if self.interface.menus.top().is_some() {
            return SoundCue::sound(cue, &mut ctx.scenes[self.venue.session.scene].graph);
        }
        // Backing out of the results leaves the challenge, whether or not its replay was watched first.
        let round = Round::of(&ctx.scenes[self.venue.session.scene].graph);
        let is_left = round
            .map_or(self.venue.session.stage.is_sighted_for_a_challenge(), |round| {
                round.is_over && !self.venue.session.is_paused()
            });
        if is_left && !matches!(self.venue.session.order, Some(Order::Play(_))) {
            self.venue.session.order = Some(Order::FreePlay);
        }
        self.venue.session.is_backdrop = false;
        self.venue.session.set_paused(false, ctx.scenes)
    }

    /// Another copy of the game may have changed what the screen shows.
    fn refresh_for(&mut self, screen: Screen, ctx: &mut PluginContext) {
        match screen {
            Screen::Challenges | Screen::Levels | Screen::Progress | Screen::Replays => {
                self.account.career.sync();
                self.venue.list_challenges(self.account, ctx);
                if screen == Screen::Replays {
                    self.rounds().stock_shelf(screen);
                }
            }
            Screen::Settings(_) | Screen::Controls(_) => self.account.profile.sync(),
            _ => {}
        }
    }
}
