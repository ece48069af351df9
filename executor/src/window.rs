//! Opens the game's window on a level, or says why it cannot.

use crate::{FAILED, between, console, memory};
use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    dpi::{LogicalSize, PhysicalSize, Size},
    engine::{Engine, GraphicsContextParams},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    scene::Scene,
    window::{Icon, WindowAttributes},
};
use game::{
    Game,
    app::{Career, Profile, new_engine, run_engine},
    level::load::Level,
    rules::{Vec2, round::Replay},
    scenery::Quality,
    storage::{DataFolder, FileError},
    ui::frame::Frame,
};
use std::path::Path;
use strum::VariantNames;

#[derive(Clone, clap::Args)]
#[group(id = "picture")]
pub struct Options {
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<PhysicalSize<u32>>,
    /// [default: the highest that this machine keeps up with]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Quality::VARIANTS).try_map(|name| name.to_lowercase().parse::<Quality>()))]
    pub quality: Option<Quality>,
}

impl Options {
    pub fn of_size(pixels: [u32; 2]) -> Self {
        Self { window: Some(pixels.into()), quality: None }
    }

    /// On a screen with one pixel to the point.
    pub fn pixels(&self) -> Vec2 {
        self.window.map_or(Frame::default().pixels, |size| {
            Vec2::new(size.width as f32, size.height as f32)
        })
    }

    pub fn graphics(&self, vsync: bool) -> GraphicsContextParams {
        let size = self.window.map_or(Size::from(LogicalSize::new(1280, 720)), Size::from);
        let window_attributes = WindowAttributes::default()
            .with_title("Quarrel")
            .with_inner_size(size)
            .with_window_icon(icon());
        // A desktop finds the icon by this name, which is that of `quarrel.desktop`. X11 takes it too.
        #[cfg(target_os = "linux")]
        let window_attributes = fyrox::platform::wayland::WindowAttributesExtWayland::with_name(
            window_attributes,
            "quarrel",
            "quarrel",
        );
        GraphicsContextParams { window_attributes, vsync, ..Default::default() }
    }
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../data/textures/ui/icon.png"))
        .ok()?
        .into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

#[derive(clap::Args)]
#[group(id = "frames")]
pub struct FrameOptions {
    #[command(flatten)]
    window: Options,
    /// Draws the level at this share of the window's size; the HUD stays sharp [default: 1]
    #[arg(long, value_name = "SHARE", value_parser = between(0.25, 2.0))]
    render_scale: Option<f32>,
}

pub fn event_loop() -> anyhow::Result<EventLoop<()>> {
    console::blame_panics_on(Some((NO_DISPLAY.into(), FAILED)));
    let event_loop = EventLoop::new().map_err(|_| anyhow!(NO_DISPLAY));
    console::blame_panics_on(None);
    event_loop
}

fn window_size(text: &str) -> Result<PhysicalSize<u32>, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (64..=8192).contains(pixels));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(PhysicalSize::new(side(width)?, side(height)?)))
        .ok_or("expected a size such as 1280x720, each side from 64 to 8192")
}

#[derive(Default)]
pub struct Player<'a> {
    pub profile: Profile,
    pub career: Career,
    /// To show at once, and its file.
    pub replay: Option<(Replay, &'a Path)>,
    pub at_title: bool,
}

pub struct Window {
    pub engine: Engine,
    event_loop: EventLoop<()>,
}

impl Window {
    /// `change` has the level before the game does. With no player, frames do not wait for the display.
    pub fn load(
        level: &Path,
        data: &DataFolder,
        options: &FrameOptions,
        player: Option<Player>,
        change: impl FnOnce(&mut Scene),
    ) -> anyhow::Result<Self> {
        memory::return_large_blocks();
        let mut game = Game::default();
        game.frames.quality = options.window.quality;
        game.frames.render_scale = options.render_scale;
        let vsync = player.is_some();
        let Player { profile, career, replay, at_title } = player.unwrap_or_default();
        (game.account.profile, game.account.career) = (profile, career);
        let mut engine = console::loading(level, || {
            let mut engine = new_engine(data, options.window.graphics(vsync));
            engine.add_plugin(GraphicsWitness);
            #[cfg(not(feature = "dylib"))]
            engine.add_plugin(game);
            #[cfg(feature = "dylib")]
            engine.add_dynamic_plugin_custom(crate::hot_plugin::HotPlugin::new(game));
            let mut scene = Level::load(level, &engine)?.playable(data)?;
            change(&mut scene);
            Game::open(
                scene,
                std::path::absolute(level).unwrap_or_default(),
                at_title,
                data,
                &mut engine,
            )?;
            if let Some((replay, file)) = replay {
                let mut game = std::mem::take(Game::among(&mut engine));
                game.open_replay(replay, file, &engine.scenes)?;
                *Game::among(&mut engine) = game;
            }
            Ok::<_, FileError>(engine)
        })?;
        memory::return_free_pages();
        // The log was off while the settings and records were read.
        let notices = Game::among(&mut engine).account.take_new_notices();
        notices.iter().for_each(|notice| eprintln!("quarrel: {notice}"));
        Ok(Self { engine, event_loop: event_loop()? })
    }

    pub fn run(self) {
        console::blame_panics_on(Some((NO_OPENGL.into(), FAILED)));
        run_engine(self.engine, self.event_loop);
    }
}

const NO_DISPLAY: &str = "cannot open a window: there is no display. Start Quarrel from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
pub const NO_OPENGL: &str =
    "cannot start OpenGL 3.3 or OpenGL ES 3.0. Install or update the graphics driver";

/// The engine panics when it finds no OpenGL. Once it has some, a panic is a bug again.
#[derive(Clone, Debug, Visit, Reflect)]
struct GraphicsWitness;

impl Plugin for GraphicsWitness {
    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        console::blame_panics_on(None);
        memory::return_free_pages();
        Ok(())
    }
}
