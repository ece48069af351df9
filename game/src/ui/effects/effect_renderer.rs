//! Draws a producer's scene into its target, in one pass.
//!
//! The engine's own pipeline cannot do this. It keeps two bits of alpha, and its anti-aliasing and
//! bloom overwrite those. It also takes 60 bytes a pixel where this takes 12, and would light an
//! effect by the level's sky.

use super::{producer::Producer, size::Pixels};
use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, math::Rect, sstorage::ImmutableString},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
        server::GraphicsServer,
    },
    renderer::{
        Renderer,
        bundle::{BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::{
            DynamicSurfaceCache, TimeToLive, geometry::GeometryCache, shader::ShaderCache,
            uniform::UniformMemoryAllocator,
        },
    },
    scene::{collider::BitMask, mesh::RenderPath},
};
use rules::{TICK, TICK_RATE};

/// Seconds for which the GPU keeps a mesh that is no longer drawn.
const MESH_TIME: f32 = 1.0;

pub struct EffectRenderer {
    meshes: GeometryCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    particles: DynamicSurfaceCache,
    ticks: u32,
}

fn frame_buffer(
    size: Pixels,
    server: &dyn GraphicsServer,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let layer =
        |kind| server.create_2d_render_target("Effect", kind, size.x as usize, size.y as usize);
    // Linear light, which eight bits would band.
    server.create_frame_buffer(
        Some(Attachment::depth_stencil(layer(PixelKind::D24S8)?)),
        vec![Attachment::color(layer(PixelKind::RGBA16F)?)],
    )
}

impl EffectRenderer {
    pub fn new(renderer: &Renderer) -> Self {
        const MEGABYTE: usize = 1 << 20;
        let limits = renderer.server.capabilities();
        Self {
            meshes: Default::default(),
            shaders: Default::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(MEGABYTE),
                limits.uniform_buffer_offset_alignment,
            ),
            particles: Default::default(),
            ticks: 0,
        }
    }

    /// Call once a tick.
    pub fn age(&mut self) {
        self.meshes.update(TICK);
        self.ticks = (self.ticks + 1) % TICK_RATE;
        // It keeps a buffer for every material and depth at which it has seen particles.
        if self.ticks == 0 {
            self.particles = Default::default();
        }
    }

    /// Gives the count of draw calls.
    pub fn film(
        &mut self,
        producer: &mut Producer,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        time: f32,
    ) -> Result<usize, FrameworkError> {
        let server = &*renderer.server;
        server.invalidate_resource_bindings_cache();
        let frame_buffer = match &mut producer.frame_buffer {
            Some(made) => made,
            none => none.insert(frame_buffer(producer.class.0, server)?),
        };
        let texture = frame_buffer.color_attachments()[0].texture.clone();
        renderer.texture_cache.try_register(server, &producer.target, texture)?;
        let viewport = Rect::new(0, 0, producer.view.x as i32, producer.view.y as i32);
        frame_buffer.clear(viewport, Some(Color::from_rgba(0, 0, 0, 0)), Some(1.0), Some(0));

        self.particles.clear();
        self.uniforms.clear();
        let pass = ImmutableString::new("Forward");
        let mut draws = RenderDataBundleStorage::from_graph(
            &producer.set.scene.graph,
            BitMask::all(),
            time,
            &producer.set.observer(producer.view),
            pass.clone(),
            RenderDataBundleStorageOptions { collect_lights: false },
            &mut self.particles,
        );
        // Solid things first. The rest stay in their order, far to near.
        draws.bundles.sort_by_key(|bundle| bundle.render_path == RenderPath::Forward);
        draws.bundles.iter_mut().for_each(|bundle| bundle.time_to_live = TimeToLive(MESH_TIME));
        let ctx = BundleRenderContext {
            texture_cache: &mut renderer.texture_cache,
            render_pass_name: &pass,
            frame_buffer,
            viewport,
            uniform_memory_allocator: &mut self.uniforms,
            resource_manager: resources,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: Color::WHITE,
            // As far as can be, so that the engine's particles do not fade against it.
            scene_depth: Some(&renderer.renderer_resources.white_dummy),
            renderer_resources: &renderer.renderer_resources,
        };
        let drawn = draws.render_to_frame_buffer(
            server,
            &mut self.meshes,
            &mut self.shaders,
            |_| true,
            |_| true,
            ctx,
        )?;
        Ok(drawn.draw_calls)
    }
}
