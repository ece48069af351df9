//! Gives back memory that the renderer would hold for nothing.

use crate::Quality;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graphics::{
        error::FrameworkError,
        gpu_texture::{GpuTexture, GpuTextureKind, PixelKind},
    },
    renderer::{
        FrameTextureKind, RenderDataContainer, Renderer, SceneRenderData,
        resources::ShadersContainer,
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind},
    scene::{Scene, skybox::SkyBoxKind},
};

/// The side of a buffer that nothing draws in. The engine halves it for some.
const TINY: usize = 2;
const TICKS_BETWEEN_SWEEPS: u32 = 60;

#[derive(Clone, Debug, Default)]
pub struct RendererMemory {
    ticks: u32,
    /// A script has drawn on the finished picture, with debug lines or a pass of its own.
    is_drawn_over: bool,
}

impl RendererMemory {
    pub fn drop_unused_passes(renderer: &mut Renderer) -> Result<(), FrameworkError> {
        let has_occlusion = renderer.get_quality_settings().use_ssao;
        // No quality has light shafts, occlusion queries, bloom or FXAA. A driver may hold
        // megabytes for each pass.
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
        if !has_occlusion {
            shaders.ssao.render_passes.clear();
            shaders.box_blur.render_passes.clear();
        } else if shaders.ssao.render_passes.is_empty() {
            let all = ShadersContainer::new(&*renderer.server)?;
            (shaders.ssao, shaders.box_blur) = (all.ssao, all.box_blur);
        }
        Ok(())
    }

    /// The engine keeps a cube of its own sky, which no level draws: each makes another as it loads.
    pub fn drop_stock_sky() {
        let speck = Texture::from_bytes(
            TextureKind::Cube { size: 1 },
            TexturePixelKind::RGBA8,
            vec![0; 24],
        );
        if let Some((cube, speck)) = SkyBoxKind::built_in_skybox().cubemap_ref().zip(speck) {
            *cube.data_ref() = speck;
        }
    }

    pub fn tick(
        &mut self,
        handle: Handle<Scene>,
        scene: &Scene,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        self.ticks = (self.ticks + 1) % TICKS_BETWEEN_SWEEPS;
        // It keeps a buffer for every depth at which it has seen a particle system.
        if self.ticks == 0 {
            renderer.dynamic_surface_cache = Default::default();
        }
        self.is_drawn_over |=
            !scene.drawing_context.lines.is_empty() || !renderer.render_passes().is_empty();
        let Some(picture) = &scene.rendering_options.render_target else {
            return Ok(());
        };
        let size = picture.data_ref().kind().rectangle_size().unwrap_or_default();
        let made = renderer.scene_data_map.get(&handle).map(|data| &data.scene_data);
        // A paused level is not drawn, and new buffers would stay black.
        if *scene.enabled && !made.is_some_and(|made| is_lean(made, size, self.is_drawn_over)) {
            let scene_data = lean_buffers(renderer, size, self.is_drawn_over)?;
            let buffers = SceneRenderData { scene_data, camera_data: Default::default() };
            renderer.scene_data_map.insert(handle, buffers);
            renderer.unload_texture(picture);
        }
        // On every tick, since the renderer forgets a picture that it has not shown for a while.
        if let Some(SceneRenderData { scene_data, .. }) = renderer.scene_data_map.get(&handle) {
            let copy = scene_data.ldr_scene_frame_texture();
            let shown = if is_tiny(copy) { scene_data.ldr_temp_frame_texture(0) } else { copy };
            renderer.texture_cache.try_register(&*renderer.server, picture, shown.clone())?;
        }
        Ok(())
    }
}

fn is_tiny(texture: &GpuTexture) -> bool {
    matches!(texture.kind(), GpuTextureKind::Rectangle { width: TINY, height: TINY })
}

fn is_lean(buffers: &RenderDataContainer, size: Vector2<u32>, keeps_copy: bool) -> bool {
    Vector2::new(buffers.gbuffer.width, buffers.gbuffer.height) == size.cast()
        && is_tiny(buffers.ldr_temp_frame_texture(1))
        && is_tiny(buffers.ldr_scene_frame_texture()) != keeps_copy
}

/// The renderer's own set has six full-size buffers for bloom, FXAA and occlusion queries, even
/// when those are off. It also copies the finished picture to another, for anything drawn over it.
fn lean_buffers(
    renderer: &Renderer,
    size: Vector2<u32>,
    keeps_copy: bool,
) -> Result<RenderDataContainer, FrameworkError> {
    let server = &*renderer.server;
    let is_software = Quality::is_software(&Quality::renderer_name(renderer));
    // They can only be made as a set, so parts of a tiny set take their place.
    let tiny = RenderDataContainer::new(
        server,
        Vector2::repeat(TINY as f32),
        FrameTextureKind::Rectangle,
    )?;
    let mut lean = RenderDataContainer::new(server, size.cast(), FrameTextureKind::Rectangle)?;
    let [_, spare] = tiny.ldr_temp_framebuffer;
    (lean.hdr_renderer, lean.ldr_temp_framebuffer[1]) = (tiny.hdr_renderer, spare);
    if !keeps_copy {
        lean.ldr_scene_framebuffer = tiny.ldr_scene_framebuffer;
    }
    lean.gbuffer = tiny.gbuffer;
    (lean.gbuffer.width, lean.gbuffer.height) = (size.x as i32, size.y as i32);
    let surfaces = lean.gbuffer.framebuffer();
    let full = GpuTextureKind::Rectangle { width: size.x as usize, height: size.y as usize };
    for surface in surfaces.color_attachments().iter().chain(surfaces.depth_attachment()) {
        let kind = match surface.texture.pixel_kind() {
            // Normals and glow. Software packs ten bits slowly, for every pixel of every mesh.
            PixelKind::RGB10A2 if is_software => PixelKind::RGBA8,
            kind => kind,
        };
        surface.texture.set_data(full, kind, 1, None)?;
    }
    // Our lights read no blurred copy of the sky.
    lean.need_recalculate_convolution = false;
    Ok(lean)
}
