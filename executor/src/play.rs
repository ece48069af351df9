//! `quarrel` with no command: plays a level.

use crate::window::{self, Window};
use game::{
    Game,
    storage::{DataFolder, EventFile},
};
use std::{path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
#[group(id = "play")]
pub struct Options {
    /// A level in data/levels, or a level file anywhere
    #[arg(
        long,
        visible_alias = "override-scene",
        value_name = "NAME_OR_FILE",
        default_value = "valley"
    )]
    level: PathBuf,
    #[command(flatten)]
    window: window::FrameOptions,
    /// The most frames to draw in a second [default: the display's rate]
    #[arg(long, value_name = "FPS", value_parser = clap::value_parser!(u32).range(10..=1000))]
    frame_cap: Option<u32>,
    /// Writes the game's events to this file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    let mut window = Window::load(
        &data.level(&options.level, "".as_ref())?,
        &data,
        &options.window,
        true,
        |_| {},
    )?;
    // Only now, so that a start that fails leaves the last run's events as they were.
    let game = Game::among(&mut window.engine);
    game.event_file = options.events.as_deref().map(EventFile::create).transpose()?;
    game.frames.cap = options.frame_cap;
    if cfg!(feature = "dylib") {
        game::app::watch_assets(&data, window.engine.resource_manager.clone())?;
    }
    window.run();
    Ok(ExitCode::SUCCESS)
}
