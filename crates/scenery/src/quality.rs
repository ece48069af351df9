//! How much the renderer is asked to do.

use crate::foliage::Conditions;
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::visitor::prelude::*,
    graph::{SceneGraph, SceneGraphNode},
    graphics::{error::FrameworkError, server::GraphicsServer},
    graphics_gl::server::GlGraphicsServer,
    renderer::{QualitySettings, Renderer, ShadowMapPrecision},
    resource::{
        model::Model,
        texture::{
            Texture,
            TextureMinificationFilter::{LinearMipMapLinear, LinearMipMapNearest},
        },
    },
    scene::{SceneContainer, mesh::Mesh},
};
use glow::HasContext;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

const IS_BROWSER: bool = cfg!(target_family = "wasm");
/// A browser answers the usual question with its own name, so there it is `UNMASKED_RENDERER_WEBGL`.
const RENDERER: u32 = if IS_BROWSER { 0x9246 } else { glow::RENDERER };

/// Shadows, filtering, edge smoothing and the distances at which plants lose detail.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    /// No shadows. For software renderers and weak phones.
    Low,
    /// Shadows, and smoothed edges.
    Medium,
    /// Finer shadows, ambient occlusion, and detail from further away.
    #[default]
    High,
}

fn gl(server: &dyn GraphicsServer) -> Option<&glow::Context> {
    (server as &dyn std::any::Any).downcast_ref::<GlGraphicsServer>().map(|server| &server.gl)
}

impl Quality {
    /// The name that the graphics driver gives itself.
    pub fn renderer_name(renderer: &Renderer) -> String {
        Self::driver_name(&*renderer.server)
    }

    /// The same, before there is a renderer.
    pub fn driver_name(server: &dyn GraphicsServer) -> String {
        // SAFETY: the server's context is current on the thread that made it, which it cannot leave.
        gl(server).map(|gl| unsafe { gl.get_parameter_string(RENDERER) }).unwrap_or_default()
    }

    /// Whether a driver of this name draws on the processor.
    pub fn is_software(renderer_name: &str) -> bool {
        ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"]
            .iter()
            .any(|name| renderer_name.contains(name))
    }

    /// Sets up the renderer, and the textures and plants that are loaded.
    pub(super) fn apply(
        self,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        scenes: &mut SceneContainer,
    ) -> Result<(), FrameworkError> {
        let mut settings = self.settings();
        // Occlusion filters a texture of floats, which without this reads as black.
        let has =
            |name| gl(&*renderer.server).is_some_and(|gl| gl.supported_extensions().contains(name));
        settings.use_ssao &= !IS_BROWSER || has("OES_texture_float_linear");
        renderer.set_quality_settings(&settings)?;
        let is_software = Self::is_software(&Self::renderer_name(renderer));
        change_textures(resources, renderer, |texture| self.set_filtering(texture, is_software));
        let nodes = scenes.iter_mut().flat_map(|scene| scene.graph.linear_iter_mut());
        nodes
            .filter_map(|node| node.component_mut::<Conditions>())
            .for_each(|layer| layer.detail = self.foliage_detail());
        Ok(())
    }

    /// The side of the square of texels that softens a shadow's edge.
    pub fn shadow_taps(self) -> u32 {
        match self {
            Self::Low => 1,
            Self::Medium => 2,
            Self::High => 3,
        }
    }

    /// How many of a pixel's neighbours may be mixed into it, to smooth an edge.
    pub fn edge_taps(self) -> u32 {
        match self {
            Self::Low => 0,
            Self::Medium => 4,
            Self::High => 6,
        }
    }

    /// The engine's own settings at this level.
    pub fn settings(self) -> QualitySettings {
        let mut settings = match self {
            Self::Low => QualitySettings::low(),
            Self::Medium => QualitySettings::medium(),
            Self::High => QualitySettings::high(),
        };
        settings.use_parallax_mapping = false;
        if self == Self::Medium {
            settings.csm_settings.size = 1024;
            settings.use_ssao = false;
        }
        settings.csm_settings.precision = ShadowMapPrecision::Half;
        settings.point_shadow_map_precision = ShadowMapPrecision::Half;
        settings.spot_shadow_map_precision = ShadowMapPrecision::Half;
        settings.point_shadow_map_size = (settings.point_shadow_map_size / 2).max(1);
        settings.light_scatter_enabled = false;
        // Bloom begins above 1, which is more than the renderer's buffer for light can hold.
        settings.hdr_settings.bloom_settings.use_bloom = false;
        // `Picture` smooths edges at less cost.
        settings.fxaa = false;
        settings
    }

    /// The multiple of every distance at which plants lose detail or vanish.
    fn foliage_detail(self) -> f32 {
        match self {
            Self::Low => 0.7,
            Self::Medium => 1.0,
            Self::High => 1.6,
        }
    }

    fn set_filtering(self, texture: &mut Texture, is_software: bool) {
        // The engine's default of 16 is six times slower in software, and tears holes in the terrain.
        let anisotropy = match self {
            _ if is_software => 1.0,
            Self::Low => 1.0,
            Self::Medium => 4.0,
            Self::High => 16.0,
        };
        if texture.anisotropy_level() != anisotropy {
            texture.set_anisotropy_level(anisotropy);
        }
        // In software, mixing two mip levels would be a quarter of the cost of the ground.
        if is_software && texture.minification_filter() == LinearMipMapLinear {
            texture.set_minification_filter(LinearMipMapNearest);
        }
    }
}

/// Changes the sampling of every texture file, and of those that models carry inside them.
fn change_textures(
    resources: &ResourceManager,
    renderer: &mut Renderer,
    change: impl Fn(&mut Texture),
) {
    let files = resources.state().resources();
    let textures: Vec<_> = files.iter().filter_map(UntypedResource::try_cast::<Texture>).collect();
    let models: Vec<_> = files.iter().filter_map(UntypedResource::try_cast::<Model>).collect();
    let models: Vec<_> = models.iter().map(|model| model.state()).collect();
    let nodes = models
        .iter()
        .filter_map(|model| model.data_ref())
        .flat_map(|model| model.get_scene().graph.linear_iter());
    let meshes = nodes.filter_map(|node| node.cast::<Mesh>());
    let embedded = meshes.flat_map(|mesh| mesh.surfaces()).flat_map(|surface| {
        let material = surface.material().state();
        let bindings =
            material.data_ref().into_iter().flat_map(|material| material.bindings().values());
        bindings.filter_map(|binding| binding.as_texture()).collect::<Vec<_>>()
    });
    for texture in embedded.chain(textures) {
        let has_changed = texture.state().data().is_some_and(|texture| {
            let before = texture.sampler_modifications_count();
            change(texture);
            texture.sampler_modifications_count() != before
        });
        // The renderer would otherwise make it a new sampler for every draw.
        if has_changed {
            renderer.unload_texture(&texture);
        }
    }
}
