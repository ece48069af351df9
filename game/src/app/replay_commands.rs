//! Carries out what the player chooses on the Replays screen.

use super::round_commands::RoundCommands;
use crate::{
    platform,
    storage::{FileError, Shelved},
    text::Phrase,
    ui::menu::{Question, ReplayCommand, Screen},
};
use fyrox::plugin::{PluginContext, error::GameResult};
use rules::round::records::Records;
use std::path::Path;

impl RoundCommands<'_> {
    /// Call when one of the two lists of replays comes to the top.
    pub fn stock_shelf(&mut self, screen: Screen) {
        let career = &mut self.account.career;
        career.shelf = match (screen, &career.store) {
            (Screen::Downloads, _) => Shelved::all_in(&self.account.downloads, &Records::default()),
            (_, Some(store)) => Shelved::all_in(&store.replays_folder(), &career.records),
            (_, None) => Vec::new(),
        };
        self.account.profile.learn_names(career.shelf.iter().map(Shelved::name));
    }

    pub fn handle_replay(&mut self, command: ReplayCommand, ctx: &mut PluginContext) -> GameResult {
        let shelved = |place: usize| self.account.career.shelf[place].clone();
        match command {
            ReplayCommand::Open if platform::IS_BROWSER => platform::pick_file(),
            // A desktop shows no dialog of the system's, which a gamepad could not work.
            ReplayCommand::Open => {
                self.stock_shelf(Screen::Downloads);
                self.interface.menus.open(Screen::Downloads);
            }
            ReplayCommand::Watch(place) => {
                let file = shelved(place).file;
                self.close_dialog();
                self.open_file(&file, ctx)?;
                // It did not open, perhaps because it has gone.
                if let Some(list @ (Screen::Replays | Screen::Downloads)) =
                    self.interface.menus.top()
                {
                    self.stock_shelf(list);
                }
            }
            ReplayCommand::Save(place) => {
                let saved = shelved(place).hand_over(&self.account.downloads);
                let told = |file: std::path::PathBuf| {
                    Phrase::of("menu.saved_as", Phrase::plain(file.display()))
                };
                self.account.notices.tell(saved.map_or_else(Phrase::from, told));
                self.close_dialog();
            }
            ReplayCommand::Delete(place) => {
                self.interface.ask(Question::DeleteReplay(shelved(place).file))
            }
        }
        Ok(())
    }

    pub fn delete_replay(&mut self, file: &Path) {
        if let Err(error) = platform::remove(file) {
            self.account.notices.tell(FileError::told(file, error));
        }
        self.close_dialog();
        self.stock_shelf(Screen::Replays);
    }

    fn close_dialog(&mut self) {
        if matches!(self.interface.menus.top(), Some(Screen::Shelved(_))) {
            self.interface.menus.back();
        }
    }
}
