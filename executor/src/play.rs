//! `quarrel` with no command: plays a level.

use crate::{
    crash,
    window::{self, Player, Window},
};
use game::{
    Game,
    app::{Career, Profile},
    rules::round::Replay,
    scripts::modes::challenge,
    storage::{self, DataFolder, EventFile, FileError, RecordStore, SettingsFile},
    text::{Language, Phrase},
};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
#[group(id = "play")]
pub struct Options {
    /// Skips the title, and plays a level from the list, or a level file anywhere
    #[arg(long, visible_alias = "override-scene", value_name = "NAME_OR_FILE")]
    level: Option<PathBuf>,
    /// en or zh-CN [default: the one in the settings, or the system's]
    #[arg(long, value_parser = |name: &str| Language::named(name).ok_or("expected en or zh-CN"))]
    lang: Option<Language>,
    /// The folder for settings, records, replays and your own levels [default: the platform's usual one]
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
    #[command(flatten)]
    window: window::FrameOptions,
    /// The most frames to draw in a second [default: the display's rate]
    #[arg(long, value_name = "FPS", value_parser = clap::value_parser!(u32).range(10..=1000))]
    frame_cap: Option<u32>,
    /// Writes the game's events to this file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
}

/// The file of a level that we have. The replay's word for it is never used as a path.
fn level_of(
    replay: &Replay,
    file: &Path,
    data: &DataFolder,
    store: &RecordStore,
) -> Result<PathBuf, FileError> {
    // The records know where a level was last seen, whatever it was named when the round was played.
    let seen = store.levels().into_iter().filter(|level| replay.is_from(&level.identity));
    let seen = seen
        .filter(|level| data.has_level_at(&level.file))
        .map(|level| data.root().join(level.file));
    let named =
        data.levels().into_iter().filter(|level| challenge::level_name(level) == replay.level);
    let known = seen.chain(named).next();
    let name = replay.level.escape_debug().to_string();
    let advice = "Name the level's file with --level";
    known.ok_or_else(|| {
        FileError::new(
            file,
            format!("its level, \"{name:.60}\", is not among the game's. {advice}"),
        )
    })
}

pub fn run(options: Options, replay: Option<&Path>) -> anyhow::Result<ExitCode> {
    let store = RecordStore::new(options.profile.as_deref())?;
    let data = DataFolder::find()?.with_levels_in(store.folder().join("levels"));
    let replay =
        replay.map(|file| storage::read_replay(file).map(|replay| (replay, file))).transpose()?;
    let player = Player {
        profile: Profile::new(SettingsFile::new(options.profile.as_deref())?, options.lang),
        career: Career::new(store.clone()),
        at_title: options.level.is_none() && replay.is_none(),
        replay,
    };
    let level = match (options.level, &player.replay) {
        (None, Some((replay, file))) => level_of(replay, file, &data, &store)?,
        (level, _) => data.level(&level.unwrap_or("valley".into()), "".as_ref())?,
    };
    let data = data.with_assets_of(&level);
    let mut window = Window::load(&level, &data, &options.window, Some(player), |_| {})?;
    // Only now, so that a start that fails leaves the last run's events as they were.
    let game = Game::among(&mut window.engine);
    game.event_file = options.events.as_deref().map(EventFile::create).transpose()?;
    game.venue.seed = fyrox::rand::random();
    game.account.downloads = game::platform::downloads_folder().unwrap_or_default();
    if let Some(log) = crash::log_to(store.folder()) {
        game.account.notices.tell(Phrase::of("fault.crashed", Phrase::plain(log.display())));
        game.account.take_new_notices().iter().for_each(|notice| eprintln!("quarrel: {notice}"));
    }
    game.frames.cap = options.frame_cap;
    if cfg!(feature = "dylib") {
        storage::watch_assets(&data, window.engine.resource_manager.clone())?;
    }
    window.run();
    Ok(ExitCode::SUCCESS)
}
