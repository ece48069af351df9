//! Shows `data/ui/pause.ui`. The app owns it, since no script runs while the game is paused.

use crate::ui::screen;
use fyrox::{
    asset::Resource,
    core::{pool::Handle, visitor::prelude::*},
    gui::{UiContainer, UserInterface},
    plugin::error::GameResult,
};

pub const LAYOUT: &str = "data/ui/pause.ui";

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct PauseScreen {
    layout: Option<Resource<UserInterface>>,
    open: Handle<UserInterface>,
}

impl PauseScreen {
    pub fn new(layout: Resource<UserInterface>) -> Self {
        Self { layout: Some(layout), open: Handle::NONE }
    }

    pub fn show(&mut self, paused: bool, screens: &mut UiContainer) -> GameResult {
        match &self.layout {
            Some(layout) if paused && self.open.is_none() => {
                self.open = screen::open(layout, screens)?
            }
            _ if !paused && self.open.is_some() => screens.remove(std::mem::take(&mut self.open)),
            _ => {}
        }
        Ok(())
    }
}
