//! `quarrel photograph`: plays a scenario, and saves a picture at each of its reports.

use crate::{console, simulate, window};
use anyhow::{Context, anyhow, ensure};
use fyrox::{
    application::ApplicationHandler, asset::io::FsResourceIo, core::futures::executor::block_on,
    engine::Engine, event::WindowEvent, event_loop::ActiveEventLoop,
    graphics_gl::server::GlGraphicsServer, gui::UserInterface, renderer::ui_renderer::UiRenderInfo,
    window::WindowId,
};
use game::{
    app::Simulation,
    rules::{TICK, Vec2},
    scenery::{self, Drawing, Quality},
    scripts::world::scenery::faces,
    storage::FileError,
    tools::scenario::{Scenario, Step},
    ui::screen,
};
use glow::HasContext;
use image::{DynamicImage, RgbaImage};
use std::{
    any::Any,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
#[group(id = "photograph")]
pub struct Options {
    /// A scenario in JSON
    file: PathBuf,
    /// Gets LABEL.png for each report
    folder: PathBuf,
    /// A .ui file to show over the game, as for a look at its effects
    #[arg(long, value_name = "FILE")]
    screen: Option<PathBuf>,
    #[command(flatten)]
    window: window::Options,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let (scenario, mut simulation) = simulate::load(&options.file, options.window.graphics(false))?;
    if let Some(file) = &options.screen {
        console::loading(file, || open_screen(file, &mut simulation.engine))?;
    }
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    for step in &scenario.steps {
        if let Step::Report(label) = step
            && (label.is_empty() || !label.chars().all(is_allowed))
        {
            let cause =
                format!("{label:?} cannot name a picture: use letters, digits, spaces, - and _");
            return Err(FileError::new(&options.file, cause).into());
        }
    }
    fs::create_dir_all(&options.folder).map_err(|error| FileError::new(&options.folder, error))?;
    let drawing = Drawing::new(&mut simulation.engine.user_interfaces);
    let mut photographer = Photographer { options, scenario, simulation, drawing, outcome: Ok(()) };
    window::event_loop()?.run_app(&mut photographer)?;
    photographer.outcome.map(|()| ExitCode::SUCCESS)
}

fn open_screen(file: &Path, engine: &mut Engine) -> Result<(), FileError> {
    let (widgets, types) =
        (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
    let load = UserInterface::load_from_file_ex(
        file,
        widgets,
        types,
        engine.resource_manager.clone(),
        &FsResourceIo,
    );
    let (ui, _) = block_on(load)
        .map_err(|error| FileError::new(file, format!("not a screen from the editor: {error}")))?;
    screen::add(ui, &mut engine.user_interfaces);
    Ok(())
}

struct Photographer {
    options: Options,
    scenario: Scenario,
    simulation: Simulation,
    drawing: Drawing,
    outcome: anyhow::Result<()>,
}

impl Photographer {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        let simulation = &mut self.simulation;
        // The game runs faster than its sound could.
        simulation.scene().graph.sound_context.state().pause(true);
        let graph = &mut simulation.scene_mut().graph;
        scenery::take_over(graph, &faces(graph));
        let engine = &mut simulation.engine;
        console::loading(&self.options.file, || engine.initialize_graphics_context(event_loop))
            .map_err(|_| anyhow!(window::NO_OPENGL))?;
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        let quality = self.options.window.quality.unwrap_or(Quality::High);
        self.drawing
            .set_quality(
                quality,
                renderer,
                &engine.resource_manager,
                &mut engine.scenes,
                &mut engine.user_interfaces,
            )
            .map_err(|error| anyhow!("{}", error.kind))?;
        let (width, height) = renderer.get_frame_size();
        let size = Vec2::new(width as f32, height as f32);
        simulation.screen_size = Some(size);
        let Engine { scenes, user_interfaces: screens, .. } = &mut simulation.engine;
        screens[self.drawing.picture.screen].set_screen_size(size);
        let level = scenes.iter_mut().find(|scene| *scene.enabled).context("the level is open")?;
        self.drawing
            .picture
            .fit(1.0, level, screens)
            .map(drop)
            .map_err(|error| anyhow!("{}", error.kind))
    }

    fn play(&mut self) -> anyhow::Result<()> {
        let failed = |error: fyrox::plugin::error::GameError| {
            anyhow!("{}: {}", self.options.file.display(), error.kind)
        };

        for step in &self.scenario.steps {
            self.simulation.perform(step).map_err(failed)?;
            if let Step::Report(label) = step {
                let file = self.options.folder.join(format!("{label}.png"));
                self.simulation.film(&mut self.drawing).map_err(failed)?;
                frame(&mut self.simulation.engine, &self.drawing)?
                    .save(&file)
                    .map_err(|error| FileError::new(&file, error))?;
                println!("{}", file.display());
            }
        }
        Ok(())
    }
}

/// The engine cannot read the window back, and swaps it away as soon as it has drawn. So the frame
/// is drawn once more by hand.
fn frame(engine: &mut Engine, level: &Drawing) -> anyhow::Result<DynamicImage> {
    let failed = |error| anyhow!("drawing failed: {error}");
    engine.render().map_err(failed)?;
    let (time, resource_manager) = (engine.elapsed_time(), &engine.resource_manager);
    let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
    for (handle, scene) in engine.scenes.pair_iter().filter(|(_, scene)| *scene.enabled) {
        renderer.render_scene(handle, scene, time, TICK, resource_manager).map_err(failed)?;
    }
    let mut screens: Vec<_> = engine.user_interfaces.pair_iter().collect();
    screens.sort_by_key(|(screen, _)| *screen != level.picture.screen);
    for (_, ui) in screens {
        let clear_color = Default::default();
        renderer
            .render_ui(UiRenderInfo { ui, render_target: None, clear_color, resource_manager })
            .map_err(failed)?;
    }
    let server = (&*renderer.server as &dyn Any).downcast_ref::<GlGraphicsServer>();
    let gl = &server.context("the renderer is not OpenGL")?.gl;
    let (width, height) = renderer.get_frame_size();
    let mut picture = RgbaImage::new(width, height);
    // SAFETY: the context is current, and the picture holds exactly the pixels that are asked for.
    let error = unsafe {
        let pixels = glow::PixelPackData::Slice(Some(&mut picture));
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, None);
        gl.read_pixels(0, 0, width as i32, height as i32, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
        gl.get_error()
    };
    ensure!(error == glow::NO_ERROR, "reading the window failed with OpenGL error {error:#x}");
    Ok(DynamicImage::from(picture).flipv().into_rgb8().into())
}

impl ApplicationHandler for Photographer {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.outcome = self.open_window(event_loop).and_then(|()| self.play());
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
