//! Swaps an imported model's material for a cheaper one that looks the same.

use crate::{shader_variant, shaders};
use fyrox::{
    fxhash::FxHashMap,
    material::{Material, MaterialResource, shader::ShaderResource},
    resource::{
        gltf::material::GLTF_SHADER,
        texture::{TexturePixelKind, TextureResource},
    },
};
use strum_macros::AsRefStr;
use support::Vec3;

/// An imported material that has one opaque texture, and nothing else to it.
pub struct Plain {
    texture: TextureResource,
    metalness: f32,
    roughness: f32,
}

impl Plain {
    pub fn of(material: &MaterialResource) -> Option<Self> {
        let material = material.state();
        let material =
            material.data_ref().filter(|material| *material.shader() == GLTF_SHADER.resource())?;
        let property = |name| material.property_group_ref("properties")?.property_ref(name);
        let is_untinted = property("diffuseColor")?.as_color()? == Default::default();
        let textures = material.bindings().values().filter_map(|binding| binding.as_texture());
        let texture =
            material.texture("diffuseTexture").filter(|_| is_untinted && textures.count() == 1)?;
        let is_opaque = texture.state().data_ref()?.pixel_kind() == TexturePixelKind::RGB8;
        is_opaque.then_some(Self {
            texture,
            metalness: property("metallicFactor")?.as_float()?,
            roughness: property("roughnessFactor")?.as_float()?,
        })
    }
}

/// A matt material with one opaque texture, for a mesh that is made as the game runs.
pub fn plain_material(texture: TextureResource) -> MaterialResource {
    let mut material = Material::from_shader(shaders::PROP.resource());
    material.bind("diffuseTexture", texture);
    MaterialResource::new_embedded(material)
}

/// How the shader finds where a vertex goes. Each is a name that it tests for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Placing {
    Alone,
    Skinned,
    Repeated,
}

#[derive(Default)]
pub struct Materials {
    variants: FxHashMap<Placing, ShaderResource>,
    /// Each holds its texture, so the texture's key is not reused.
    known: FxHashMap<(u64, [u8; 3], Placing), MaterialResource>,
}

impl Materials {
    /// `glow` is light of its own, as a share of its colour.
    pub fn cheaper(
        &mut self,
        own: &MaterialResource,
        glow: f32,
        placing: Placing,
    ) -> Option<MaterialResource> {
        let Plain { texture, metalness, roughness } = Plain::of(own)?;
        let shader = self.variants.entry(placing).or_insert_with(|| {
            shader_variant::of(&shaders::PROP.resource.data_ref(), placing.as_ref(), 1)
        });
        let finish = Vec3::new(metalness, roughness, glow);
        let key = (texture.key(), finish.map(|share| (share * 255.0) as u8).into(), placing);
        let material = self.known.entry(key).or_insert_with(|| {
            let mut material = Material::from_shader(shader.clone());
            material.bind("diffuseTexture", texture);
            material.set_property("finish", finish);
            MaterialResource::new_embedded(material)
        });
        Some(material.clone())
    }
}
