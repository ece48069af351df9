//! Keeps the renderer, its buffers and the picture set up for one quality and one level.

use super::{picture::Picture, thrift::Thrift};
use crate::{
    scenery::light::{self, Passes},
    settings::Quality,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, visitor::prelude::*},
    gui::UiContainer,
    plugin::error::GameResult,
    renderer::Renderer,
    scene::{Scene, SceneContainer},
};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Drawing {
    pub picture: Picture,
    #[visit(skip)]
    quality: Option<Quality>,
    /// Once apart, they stay so for the level: each change compiles shaders.
    #[visit(skip)]
    passes: Passes,
    #[visit(skip)]
    thrift: Thrift,
}

impl Drawing {
    pub fn new(screens: &mut UiContainer) -> Self {
        Thrift::drop_stock_sky();
        Self { picture: Picture::new(screens), ..Self::default() }
    }

    /// Call [`Self::set_quality`] after it.
    pub(super) fn begin_level(&mut self) {
        self.passes = Passes::Joined;
    }

    pub fn set_quality(
        &mut self,
        quality: Quality,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        scenes: &mut SceneContainer,
        screens: &mut UiContainer,
    ) -> GameResult {
        self.quality = Some(quality);
        quality.apply(renderer, resources, scenes)?;
        light::install(renderer, quality.shadow_taps(), self.passes)?;
        self.picture.set_quality(quality, screens)?;
        Ok(Thrift::drop_unused_passes(renderer)?)
    }

    /// Call between a tick and the next frame.
    pub(super) fn follow(
        &mut self,
        level: Handle<Scene>,
        scenes: &SceneContainer,
        renderer: &mut Renderer,
    ) -> GameResult {
        let needs_more = self.passes == Passes::Joined && Passes::for_all(scenes) == Passes::Apart;
        if let Some(quality) = self.quality.filter(|_| needs_more) {
            self.passes = Passes::Apart;
            light::install(renderer, quality.shadow_taps(), self.passes)?;
        }
        self.passes.blend_as_needed(scenes, renderer);
        Ok(self.thrift.tick(level, &scenes[level], renderer)?)
    }
}
