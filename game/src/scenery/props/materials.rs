//! An imported model's material in; one that looks the same for less out.

use crate::{rules::Vec3, scenery::variant};
use fyrox::{
    fxhash::FxHashMap,
    material::{Material, MaterialResource, shader::ShaderResource},
    resource::{
        gltf::material::GLTF_SHADER,
        texture::{TexturePixelKind, TextureResource},
    },
    scene::mesh::surface::Surface,
};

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

#[derive(Default)]
pub struct Materials {
    stamp: Option<usize>,
    /// For rigid and for skinned surfaces.
    shaders: Option<[ShaderResource; 2]>,
    /// Each holds its texture, so the texture's key is not reused.
    known: FxHashMap<(u64, [u8; 3], bool), MaterialResource>,
}

impl Materials {
    pub fn follow(&mut self, shader: Option<&ShaderResource>) {
        let stamp = variant::stamp(shader);
        if stamp != self.stamp {
            let both = |shader: &ShaderResource| {
                Some([shader.clone(), variant::of(shader.state().data_ref()?, "SKINNED", 1)])
            };
            *self = Self { stamp, shaders: shader.and_then(both), ..Self::default() };
        }
    }

    /// `glow` is light of its own, as a share of its colour.
    pub fn cheaper(&mut self, surface: &Surface, glow: f32) -> Option<MaterialResource> {
        let Plain { texture, metalness, roughness } = Plain::of(surface.material())?;
        let is_skinned = !surface.bones.is_empty();
        let shader = &self.shaders.as_ref()?[usize::from(is_skinned)];
        let finish = Vec3::new(metalness, roughness, glow);
        let key = (texture.key(), finish.map(|share| (share * 255.0) as u8).into(), is_skinned);
        let material = self.known.entry(key).or_insert_with(|| {
            let mut material = Material::from_shader(shader.clone());
            material.bind("diffuseTexture", texture);
            material.set_property("finish", finish);
            MaterialResource::new_embedded(material)
        });
        Some(material.clone())
    }
}
