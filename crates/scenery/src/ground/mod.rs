//! Draws a terrain in the game. The engine draws all of a terrain again for each of its layers,
//! with pinholes where detail levels meet; this draws each tile once, with skirts.

pub mod relief;
mod shape;
mod surface;

use self::shape::TileShape;
use crate::{
    node::{Scratch, deref_to_base},
    pass::{Pass, Viewer},
    shader_variant, shaders,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        math::aabb::AxisAlignedBoundingBox,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    material::MaterialResource,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::Base,
        collider::BitMask,
        graph::Graph,
        mesh::RenderPath,
        node::{Node, NodeTrait, RdcControlFlow},
        terrain::Terrain,
    },
};
use std::{ops::Range, sync::Arc};
use support::{Vec3, heights::Heights, paint::Paint};

/// The side of a tile, in cells of the height map.
const TILE: usize = 64;
/// A coarser level is drawn once its worst error looks smaller than this, in radians.
const UNNOTICED: f32 = 0.003;
/// How much further out the ground may be for its shadow, in metres.
const CASTER_ERROR: f32 = 0.3;

/// Draws the terrain that is its parent.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2cad8e5f-6071-4c93-9da4-8ebf20314c12")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Ground {
    base: Base,
    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch<Worked>,
}

#[derive(Default)]
struct Worked {
    tiles: Option<Vec<Tile>>,
    viewer: Viewer,
}

deref_to_base!(Ground);

/// Columns and rows of the height map's cells.
type Patch = Vector2<Range<usize>>;

struct Tile {
    shape: TileShape,
    material: MaterialResource,
}

impl Ground {
    /// Takes over the drawing of every terrain. Levels keep the engine's terrain, for its brushes.
    pub fn replace_terrains(graph: &mut Graph) {
        let terrains: Vec<_> = graph
            .pair_iter()
            .filter(|(_, node)| node.cast::<Terrain>().is_some())
            .map(|(handle, _)| handle)
            .collect();
        for terrain in terrains {
            let mut ground = Self::default();
            ground.set_cast_shadows(graph[terrain].cast_shadows());
            let ground = graph.add_node(Node::new(ground));
            graph.link_nodes(ground, terrain);
            // Unlike visibility, a render mask is not passed on to children.
            *graph[terrain].render_mask = BitMask::none();
        }
    }

    fn tiles(&self, graph: &Graph) -> Option<Vec<Tile>> {
        let terrain = graph.try_get_of_type::<Terrain>(self.parent()).ok()?;
        let (heights, paint) = (Arc::new(Heights::of(terrain)?), Paint::of(terrain)?);
        let layers = terrain.layers().len().clamp(1, surface::MOST_LAYERS_IN_A_TILE);
        let shader =
            &shader_variant::of(&shaders::GROUND.resource.data_ref(), "MOST_LAYERS", layers);
        let spans = |cells: usize| {
            (0..cells).step_by(TILE).map(move |start| start..cells.min(start + TILE))
        };
        let patches = spans(heights.cells.x).flat_map(|columns| {
            spans(heights.cells.y).map(move |rows| Patch::new(columns.clone(), rows))
        });
        let tile = |patch: Patch| Tile {
            material: surface::material(terrain, &paint, &patch, heights.cells, shader),
            shape: TileShape::new(terrain, heights.clone(), patch),
        };
        Some(patches.map(tile).collect())
    }
}

impl NodeTrait for Ground {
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
        let Worked { tiles, viewer } = &mut *self.scratch.lock();
        let Some(pass) = Pass::of(self, ctx, viewer) else {
            return RdcControlFlow::Continue;
        };
        let tiles = tiles.get_or_insert_with(|| self.tiles(ctx.graph).unwrap_or_default());
        for Tile { shape, material } in
            tiles.iter().filter(|tile| pass.sees_box(&tile.shape.bounds))
        {
            let distance = viewer.distance_to(&shape.bounds);
            let seen = shape.within(distance * UNNOTICED);
            let (level, sunk) = if pass.is_shadow {
                // Sunk by its error, a coarser caster never shades the ground that it stands for.
                let coarser = shape.within(seen.error + CASTER_ERROR);
                (coarser, coarser.error + seen.error)
            } else {
                (seen, 0.0)
            };
            let instance = SurfaceInstanceData {
                world_transform: Matrix4::new_translation(&(Vec3::y() * -sunk)),
                ..Default::default()
            };
            // Last and nearest first: its shader is the dearest, and plants hide much of it.
            let order = u64::MAX - u64::from(u32::MAX) + distance as u64;
            ctx.storage.push(shape.surface(level), material, RenderPath::Deferred, order, instance);
        }
        RdcControlFlow::Continue
    }
}
