//! Gives an effect's nodes the materials and meshes that the effect renderer draws with.
//!
//! A shader or a mesh notes its place in one cache only, which is the renderer's. The studio has
//! caches of its own, so it must be given copies.

use fyrox::{
    asset::Resource,
    graphics::BlendFactor,
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderDefinition, ShaderResource},
    },
    scene::{
        mesh::{
            Mesh, RenderPath,
            surface::{Surface, SurfaceData},
        },
        node::Node,
        particle_system::ParticleSystem,
        sprite::Sprite,
    },
};

pub struct EffectMaterials {
    lit: ShaderResource,
    image: MaterialResource,
    /// Each shader for see-through things that has been met, and its copy.
    mended: Vec<(ShaderDefinition, ShaderResource)>,
}

impl Default for EffectMaterials {
    fn default() -> Self {
        let shader =
            |source| Resource::new_embedded(Shader::from_string(source).expect("it is valid RON"));
        Self {
            lit: shader(include_str!("lit.shader")),
            image: Resource::new_embedded(Material::from_shader(shader(include_str!(
                "image.shader"
            )))),
            mended: Vec::new(),
        }
    }
}

/// Makes the target's alpha the share of the backdrop that is hidden. Added light hides none.
fn with_true_alpha(mut definition: ShaderDefinition) -> Shader {
    for blend in definition.passes.iter_mut().filter_map(|pass| pass.draw_parameters.blend.as_mut())
    {
        let func = &mut blend.func;
        (func.alpha_sfactor, func.alpha_dfactor) = match func.dfactor {
            BlendFactor::One => (BlendFactor::Zero, BlendFactor::One),
            _ => (BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
        };
    }
    Shader { definition, cache_index: Default::default() }
}

fn rebound(material: &Material, shader: &ShaderResource) -> MaterialResource {
    let mut copy = Material::from_shader(shader.clone());
    material.bindings().iter().for_each(|(name, binding)| copy.bind(name.clone(), binding.clone()));
    Resource::new_embedded(copy)
}

fn copy_of(mesh: &SurfaceData) -> SurfaceData {
    let mut copy = SurfaceData::new(mesh.vertex_buffer.clone(), mesh.geometry_buffer.clone());
    copy.blend_shapes_container = mesh.blend_shapes_container.clone();
    copy
}

impl EffectMaterials {
    /// The material that lays a filmed effect over other widgets.
    pub fn for_images(&self) -> MaterialResource {
        self.image.clone()
    }

    pub fn dress(&mut self, node: &mut Node) {
        // The engine takes every particle system for a box of one metre.
        node.set_frustum_culling(false);
        if let Some(mesh) = node.cast_mut::<Mesh>() {
            let is_solid = mesh.render_path() == RenderPath::Deferred;
            for surface in mesh.surfaces_mut() {
                let material = if is_solid {
                    self.lit(surface.material())
                } else {
                    self.see_through(surface.material())
                };
                let copy = surface.data_ref().state().data_ref().map(copy_of);
                let bones = surface.bones.clone();
                *surface = Surface::new(Resource::new_embedded(copy.unwrap_or_default()));
                surface.bones = bones;
                surface.set_material(material);
            }
        } else if let Some(system) = node.cast_mut::<ParticleSystem>() {
            system.set_material(self.see_through(system.texture_ref()));
        } else if let Some(sprite) = node.cast_mut::<Sprite>() {
            let material = self.see_through(sprite.material());
            sprite.material_mut().set_value_silent(material);
        } else {
            // The studio can draw no other kind of node.
            *node.render_mask = fyrox::scene::collider::BitMask::none();
        }
    }

    fn lit(&self, own: &MaterialResource) -> MaterialResource {
        let own = own.state();
        rebound(own.data_ref().unwrap_or(&Material::default()), &self.lit)
    }

    fn see_through(&mut self, own: &MaterialResource) -> MaterialResource {
        let definition = own
            .state()
            .data_ref()
            .and_then(|own| Some(own.shader().state().data_ref()?.definition.clone()));
        let Some(definition) = definition else {
            return self.lit(own);
        };
        let known =
            self.mended.iter().position(|(met, _)| *met == definition).unwrap_or_else(|| {
                self.mended.push((
                    definition.clone(),
                    Resource::new_embedded(with_true_alpha(definition)),
                ));
                self.mended.len() - 1
            });
        rebound(&own.data_ref(), &self.mended[known].1)
    }
}
