//! All that happens once a drawn frame, and not once a tick.

use super::{drawing::Drawing, pacing::Pacing, smoothing::Smoothing};
use crate::{
    rules::{TICK, Vec2},
    scripts::player::Player,
    settings::{Quality, Settings},
    storage::host,
    ui::menu::Row,
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    engine::GraphicsContext,
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
    plugin::{PluginContext, error::GameResult},
    scene::{Scene, camera::Camera},
};

/// The public fields are the command line's. Each goes before its setting until that is changed.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Frames {
    pub quality: Option<Quality>,
    pub render_scale: Option<f32>,
    pub cap: Option<u32>,
    drawing: Drawing,
    is_full_screen: bool,
    /// The choice that the renderer was last set up for.
    #[visit(skip)]
    applied: Option<Option<Quality>>,
    #[visit(skip)]
    pacing: Pacing,
    #[visit(skip)]
    smoothing: Smoothing,
}

impl Frames {
    pub(super) fn open(&mut self, screens: &mut UiContainer) {
        self.drawing = Drawing::new(screens);
    }

    pub(super) fn screen(&self) -> Handle<UserInterface> {
        self.drawing.picture.screen
    }

    pub(super) fn begin_level(&mut self) {
        (self.applied, self.smoothing) = Default::default();
        self.drawing.begin_level();
    }

    pub(super) fn forget_override(&mut self, row: Row) {
        self.quality.take_if(|_| row == Row::Quality);
        self.render_scale.take_if(|_| row == Row::RenderScale);
        self.cap.take_if(|_| row == Row::FrameCap);
    }

    /// Brings the renderer and the window into line with the settings.
    pub(super) fn follow(&mut self, settings: &Settings, ctx: &mut PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else {
            return Ok(());
        };
        if std::mem::replace(&mut self.is_full_screen, settings.full_screen) != settings.full_screen
        {
            host::set_full_screen(&graphics.window, settings.full_screen);
        }
        let chosen = self.quality.or(settings.quality);
        if self.applied.replace(chosen) != Some(chosen) {
            let quality = chosen
                .unwrap_or_else(|| Quality::suiting(&Quality::renderer_name(&graphics.renderer)));
            self.drawing.set_quality(
                quality,
                &mut graphics.renderer,
                ctx.resource_manager,
                ctx.scenes,
                ctx.user_interfaces,
            )?;
        }
        Ok(())
    }

    pub(super) fn before_tick(
        &mut self,
        settings: &Settings,
        scene: &mut Scene,
        screens: &UiContainer,
    ) -> GameResult {
        self.smoothing.restore(&mut scene.graph);
        // A paused level is not drawn, and a new picture would stay black.
        if *scene.enabled {
            self.drawing.picture.fit(
                self.render_scale.unwrap_or(settings.render_scale.0),
                scene,
                screens,
            )?;
        }
        Ok(())
    }

    pub(super) fn after_tick(
        &mut self,
        scene: Handle<Scene>,
        ctx: &mut PluginContext,
    ) -> GameResult {
        self.smoothing.note(&ctx.scenes[scene].graph);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.drawing.follow(scene, ctx.scenes, &mut graphics.renderer)?;
        }
        Ok(())
    }

    /// Gives the seconds since the last frame began.
    pub(super) fn wait(&mut self, settings: &Settings, idle: bool) -> f32 {
        let set = Some(settings.frame_cap.0 as u32).filter(|cap| *cap > 0);
        self.pacing.wait(self.cap.or(set), idle)
    }

    /// The player is using a menu, which should answer briskly.
    pub(super) fn stir(&mut self) {
        self.pacing.stir();
    }

    /// `look` is the turn, in degrees, since the last tick or frame.
    pub(super) fn before_frame(
        &mut self,
        scene: Handle<Scene>,
        look: Vec2,
        ctx: &mut PluginContext,
    ) -> GameResult {
        let scene = &mut ctx.scenes[scene];
        let target = scene.rendering_options.render_target.as_ref();
        let size = target
            .and_then(|target| target.data_ref().kind().rectangle_size())
            .map_or(Vec2::repeat(1.0), |size| size.cast());
        self.smoothing.shift(&mut scene.graph, *ctx.lag / TICK);
        Player::with(&mut scene.graph, |player, graph, _| {
            player.turn(graph, look)?;
            graph.update_hierarchical_data_for_descendants(*player.eye);
            graph.try_get_mut_of_type::<Camera>(*player.eye)?.calculate_matrices(size);
            Ok(())
        })
    }
}
