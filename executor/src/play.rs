//! `quarrel` with no command: opens the window on a level.

use crate::{FAILED, console};
use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use game::{
    Game,
    app::{Quality, new_engine},
    fyrox::{
        core::{reflect::prelude::*, visitor::prelude::*},
        dpi::{LogicalSize, PhysicalSize, Size},
        engine::{GraphicsContextParams, executor::Executor},
        event_loop::EventLoop,
        plugin::{Plugin, PluginContext, error::GameResult},
        window::WindowAttributes,
    },
    rules::TICK_RATE,
    storage::{DataFolder, EventFile},
};
use std::{path::PathBuf, process::ExitCode};
use strum::VariantNames;

#[derive(clap::Args)]
pub struct Options {
    /// A level in data/levels, or a level file anywhere
    #[arg(
        long,
        visible_alias = "override-scene",
        value_name = "NAME_OR_FILE",
        default_value = "valley"
    )]
    level: PathBuf,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<PhysicalSize<u32>>,
    /// [default: one that suits the renderer]
    #[arg(long, value_parser = PossibleValuesParser::new(Quality::VARIANTS).try_map(|name| name.parse::<Quality>()))]
    quality: Option<Quality>,
    /// Writes the game's events to this file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
}

fn window_size(text: &str) -> Result<PhysicalSize<u32>, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (64..=8192).contains(pixels));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(PhysicalSize::new(side(width)?, side(height)?)))
        .ok_or("expected a size such as 1280x720, each side from 64 to 8192")
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    let level = data.level(&options.level, "".as_ref())?;
    let size = options.window.map_or(Size::from(LogicalSize::new(1280, 720)), Size::from);
    let graphics = GraphicsContextParams {
        window_attributes: WindowAttributes::default().with_title("Quarrel").with_inner_size(size),
        ..Default::default()
    };
    let mut engine = console::loading(&level, || {
        let mut engine = new_engine(&data, graphics);
        #[cfg(not(feature = "dylib"))]
        engine.add_plugin(Game::default());
        #[cfg(feature = "dylib")]
        engine.add_dynamic_plugin_custom(crate::hot_plugin::HotPlugin::new(Game::default()));
        Game::open(&level, &data, &mut engine).map(|()| engine)
    })?;

    console::blame_panics_on(Some((NO_DISPLAY.into(), FAILED)));
    let event_loop = EventLoop::new().map_err(|_| anyhow!(NO_DISPLAY))?;
    // Only now, so that a start that fails leaves the last run's events as they were.
    let game = Game::among(&mut engine);
    game.event_file = options.events.as_deref().map(EventFile::create).transpose()?;
    game.quality = options.quality;
    if cfg!(feature = "dylib") {
        game::app::watch_assets(&data, engine.resource_manager.clone())?;
    }
    engine.add_plugin(GraphicsWitness);

    let mut executor = Executor::new(Some(event_loop));
    *executor = engine;
    executor.set_desired_update_rate(TICK_RATE as f32);
    // The engine would otherwise answer a slow frame with one long tick, and change a shot.
    executor.set_throttle_threshold(f32::MAX);
    // Its watcher covers the whole working folder, and nothing reads it.
    executor.set_resource_hot_reloading_enabled(false);
    console::blame_panics_on(Some((NO_OPENGL.into(), FAILED)));
    executor.run();
    Ok(ExitCode::SUCCESS)
}

const NO_DISPLAY: &str = "cannot open a window: there is no display. Start Quarrel from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
const NO_OPENGL: &str =
    "cannot start OpenGL 3.3 or OpenGL ES 3.0. Install or update the graphics driver";

/// The engine panics when it finds no OpenGL. Once it has some, a panic is a bug again.
#[derive(Clone, Debug, Visit, Reflect)]
struct GraphicsWitness;

impl Plugin for GraphicsWitness {
    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        console::blame_panics_on(None);
        Ok(())
    }
}
