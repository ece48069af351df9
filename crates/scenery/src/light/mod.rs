//! Sky light, sunlight and fog, in the game and the editor alike.
//!
//! Our shaders take the place of some of the renderer's own. The engine has no fog, and a pass
//! for it would cover the screen once more; these add it as they light each pixel.

mod daylight;
mod passes;

pub use daylight::Daylight;
pub use passes::Passes;

use fyrox::{
    core::{algebra::UnitQuaternion, color::Color, pool::Handle},
    graph::SceneGraph,
    graphics::{
        DrawParameters, ScissorBox,
        error::FrameworkError,
        gpu_program::{
            SamplerKind, ShaderProperty, ShaderPropertyKind, ShaderResourceDefinition,
            ShaderResourceKind,
        },
    },
    material::shader::Shader,
    plugin::error::GameResult,
    renderer::{
        Renderer,
        cache::shader::{RenderPassContainer, RenderPassData},
        resources::ShadersContainer,
    },
    scene::{Scene, light::directional::DirectionalLight, node::Node},
};
use support::Vec3;

const AIR: &str = "air";

/// Puts our light and fog in the renderer. Call it again when its quality settings change.
/// `shadow_taps` is the side of the square of texels that softens a shadow's edge.
pub fn install(
    renderer: &mut Renderer,
    shadow_taps: u32,
    passes: Passes,
) -> Result<(), FrameworkError> {
    // Fixed when compiling, because a software renderer pays for both sides of every branch.
    let settings = renderer.get_quality_settings();
    let (occlusion, shadow_size) = (u8::from(settings.use_ssao), settings.csm_settings.size);
    let joined = u8::from(passes == Passes::Joined);
    let defines = format!(
        "#define SHADOW_TAPS {shadow_taps}\n#define SHADOW_SIZE {shadow_size}.0\n\
         #define OCCLUSION {occlusion}\n#define JOINED {joined}\n"
    );
    let head = format!("{defines}{}", include_str!("air.glsl"));
    let with_rays = format!("#define RAYS\n{head}");
    let shaders = &mut renderer.renderer_resources.shaders;
    let present_air = (shaders.directional_light.resources.iter().find(|it| is_air(it)).cloned())
        .unwrap_or_else(|| air(&Daylight::default()));
    let compile_with = |source: &str, head: &str, lent: &[ShaderResourceDefinition]| {
        let mut shader = Shader::from_string(source)
            .map_err(|error| FrameworkError::Custom(error.to_string()))?;
        shader.definition.resources.push(present_air.clone());
        let own = shader.definition.resources.len();
        shader.definition.resources.extend_from_slice(lent);
        shader.definition.passes[0].vertex_shader.0.insert_str(0, &defines);
        shader.definition.passes[0].fragment_shader.0.insert_str(0, head);
        let mut pass = RenderPassContainer::new(&*renderer.server, &shader)?;
        pass.resources.truncate(own);
        Ok::<_, FrameworkError>(pass)
    };
    let compile = |source: &str, head: &str| compile_with(source, head, &[]);
    if passes == Passes::Joined {
        // The renderer hands these to the ambient pass alone. That draws nothing, and leaves them
        // bound where no material's textures reach.
        let lent = [("aoSampler", 30), ("bakedLightingTexture", 31)].map(texture);
        shaders.ambient_light = idle(&shaders.volume_marker_lit);
        shaders.ambient_light.resources.extend_from_slice(&lent);
        shaders.directional_light = compile_with(include_str!("sun.shader"), &with_rays, &lent)?;
    } else {
        shaders.ambient_light = compile(include_str!("ambient.shader"), &with_rays)?;
        shaders.directional_light = compile(include_str!("sun.shader"), &with_rays)?;
    }
    shaders.skybox = compile(include_str!("sky.shader"), &head)?;
    // Only the editor has bloom.
    if !settings.hdr_settings.bloom_settings.use_bloom {
        shaders.hdr_map = compile(include_str!("tones.shader"), &head)?;
    } else if shaders.hdr_map.resources.iter().any(is_air) {
        shaders.hdr_map = ShadersContainer::new(&*renderer.server)?.hdr_map;
    }
    // Nothing reads the renderer's blurred copies of the sky now, and making them is a stutter.
    for blur in [
        &mut shaders.environment_map_specular_convolution,
        &mut shaders.environment_map_irradiance_convolution,
    ] {
        *blur = idle(&shaders.volume_marker_lit);
    }
    Ok(())
}

fn is_air(resource: &ShaderResourceDefinition) -> bool {
    resource.name.as_str() == AIR
}

fn texture((name, binding): (&str, usize)) -> ShaderResourceDefinition {
    let kind =
        ShaderResourceKind::Texture { kind: SamplerKind::Sampler2D, fallback: Default::default() };
    ShaderResourceDefinition { name: name.into(), kind, binding }
}

/// Draws nothing, and borrows its program, since a driver may hold a megabyte for each.
fn idle(lender: &RenderPassContainer) -> RenderPassContainer {
    let scissor_box = Some(ScissorBox { x: 0, y: 0, width: 0, height: 0 });
    let passes = lender.render_passes.iter().map(|(name, pass)| {
        let draw_params = DrawParameters { scissor_box, ..Default::default() };
        (name.clone(), RenderPassData { program: pass.program.clone(), draw_params })
    });
    RenderPassContainer { resources: lender.resources.clone(), render_passes: passes.collect() }
}

impl Daylight {
    /// Sets the fog and the light from the sky, for every scene.
    pub fn fill_air(&self, renderer: &mut Renderer) {
        let (shaders, air) = (&mut renderer.renderer_resources.shaders, air(self));
        let passes = [&mut shaders.ambient_light, &mut shaders.directional_light];
        for resource in passes.into_iter().flat_map(|pass| &mut pass.resources) {
            if resource.name == air.name {
                *resource = air.clone();
            }
        }
    }

    /// Aims and colours the directional light at `sun`.
    pub fn shine(&self, scene: &mut Scene, sun: Handle<Node>) -> GameResult {
        // Only particles go by this.
        scene.rendering_options.ambient_lighting_color =
            Color::WHITE.lerp(self.sky_color, 0.2 + 0.8 * self.darkness);
        // A directional light shines down its own Y axis.
        let rotation = UnitQuaternion::rotation_between(&Vec3::y(), &self.towards_sun());
        scene.graph.set_global_rotation(sun, rotation.unwrap_or_default());
        let light = scene.graph.try_get_mut_of_type::<DirectionalLight>(sun)?.base_light_mut();
        light.set_color(self.sun_color);
        light.set_intensity(self.sun_light);
        Ok(())
    }
}

/// The renderer gives a shader the defaults of any properties that it does not know, so ours
/// travel as defaults.
fn air(light: &Daylight) -> ShaderResourceDefinition {
    let vector = |value| ShaderPropertyKind::Vector3 { value };
    let color = |color: Color| vector(color.srgb_to_linear_f32().xyz());
    let properties = [
        ("skyColor", color(light.sky_color)),
        ("groundColor", color(light.ground_color)),
        ("fogColor", color(light.fog_color)),
        ("sunColor", vector(light.sun_color.srgb_to_linear_f32().xyz() * light.sun_light)),
        ("towardsSun", vector(light.towards_sun())),
        ("fogDensity", ShaderPropertyKind::Float { value: 1.0 / light.fog_distance.max(1.0) }),
    ];
    let properties = properties.map(|(name, kind)| ShaderProperty { name: name.into(), kind });
    ShaderResourceDefinition {
        name: AIR.into(),
        kind: ShaderResourceKind::PropertyGroup(properties.into()),
        binding: 1,
    }
}
