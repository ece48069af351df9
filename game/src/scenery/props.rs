//! Draws a level's plain models in the game. The engine puts each into every shadow cascade that
//! is anywhere near, however small it looks, and with a shader that is ready for any material.

use super::{
    Scratch,
    mesh::Triangles,
    pass::{Pass, Viewer},
};
use crate::scripts::target::Target;
use fyrox::{
    core::{
        algebra::Matrix4, math::aabb::AxisAlignedBoundingBox, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, visitor::prelude::*,
    },
    fxhash::FxHashMap,
    graph::SceneGraph,
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    resource::{
        gltf::material::GLTF_SHADER,
        texture::{TexturePixelKind, TextureResource},
    },
    scene::{
        base::Base,
        collider::BitMask,
        graph::Graph,
        mesh::{Mesh, RenderPath, surface::SurfaceResource},
        node::{Node, NodeTrait, RdcControlFlow},
    },
};

pub const SHADER: &str = "data/shaders/prop.shader";
/// A model whose radius looks smaller than these, in radians, is not drawn, or casts no shadow.
const UNSEEN: f32 = 0.006;
const SHADOWLESS: f32 = 0.032;
/// Under this it is drawn without the details that are smaller than its radius over `COARSENESS`.
const COARSE: f32 = 0.05;
const COARSENESS: f32 = 16.0;
/// A target's face has this much light of its own, so that it reads in any shade.
const FACE_GLOW: f32 = 0.5;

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
    /// Those of them that are targets' faces.
    #[reflect(hidden)]
    faces: Vec<Handle<Node>>,

    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch<Worked>,
}

/// Each is filed under the key of what it is made from, which it holds so that the key is not reused.
#[derive(Default)]
struct Worked {
    materials: FxHashMap<(u64, bool), MaterialResource>,
    coarse: FxHashMap<u64, (SurfaceResource, SurfaceResource)>,
    viewer: Viewer,
}

super::deref_to_base!(Props);

/// The one opaque texture of an imported material that has nothing else to it.
fn plain_texture(material: &MaterialResource) -> Option<TextureResource> {
    let material = material.state();
    let material =
        material.data_ref().filter(|material| *material.shader() == GLTF_SHADER.resource())?;
    let property = |name| material.property_group_ref("properties")?.property_ref(name);
    let is_matte = property("metallicFactor")?.as_float()? == 0.0
        && property("roughnessFactor")?.as_float()? > 0.8;
    let is_untinted = property("diffuseColor")?.as_color()? == Default::default();
    let textures = material.bindings().values().filter_map(|binding| binding.as_texture()).count();
    let texture =
        material.texture("diffuseTexture").filter(|_| is_matte && is_untinted && textures == 1)?;
    let is_opaque = texture.state().data_ref()?.pixel_kind() == TexturePixelKind::RGB8;
    is_opaque.then_some(texture)
}

fn coarsened(fine: &SurfaceResource) -> SurfaceResource {
    let triangles = Triangles::read(&fine.data_ref(), &Matrix4::identity());
    let points: Vec<_> = triangles.vertices.iter().map(|vertex| vertex.position).collect();
    let radius = AxisAlignedBoundingBox::from_points(&points).half_extents().norm();
    triangles.coarsened(radius / COARSENESS).into_surface()
}

impl Props {
    pub fn take_over(graph: &mut Graph, shader: &ShaderResource) {
        let mut props = Self { shader: Some(shader.clone()), ..Self::default() };
        props.set_cast_shadows(true);
        graph.add_node(Node::new(props));
        Self::adopt(graph);
    }

    /// Takes over the models that are new, in a level that has been taken over.
    pub fn adopt(graph: &mut Graph) {
        let Some(props) = graph.linear_iter().find_map(|node| node.cast::<Self>()) else {
            return;
        };
        let (node, mut meshes) = (props.handle(), props.meshes.clone());
        meshes.retain(|mesh| graph.is_valid_handle(*mesh));
        for mesh in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Mesh>()) {
            let is_plain = mesh.surfaces().iter().all(|surface| {
                surface.bones.is_empty() && plain_texture(surface.material()).is_some()
            });
            if is_plain && mesh.blend_shapes().is_empty() && *mesh.render_mask == BitMask::all() {
                *mesh.render_mask = BitMask::none();
                meshes.push(mesh.handle());
            }
        }
        let targets = graph.linear_iter().filter_map(|node| node.try_get_script::<Target>());
        let faces = targets
            .filter(|target| graph.is_valid_handle(*target.face))
            .flat_map(|target| graph.traverse_handle_iter(*target.face))
            .collect();
        if let Some(props) = graph[node].cast_mut::<Self>() {
            (props.meshes, props.faces) = (meshes, faces);
        }
    }

    fn cheaper(
        &self,
        own: &MaterialResource,
        is_face: bool,
        known: &mut FxHashMap<(u64, bool), MaterialResource>,
    ) -> Option<MaterialResource> {
        let (texture, shader) = (plain_texture(own)?, self.shader.as_ref()?);
        let material = known.entry((texture.key(), is_face)).or_insert_with(|| {
            let mut material = Material::from_shader(shader.clone());
            material.bind("diffuseTexture", texture);
            material.set_property("glow", if is_face { FACE_GLOW } else { 0.0 });
            MaterialResource::new_embedded(material)
        });
        Some(material.clone())
    }
}

impl NodeTrait for Props {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let Worked { materials, coarse, viewer } = &mut *self.scratch.lock();
        // `None` for a lamp's shadows, which are drawn as the engine would.
        let pass = Pass::of(self, ctx, viewer);
        let is_shadow = pass.as_ref().is_none_or(|pass| pass.is_shadow);
        let meshes =
            self.meshes.iter().filter_map(|mesh| ctx.graph.try_get_of_type::<Mesh>(*mesh).ok());
        for mesh in meshes.filter(|mesh| {
            mesh.global_visibility()
                && mesh.is_globally_enabled()
                && (mesh.cast_shadows() || !is_shadow)
        }) {
            let bounds = mesh.local_bounding_box().transform(&mesh.global_transform());
            let distance = viewer.distance_to(&bounds);
            let is_in_view = match &pass {
                Some(pass) => pass.sees_box(&bounds),
                None => ctx.frustum.is_some_and(|frustum| frustum.is_intersects_aabb(&bounds)),
            };
            let size = bounds.half_extents().norm() / distance;
            let is_face = self.faces.contains(&mesh.handle());
            let least = if is_shadow {
                SHADOWLESS
            } else if is_face {
                0.0
            } else {
                UNSEEN
            };
            if !is_in_view || size < least {
                continue;
            }
            for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
                let cheaper = pass
                    .as_ref()
                    .and_then(|_| self.cheaper(surface.material(), is_face, materials));
                let instance = SurfaceInstanceData {
                    world_transform: mesh.global_transform(),
                    ..Default::default()
                };
                let fine = surface.data_ref();
                let is_coarse = cheaper.is_some()
                    && (is_shadow || !is_face)
                    && size < COARSE * if is_shadow { 3.0 } else { 1.0 };
                let data = if is_coarse {
                    &coarse.entry(fine.key()).or_insert_with(|| (coarsened(fine), fine.clone())).0
                } else {
                    fine
                };
                ctx.storage.push(
                    data,
                    cheaper.as_ref().unwrap_or(surface.material()),
                    RenderPath::Deferred,
                    u64::from(distance > 15.0),
                    instance,
                );
            }
        }
        RdcControlFlow::Continue
    }
}
