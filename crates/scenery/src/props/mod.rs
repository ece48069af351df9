//! Draws a level's plain models in the game. The engine puts each into every shadow cascade that
//! is anywhere near, however small it looks, and with a shader that is ready for any material.

mod batches;
mod materials;

pub use materials::plain_material;

use self::{
    batches::{Batches, Likeness},
    materials::{Materials, Placing, Plain},
};
use crate::{
    node::{Scratch, deref_to_base},
    pass::{Pass, Viewer},
};
use fyrox::{
    core::{
        algebra::Matrix4, math::aabb::AxisAlignedBoundingBox, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, visitor::prelude::*,
    },
    fxhash::FxHashSet,
    graph::SceneGraph,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::Base,
        collider::BitMask,
        graph::Graph,
        mesh::{Mesh, RenderPath, surface::Surface},
        node::{Node, NodeTrait, RdcControlFlow},
    },
};

/// A model whose radius looks smaller than these, in radians, is not drawn, or casts no shadow.
const UNSEEN: f32 = 0.006;
const SHADOWLESS: f32 = 0.032;
/// Under this it is drawn coarsely, in one of the `Batches`.
const COARSE: f32 = 0.05;
/// A highlighted model has this much light of its own, so that it reads in any shade.
const HIGHLIGHT_GLOW: f32 = 0.5;

/// The models stay where they are in the level, and scripts may move, hide or remove them.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d3e0a2b4-a233-42eb-8aa3-63edd0d0e90e")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Props {
    base: Base,
    #[reflect(hidden)]
    models: Vec<Adopted>,
    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch<Worked>,
}

#[derive(Clone, Debug, Default, Visit)]
struct Adopted {
    mesh: Handle<Node>,
    /// The cameras that see it. Its own mask is cleared, which keeps the engine from drawing it.
    render_mask: BitMask,
    is_highlighted: bool,
}

#[derive(Default)]
struct Worked {
    materials: Materials,
    batches: Batches,
    viewer: Viewer,
}

deref_to_base!(Props);

fn is_plain(mesh: &Mesh) -> bool {
    mesh.blend_shapes().is_empty()
        && mesh.surfaces().iter().all(|surface| Plain::of(surface.material()).is_some())
}

fn instance(mesh: &Mesh, surface: &Surface, graph: &Graph) -> SurfaceInstanceData {
    let pose = |bone: &Handle<Node>| {
        let bone = graph.try_get(*bone);
        bone.map_or(Matrix4::identity(), |bone| {
            bone.global_transform() * bone.inv_bind_pose_transform()
        })
    };
    // Bones are already in the world's space.
    let is_rigid = surface.bones.is_empty();
    SurfaceInstanceData {
        world_transform: if is_rigid { mesh.global_transform() } else { Matrix4::identity() },
        bone_matrices: surface.bones.iter().map(pose).collect(),
        ..Default::default()
    }
}

impl Props {
    pub(crate) fn take_over(graph: &mut Graph, highlighted: &[Handle<Node>]) {
        let mut props = Self::default();
        props.set_cast_shadows(true);
        graph.add_node(Node::new(props));
        Self::adopt(graph, highlighted);
    }

    /// Draws the copies of models that it draws. The engine's copy of one is drawn by nobody.
    pub fn adopt_copies(graph: &mut Graph, copy_of: impl Fn(Handle<Node>) -> Option<Handle<Node>>) {
        for props in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Self>()) {
            let copy = |model: &Adopted| Some(Adopted { mesh: copy_of(model.mesh)?, ..*model });
            let copies: Vec<_> = props.models.iter().filter_map(copy).collect();
            props.models.extend(copies);
        }
    }

    /// Takes over the models that are new, in a level that has been [taken over](crate::take_over).
    pub fn adopt(graph: &mut Graph, highlighted: &[Handle<Node>]) {
        let Some(props) = graph.linear_iter().find_map(|node| node.cast::<Self>()) else {
            return;
        };
        let (node, mut models) = (props.handle(), props.models.clone());
        models.retain(|model| graph.is_valid_handle(model.mesh));
        for mesh in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Mesh>()) {
            if *mesh.render_mask != BitMask::none() && is_plain(mesh) {
                let render_mask = std::mem::replace(&mut *mesh.render_mask, BitMask::none());
                models.push(Adopted { mesh: mesh.handle(), render_mask, is_highlighted: false });
            }
        }
        let lit: FxHashSet<_> = (highlighted.iter())
            .filter(|node| graph.is_valid_handle(**node))
            .flat_map(|node| graph.traverse_handle_iter(*node))
            .collect();
        models.iter_mut().for_each(|model| model.is_highlighted = lit.contains(&model.mesh));
        if let Some(props) = graph[node].cast_mut::<Self>() {
            props.models = models;
        }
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
        let Worked { materials, batches, viewer } = &mut *self.scratch.lock();
        // `None` for a lamp's shadows, which are drawn as the engine would.
        let pass = Pass::of(self, ctx, viewer);
        let is_shadow = pass.as_ref().is_none_or(|pass| pass.is_shadow);
        for &Adopted { mesh, render_mask, is_highlighted } in &self.models {
            let Some(mesh) = ctx.graph.try_get_of_type::<Mesh>(mesh).ok().filter(|mesh| {
                render_mask & ctx.render_mask != BitMask::none()
                    && mesh.global_visibility()
                    && mesh.is_globally_enabled()
                    && (mesh.cast_shadows() || !is_shadow)
            }) else {
                continue;
            };
            let is_rigid = mesh.surfaces().iter().all(|surface| surface.bones.is_empty());
            let bounds = match is_rigid {
                true => mesh.local_bounding_box().transform(&mesh.global_transform()),
                false => mesh.world_bounding_box(),
            };
            let distance = viewer.distance_to(&bounds);
            let is_in_view = match &pass {
                Some(pass) => pass.sees_box(&bounds),
                None => ctx.frustum.is_some_and(|frustum| frustum.is_intersects_aabb(&bounds)),
            };
            let size = bounds.half_extents().norm() / distance;
            let least = if is_shadow {
                SHADOWLESS
            } else if is_highlighted {
                0.0
            } else {
                UNSEEN
            };
            if !is_in_view || size < least {
                continue;
            }
            let glow = if is_highlighted { HIGHLIGHT_GLOW } else { 0.0 };
            let is_small =
                if is_shadow { size < 3.0 * COARSE } else { size < COARSE && !is_highlighted };
            for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
                let placing = match surface.bones.is_empty() {
                    false => Placing::Skinned,
                    true if is_small || is_shadow => Placing::Repeated,
                    true => Placing::Alone,
                };
                let (data, own) = (surface.data_ref(), surface.material());
                match pass.as_ref().and_then(|_| materials.cheaper(own, glow, placing)) {
                    Some(cheaper) if placing == Placing::Repeated => {
                        let likeness = Likeness { is_coarse: is_small, is_shadow };
                        batches.add(data, cheaper, likeness, mesh.global_transform());
                    }
                    cheaper => {
                        let (material, order) =
                            (cheaper.as_ref().unwrap_or(own), u64::from(distance > 15.0));
                        let instance = instance(mesh, surface, ctx.graph);
                        ctx.storage.push(data, material, RenderPath::Deferred, order, instance);
                    }
                }
            }
        }
        batches.draw(1, ctx);
        RdcControlFlow::Continue
    }
}
