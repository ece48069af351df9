//! Gives back memory that the renderer would hold for nothing.

use crate::rules::{TICK_RATE, Vec2};
use fyrox::{
    core::pool::Handle,
    graphics::{error::FrameworkError, gpu_texture::GpuTextureKind},
    renderer::{FrameTextureKind, RenderDataContainer, Renderer},
    resource::texture::TextureResource,
    scene::Scene,
};

#[derive(Clone, Debug, Default)]
pub struct Thrift {
    ticks: u32,
    sky: Option<TextureResource>,
    /// The scene and frame size whose unused buffers have been shrunk.
    shrunk: Option<(Handle<Scene>, [i32; 2])>,
}

impl Thrift {
    pub fn drop_unused_passes(renderer: &mut Renderer) {
        // No quality has light shafts, occlusion queries, bloom or FXAA. A driver may hold megabytes for each pass.
        let shaders = &mut renderer.renderer_resources.shaders;
        for pass in [
            &mut shaders.spot_light_volume,
            &mut shaders.point_light_volume,
            &mut shaders.volume_marker_vol,
            &mut shaders.pixel_counter,
            &mut shaders.visibility,
            &mut shaders.visibility_optimizer,
            &mut shaders.bloom,
            &mut shaders.gaussian_blur,
            &mut shaders.fxaa,
        ] {
            pass.render_passes.clear();
        }
    }

    pub fn tick(
        &mut self,
        handle: Handle<Scene>,
        scene: &Scene,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        self.ticks = (self.ticks + 1) % TICK_RATE;
        // It keeps a buffer for every depth at which it has seen a particle system.
        if self.ticks == 0 {
            renderer.dynamic_surface_cache = Default::default();
        }
        // It keeps each sky that has gone for another minute.
        let last =
            std::mem::replace(&mut self.sky, scene.skybox_ref().and_then(|sky| sky.cubemap()));
        if let Some(gone) = last.filter(|last| self.sky.as_ref() != Some(last)) {
            renderer.unload_texture(&gone);
        }
        self.shrink_buffers(handle, renderer)
    }

    /// The renderer has six full-size buffers for bloom, FXAA and occlusion queries, even when those are off.
    fn shrink_buffers(
        &mut self,
        scene: Handle<Scene>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let Some(data) = renderer.scene_data_map.get_mut(&scene).map(|data| &mut data.scene_data)
        else {
            return Ok(());
        };
        let (width, height) = (data.gbuffer.width, data.gbuffer.height);
        if self.shrunk.replace((scene, [width, height])) == Some((scene, [width, height])) {
            return Ok(());
        }
        // They can only be made as a set, so this makes a tiny set and enlarges what is needed of it.
        let tiny = RenderDataContainer::new(&*renderer.server, Vec2::repeat(2.0), FrameTextureKind::Rectangle)?;
        let [_, spare] = tiny.ldr_temp_framebuffer;
        (data.hdr_renderer, data.ldr_temp_framebuffer[1]) = (tiny.hdr_renderer, spare);
        data.gbuffer = tiny.gbuffer;
        (data.gbuffer.width, data.gbuffer.height) = (width, height);
        let surfaces = data.gbuffer.framebuffer();
        let size = GpuTextureKind::Rectangle { width: width as usize, height: height as usize };
        for surface in surfaces.color_attachments().iter().chain(surfaces.depth_attachment()) {
            surface.texture.set_data(size, surface.texture.pixel_kind(), 1, None)?;
        }
        Ok(())
    }
}
