//! All that happens once a drawn frame, and not once a tick.

use super::{Quality, pacing::Pacing, picture::Picture, smoothing::Smoothing};
use crate::{
    rules::{TICK, Vec2},
    scripts::player::Player,
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::UiContainer,
    plugin::{PluginContext, error::GameResult},
    scene::{Scene, camera::Camera},
};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Frames {
    /// `None` picks one that suits the renderer.
    pub quality: Option<Quality>,
    /// The level's size in pixels, as a share of the window's. `None` is 1.
    pub render_scale: Option<f32>,
    /// The most frames in a second.
    pub cap: Option<u32>,
    picture: Picture,
    #[visit(skip)]
    pacing: Pacing,
    #[visit(skip)]
    smoothing: Smoothing,
}

impl Frames {
    pub(super) fn open(&mut self, screens: &mut UiContainer) {
        self.picture = Picture::new(screens);
    }

    pub(super) fn set_up_renderer(&mut self, ctx: PluginContext) -> GameResult {
        let renderer = &mut ctx.graphics_context.as_initialized_mut().renderer;
        let name = Quality::renderer_name(renderer);
        let quality = *self.quality.get_or_insert(Quality::suiting(&name));
        Ok(quality.apply(renderer, ctx.resource_manager, ctx.scenes)?)
    }

    pub(super) fn before_tick(&mut self, scene: &mut Scene, screens: &UiContainer) -> GameResult {
        self.smoothing.restore(&mut scene.graph);
        // A paused level is not drawn, and a new picture would stay black.
        if *scene.enabled {
            self.picture.fit(self.render_scale.unwrap_or(1.0), scene, screens)?;
        }
        Ok(())
    }

    pub(super) fn after_tick(&mut self, scene: &Scene) {
        self.smoothing.note(&scene.graph);
    }

    pub(super) fn wait(&mut self, idle: bool) {
        self.pacing.wait(self.cap, idle);
    }

    /// `look` is the mouse's motion since the last tick or frame.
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
