//! One node for a whole layer of plants.
//!
//! ```text
//! brush -> Plants (spots) + Kinds + terrain -> Growth (by cell) -> draws, and one collider
//! ```

mod brush;
mod draw;
mod growth;
mod kind;
pub mod palette;
mod plants;
mod site;
mod solid;
mod species;

pub use brush::Brush;
pub use kind::Kind;
pub use plants::Plants;
pub use site::Site;
pub use solid::solidify;

use self::growth::Growth;
use super::{
    Scratch,
    pass::{Pass, Viewer},
};
use crate::rules::{Vec3, surface::Surface};
use fyrox::{
    core::{
        algebra::Similarity3, math::aabb::AxisAlignedBoundingBox, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    material::shader::ShaderResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        graph::Graph,
        node::{Node, NodeTrait, RdcControlFlow},
    },
};

/// A layer of plants, painted with the editor's foliage brush. They stand on the terrain, wherever
/// this node is.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0a8b6c3d-4e5f-4a71-9b82-6c9d0e1f2a10")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Foliage {
    /// How the brush paints this layer.
    pub brush: InheritableVariable<Brush>,
    /// What grows here. Changing the list remixes the plants that are already painted.
    pub kinds: InheritableVariable<Vec<Kind>>,
    /// What a bolt finds when it strikes one of these.
    pub made_of: InheritableVariable<Surface>,
    /// Places each plant, and moves it in the wind.
    pub shader: InheritableVariable<Option<ShaderResource>>,
    // After the brush, which a designer would otherwise have to scroll down to.
    base: Base,
    #[reflect(hidden)]
    pub plants: Plants,
    /// The quality level's multiple of every kind's distances.
    #[reflect(hidden)]
    pub detail: f32,
    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch<Worked>,
}

#[derive(Default)]
struct Worked {
    growth: Growth,
    viewer: Viewer,
    drawn: usize,
}

super::deref_to_base!(Foliage);

impl Default for Foliage {
    fn default() -> Self {
        Self {
            base: Base::default(),
            brush: Default::default(),
            kinds: Default::default(),
            made_of: Default::default(),
            shader: Default::default(),
            plants: Plants::default(),
            detail: 1.0,
            scratch: Scratch::default(),
        }
    }
}

/// One plant where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Its place in the list of kinds.
    pub kind: usize,
    pub place: Similarity3<f32>,
}

impl Foliage {
    pub fn all(graph: &Graph) -> impl Iterator<Item = &Self> {
        graph
            .linear_iter()
            .filter_map(|node| node.cast::<Self>())
            .filter(|layer| layer.is_globally_enabled())
    }

    /// Every plant that has ground to stand on, and a kind that suits its slope.
    pub fn standing(&self, graph: &Graph) -> Vec<Standing> {
        self.grown(graph, |growth| growth.standing(|_| true).collect())
    }

    /// The first point of a path that a trunk or rock comes before. Physics knows of them only in play.
    pub fn blocks(&self, graph: &Graph, path: &[Vec3]) -> Option<usize> {
        self.grown(graph, |growth| solid::blocks(growth, path))
    }

    /// Plants drawn since the last call, in every pass.
    pub fn take_drawn(&self) -> usize {
        std::mem::take(&mut self.scratch.lock().drawn)
    }

    fn grown<T>(&self, graph: &Graph, read: impl FnOnce(&Growth) -> T) -> T {
        let growth = &mut self.scratch.lock().growth;
        growth.refresh(self, graph);
        read(growth)
    }
}

impl NodeTrait for Foliage {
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
        let Worked { growth, viewer, drawn } = &mut *self.scratch.lock();
        if let Some(pass) = Pass::of(self, ctx, viewer) {
            if !pass.is_shadow {
                growth.refresh(self, ctx.graph);
            }
            *drawn += draw::draw(growth, &pass, viewer.with_detail(self.detail), ctx);
        }
        RdcControlFlow::Continue
    }
}
