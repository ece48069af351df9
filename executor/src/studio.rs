//! A simulation in a window that is drawn only when a picture is wanted.

use crate::{console, window};
use anyhow::{Context, anyhow, ensure};
use fyrox::{
    application::ApplicationHandler, engine::Engine, event::WindowEvent,
    event_loop::ActiveEventLoop, graphics_gl::server::GlGraphicsServer,
    renderer::ui_renderer::UiRenderInfo, window::WindowId,
};
use game::{
    app::Simulation,
    rules::{TICK, Vec2},
    scenery::{self, Drawing, Quality},
    scripts::world::scenery::faces,
};
use glow::HasContext;
use image::{DynamicImage, RgbaImage};
use std::{any::Any, path::Path, process::ExitCode};

pub struct Studio {
    pub simulation: Simulation,
    drawing: Drawing,
}

/// Does its work once the system allows a window.
struct Once<F>(F);

impl<F: FnMut(&ActiveEventLoop)> ApplicationHandler for Once<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0(event_loop);
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

impl Studio {
    /// `file` is what an error is laid to.
    pub fn open(
        mut simulation: Simulation,
        file: &Path,
        window: window::Options,
        mut work: impl FnMut(&mut Self) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let drawing = Drawing::new(&mut simulation.engine.user_interfaces);
        let (mut studio, mut outcome) = (Self { simulation, drawing }, Ok(()));
        let quality = window.quality.unwrap_or(Quality::High);
        window::event_loop()?.run_app(&mut Once(|event_loop: &ActiveEventLoop| {
            outcome =
                studio.open_window(file, quality, event_loop).and_then(|()| work(&mut studio));
        }))?;
        outcome.map(|()| ExitCode::SUCCESS)
    }

    pub fn picture(&mut self, has_hud: bool) -> anyhow::Result<DynamicImage> {
        self.simulation.film(&mut self.drawing).map_err(|error| anyhow!("{}", error.kind))?;
        frame(&mut self.simulation.engine, &self.drawing, has_hud)
    }

    fn open_window(
        &mut self,
        file: &Path,
        quality: Quality,
        event_loop: &ActiveEventLoop,
    ) -> anyhow::Result<()> {
        let simulation = &mut self.simulation;
        // The game runs faster than its sound could.
        simulation.scene().graph.sound_context.state().pause(true);
        let graph = &mut simulation.scene_mut().graph;
        scenery::take_over(graph, &faces(graph));
        let engine = &mut simulation.engine;
        console::loading(file, || engine.initialize_graphics_context(event_loop))
            .map_err(|_| anyhow!(window::NO_OPENGL))?;
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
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
}

/// The engine cannot read the window back, and swaps it away as soon as it has drawn. So the frame
/// is drawn once more by hand.
fn frame(engine: &mut Engine, level: &Drawing, has_hud: bool) -> anyhow::Result<DynamicImage> {
    let failed = |error| anyhow!("drawing failed: {error}");
    engine.render().map_err(failed)?;
    let (time, resource_manager) = (engine.elapsed_time(), &engine.resource_manager);
    let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
    for (handle, scene) in engine.scenes.pair_iter().filter(|(_, scene)| *scene.enabled) {
        renderer.render_scene(handle, scene, time, TICK, resource_manager).map_err(failed)?;
    }
    let mut screens: Vec<_> = engine.user_interfaces.pair_iter().collect();
    screens.retain(|(screen, _)| has_hud || *screen == level.picture.screen);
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
