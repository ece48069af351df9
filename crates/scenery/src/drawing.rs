//! Keeps the renderer, its buffers and the picture set up for one quality and one level.

use crate::{
    Quality,
    light::{self, Passes},
    picture::Picture,
    renderer_memory::RendererMemory,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, visitor::prelude::*},
    gui::UiContainer,
    plugin::error::GameResult,
    renderer::Renderer,
    scene::{Scene, SceneContainer},
};

/// Everything that the renderer needs from this crate, kept up to date by a few calls.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Drawing {
    /// Where the level is drawn.
    pub picture: Picture,
    #[visit(skip)]
    quality: Option<Quality>,
    /// Once apart, they stay so for the level: each change compiles shaders.
    #[visit(skip)]
    passes: Passes,
    #[visit(skip)]
    memory: RendererMemory,
}

impl Drawing {
    /// Call before adding any screen that should lie over the level.
    pub fn new(screens: &mut UiContainer) -> Self {
        RendererMemory::drop_stock_sky();
        Self { picture: Picture::new(screens), ..Self::default() }
    }

    /// Call [`Self::set_quality`] after it.
    pub fn begin_level(&mut self) {
        self.passes = Passes::Joined;
    }

    /// Compiles shaders, so call it only when the quality or the level changes.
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
        Ok(RendererMemory::drop_unused_passes(renderer)?)
    }

    /// Call between a tick and the next frame.
    pub fn follow(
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
        Ok(self.memory.tick(level, &scenes[level], renderer)?)
    }
}
