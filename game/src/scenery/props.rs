//! Draws a level's plain models in the game. The engine puts each into every shadow cascade that
//! is anywhere near, however small it looks, and with a shader that is ready for any material.

use super::{Scratch, pass::{Pass, Viewer}};
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    fxhash::FxHashMap,
    graph::SceneGraph,
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    resource::{gltf::material::GLTF_SHADER, texture::{TexturePixelKind, TextureResource}},
    scene::{base::Base, collider::BitMask, graph::Graph, mesh::{Mesh, RenderPath}, node::{Node, NodeTrait, RdcControlFlow}},
};

pub const SHADER: &str = "data/shaders/prop.shader";
/// A model whose radius looks smaller than these, in radians, is not drawn, or casts no shadow.
const UNSEEN: f32 = 0.005;
const SHADOWLESS: f32 = 0.025;

/// The models stay where they are in the level, and scripts may move, hide or remove them.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d3e0a2b4-a233-42eb-8aa3-63edd0d0e90e")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Props {
    base: Base,
    shader: Option<ShaderResource>,
    #[reflect(hidden)]
    meshes: Vec<Handle<Node>>,
    /// Our material for each texture.
    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch<(FxHashMap<u64, MaterialResource>, Viewer)>,
}

super::deref_to_base!(Props);

/// The one opaque texture of an imported material that has nothing else to it.
fn plain_texture(material: &MaterialResource) -> Option<TextureResource> {
    let material = material.state();
    let material = material.data_ref().filter(|material| *material.shader() == GLTF_SHADER.resource())?;
    let property = |name| material.property_group_ref("properties")?.property_ref(name);
    let is_matte = property("metallicFactor")?.as_float()? == 0.0 && property("roughnessFactor")?.as_float()? > 0.8;
    let is_untinted = property("diffuseColor")?.as_color()? == Default::default();
    let textures = material.bindings().values().filter_map(|binding| binding.as_texture()).count();
    let texture = material.texture("diffuseTexture").filter(|_| is_matte && is_untinted && textures == 1)?;
    let is_opaque = texture.state().data_ref()?.pixel_kind() == TexturePixelKind::RGB8;
    is_opaque.then_some(texture)
}

impl Props {
    pub fn take_over(graph: &mut Graph, shader: &ShaderResource) {
        let mut props = Self { shader: Some(shader.clone()), ..Self::default() };
        props.set_cast_shadows(true);
        for mesh in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Mesh>()) {
            let is_plain = mesh.surfaces().iter().all(|surface| surface.bones.is_empty() && plain_texture(surface.material()).is_some());
            if is_plain && mesh.blend_shapes().is_empty() && *mesh.render_mask == BitMask::all() {
                *mesh.render_mask = BitMask::none();
                props.meshes.push(mesh.handle());
            }
        }
        graph.add_node(Node::new(props));
    }

    fn cheaper(&self, own: &MaterialResource, known: &mut FxHashMap<u64, MaterialResource>) -> Option<MaterialResource> {
        let (texture, shader) = (plain_texture(own)?, self.shader.as_ref()?);
        let material = known.entry(texture.key()).or_insert_with(|| {
            let mut material = Material::from_shader(shader.clone());
            material.bind("diffuseTexture", texture);
            MaterialResource::new_embedded(material)
        });
        Some(material.clone())
    }
}

impl NodeTrait for Props {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox { self.base.local_bounding_box() }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox { self.base.world_bounding_box() }

    fn id(&self) -> Uuid { Self::type_uuid() }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let (materials, viewer) = &mut *self.scratch.lock();
        // `None` for a lamp's shadows, which are drawn as the engine would.
        let pass = Pass::of(self, ctx, viewer);
        let is_shadow = pass.as_ref().is_none_or(|pass| pass.is_shadow);
        let meshes = self.meshes.iter().filter_map(|mesh| ctx.graph.try_get_of_type::<Mesh>(*mesh).ok());
        for mesh in meshes.filter(|mesh| mesh.global_visibility() && mesh.is_globally_enabled() && (mesh.cast_shadows() || !is_shadow)) {
            let bounds = mesh.local_bounding_box().transform(&mesh.global_transform());
            let distance = viewer.distance_to(&bounds);
            let is_in_view = match &pass {
                Some(pass) => pass.sees_box(&bounds),
                None => ctx.frustum.is_some_and(|frustum| frustum.is_intersects_aabb(&bounds)),
            };
            if !is_in_view || bounds.half_extents().norm() < distance * if is_shadow { SHADOWLESS } else { UNSEEN } {
                continue;
            }
            for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
                let cheaper = pass.as_ref().and_then(|_| self.cheaper(surface.material(), materials));
                let instance = SurfaceInstanceData { world_transform: mesh.global_transform(), ..Default::default() };
                ctx.storage.push(surface.data_ref(), cheaper.as_ref().unwrap_or(surface.material()), RenderPath::Deferred, u64::from(distance > 15.0), instance);
            }
        }
        RdcControlFlow::Continue
    }
}
