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
pub use site::{KeepClear, Site, Strip};
pub use solid::solidify;

use self::growth::Growth;
use crate::{
    node::{Scratch, deref_to_base},
    pass::{Pass, Viewer},
};
use fyrox::{
    core::{
        algebra::Similarity3, math::aabb::AxisAlignedBoundingBox, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    graph::{SceneGraph, SceneGraphNode},
    material::shader::ShaderResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        graph::Graph,
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::fmt::Debug;
use strum_macros::{AsRefStr, EnumString, VariantNames};
use support::Vec3;

/// What a game's plants may be made of, such as an enum of surfaces. The crate only stores it, and
/// hands it back from [`solidify`].
pub trait Substance: Clone + Debug + Default + PartialEq + Visit + Reflect + Send {}

impl<S: Clone + Debug + Default + PartialEq + Visit + Reflect + Send> Substance for S {}

/// The [`Substance`] for a game that has no use for one.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "7c2f5a90-3e1b-4d68-b0a4-91d6e3c8f257")]
pub enum Plant {
    /// The only choice.
    #[default]
    Plant,
}

/// A layer of plants, painted with the editor's foliage brush. They stand on the terrain, wherever
/// this node is.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Foliage<S: Substance = Plant> {
    /// How the brush paints this layer.
    pub brush: InheritableVariable<Brush>,
    /// What grows here. Changing the list remixes the plants that are already painted.
    pub kinds: InheritableVariable<Vec<Kind>>,
    /// What these plants are made of.
    pub made_of: InheritableVariable<S>,
    /// Places each plant, and moves it in the wind. Leave it empty for the usual one.
    pub shader: InheritableVariable<Option<ShaderResource>>,
    // After the brush, which a designer would otherwise have to scroll down to.
    base: Base,
    /// Where its plants stand.
    #[reflect(hidden)]
    pub plants: Plants,
    #[component(include)]
    #[reflect(hidden)]
    #[visit(skip)]
    conditions: Conditions,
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

/// What the game tells a layer while it runs.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    /// The quality level's multiple of every kind's distances.
    pub detail: f32,
    wind: Vec3,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { detail: 1.0, wind: Vec3::zeros() }
    }
}

/// Bends every layer's plants in this wind, which is in m/s along the world's axes.
pub fn set_wind(graph: &mut Graph, wind: Vec3) {
    let layers = graph.linear_iter_mut().filter_map(|node| node.component_mut::<Conditions>());
    layers.for_each(|layer| layer.wind = wind);
}

deref_to_base!(Foliage<S>, S);

impl<S: Substance> TypeUuidProvider for Foliage<S> {
    fn type_uuid() -> Uuid {
        uuid!("0a8b6c3d-4e5f-4a71-9b82-6c9d0e1f2a10")
    }
}

/// One plant where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedPlant {
    /// Its place in the list of kinds.
    pub kind: usize,
    /// Its position, turn and size.
    pub place: Similarity3<f32>,
}

impl<S: Substance> Foliage<S> {
    /// Every enabled layer.
    pub fn all(graph: &Graph) -> impl Iterator<Item = &Self> {
        graph
            .linear_iter()
            .filter_map(|node| node.cast::<Self>())
            .filter(|layer| layer.is_globally_enabled())
    }

    /// Every plant that has ground to stand on, and a kind that suits its slope.
    pub fn standing(&self, graph: &Graph) -> Vec<PlacedPlant> {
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
        self.refresh(growth, graph);
        read(growth)
    }

    fn refresh(&self, growth: &mut Growth, graph: &Graph) {
        growth.refresh(&self.kinds, self.shader.as_ref(), &self.plants, graph);
    }
}

impl<S: Substance> NodeTrait for Foliage<S> {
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
                self.refresh(growth, ctx.graph);
            }
            let Conditions { detail, wind } = self.conditions;
            *drawn += draw::draw(growth, &pass, viewer.with_detail(detail), wind, ctx);
        }
        RdcControlFlow::Continue
    }
}
