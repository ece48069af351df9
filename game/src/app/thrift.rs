//! Gives back memory that the renderer would hold for nothing.

use crate::rules::{TICK_RATE, Vec2};
use fyrox::{
    core::pool::Handle,
    graphics::error::FrameworkError,
    renderer::{FrameTextureKind, RenderDataContainer, Renderer},
    resource::texture::TextureResource,
    scene::Scene,
};

#[derive(Clone, Debug, Default)]
pub struct Thrift {
    ticks: u32,
    sky: Option<TextureResource>,
    /// The scene and frame size whose buffers for bloom have been shrunk.
    without_bloom: Option<(Handle<Scene>, [i32; 2])>,
}

impl Thrift {
    pub fn drop_unused_passes(renderer: &mut Renderer) {
        // No quality has light shafts or occlusion queries. A driver may hold megabytes for each pass.
        let shaders = &mut renderer.renderer_resources.shaders;
        for pass in [
            &mut shaders.spot_light_volume,
            &mut shaders.point_light_volume,
            &mut shaders.volume_marker_vol,
            &mut shaders.pixel_counter,
            &mut shaders.visibility,
            &mut shaders.visibility_optimizer,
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
        self.fit_bloom(handle, renderer)
    }

    /// The renderer has three full-size buffers for bloom, even when that is off.
    fn fit_bloom(
        &mut self,
        scene: Handle<Scene>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let blooms = renderer.get_quality_settings().hdr_settings.bloom_settings.use_bloom;
        let Some(data) = renderer.scene_data_map.get_mut(&scene).map(|data| &mut data.scene_data)
        else {
            return Ok(());
        };
        let frame = [data.gbuffer.width, data.gbuffer.height];
        let wanted = (!blooms).then_some((scene, frame));
        if std::mem::replace(&mut self.without_bloom, wanted) != wanted {
            let size = Vec2::from(if blooms { frame } else { [2, 2] }.map(|side| side as f32));
            // That is the only way to make one.
            data.hdr_renderer =
                RenderDataContainer::new(&*renderer.server, size, FrameTextureKind::Rectangle)?
                    .hdr_renderer;
        }
        Ok(())
    }
}
