//! Where the brush may plant: on terrain, and off paths, props, and whatever the game keeps clear.

use super::{Brush, Foliage, Kind, Substance};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    fxhash,
    scene::{graph::Graph, mesh::Mesh, node::Node, terrain::Terrain},
};
use support::{Vec2, Vec3, heights::Heights, paint::Paint, pose, tree};

/// The level as it is when a stroke begins.
pub struct Site {
    /// Keeps two layers of the same density from choosing the same spots.
    pub(super) salt: u64,
    terrains: Vec<(Heights, Paint)>,
    kinds: Vec<Kind>,
    lanes: Vec<Strip>,
    occupied: Vec<Strip>,
}

/// The ground that a game needs bare, besides that under its models.
#[derive(Clone, Debug, Default)]
pub struct KeepClear {
    /// Such as lines of sight. A layer's brush may be set to plant in these.
    pub lanes: Vec<Strip>,
    /// Such as where players appear. Nothing is ever planted in these.
    pub places: Vec<Strip>,
}

/// All that is near a line, seen from above.
#[derive(Clone, Debug)]
pub struct Strip {
    /// World X and Z.
    pub ends: [Vec2; 2],
    /// At each end, in metres.
    pub half_widths: [f32; 2],
}

impl Strip {
    /// A disc.
    pub fn round(middle: Vec3, radius: f32) -> Self {
        Self { ends: [middle.xz(); 2], half_widths: [radius; 2] }
    }

    fn distance(&self, spot: Vec2) -> f32 {
        let ([from, to], [narrow, wide]) = (self.ends, self.half_widths);
        let share = ((spot - from).dot(&(to - from)) / (to - from).norm_squared().max(1e-6))
            .clamp(0.0, 1.0);
        (spot - from.lerp(&to, share)).norm() - (narrow + (wide - narrow) * share)
    }
}

impl Site {
    /// `content` is the root of the level's own nodes; the editor has gizmos beside it.
    pub fn survey<S: Substance>(
        graph: &Graph,
        content: Handle<Node>,
        layer: &Foliage<S>,
        clear: KeepClear,
    ) -> Self {
        let terrains = graph.linear_iter().filter_map(|node| node.cast::<Terrain>());
        let meshes = graph
            .linear_iter()
            .filter(|node| node.cast::<Mesh>().is_some() && node.global_visibility());
        let props =
            meshes.filter(|mesh| tree::is_within(graph, mesh.handle(), content)).map(|mesh| {
                let bounds = mesh.local_bounding_box();
                let half = bounds.half_extents();
                let (along, across) = if half.x > half.z {
                    (Vec3::x() * (half.x - half.z), half.z)
                } else {
                    (Vec3::z() * (half.z - half.x), half.x)
                };
                let place = mesh.global_transform();
                Strip {
                    ends: [-along, along]
                        .map(|end| pose::to_world(&place, bounds.center() + end).xz()),
                    half_widths: [across * place.side().norm(); 2],
                }
            });
        Self {
            salt: fxhash::hash32(layer.name()).into(),
            terrains: terrains
                .filter_map(|terrain| Heights::of(terrain).zip(Paint::of(terrain)))
                .collect(),
            kinds: layer.kinds.to_vec(),
            lanes: clear.lanes,
            occupied: props.chain(clear.places).collect(),
        }
    }

    /// Whether this brush may put a plant there.
    pub fn allows(&self, spot: Vec2, brush: &Brush) -> bool {
        let shows = |spot: Vec2, layer: usize| {
            let point = Vec3::new(spot.x, 0.0, spot.y);
            self.terrains
                .iter()
                .find_map(|(heights, paint)| Some(paint.share(layer, heights.across(point)?)))
        };
        let point = Vec3::new(spot.x, 0.0, spot.y);
        let normal = self
            .terrains
            .iter()
            .find_map(|(heights, _)| heights.across(point).map(|_| heights.normal(point)));
        let can_grow =
            normal.is_some_and(|normal| self.kinds.iter().any(|kind| kind.grows_on(normal)));
        let on_layer =
            usize::try_from(brush.only_on).map_or(true, |layer| shows(spot, layer) > Some(0.5));
        let is_path = |spot| {
            brush
                .path_layers
                .iter()
                .any(|layer| shows(spot, *layer as usize).is_some_and(|share| share > 0.3))
        };
        let lanes = if brush.keep_off_lanes { &self.lanes[..] } else { &[] };
        can_grow
            && on_layer
            && !around(spot, brush.clearance).any(is_path)
            && lanes
                .iter()
                .chain(&self.occupied)
                .all(|strip| strip.distance(spot) > brush.clearance)
    }
}

/// The spot, and rings about it near enough together to find any path.
fn around(spot: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    let rings = radius.clamp(0.0, 20.0).ceil() as u32;
    let offsets = (1..=rings).flat_map(move |ring| {
        (0..6 * ring).map(move |step| {
            let (sin, cos) = (step as f32 / (6 * ring) as f32 * std::f32::consts::TAU).sin_cos();
            Vec2::new(sin, cos) * (radius * ring as f32 / rings as f32)
        })
    });
    std::iter::once(spot).chain(offsets.map(move |offset| spot + offset))
}
