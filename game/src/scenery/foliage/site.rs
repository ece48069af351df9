//! Where the brush may plant: on terrain, and off paths, lanes, props and travel points.

use super::{Brush, Foliage, Kind};
use crate::{
    level::{find, heights::Heights, paint::Paint, pose, track::Course},
    rules::{Vec2, Vec3},
    scripts::{
        player::Player, range_trigger::RangeTrigger, target::Target, travel_point::TravelPoint,
    },
};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    fxhash,
    scene::{graph::Graph, mesh::Mesh, node::Node, terrain::Terrain},
};

/// The level as it is when a stroke begins.
pub struct Site {
    /// Keeps two layers of the same density from choosing the same spots.
    pub(super) salt: u64,
    terrains: Vec<(Heights, Paint)>,
    kinds: Vec<Kind>,
    lanes: Vec<Strip>,
    occupied: Vec<Strip>,
}

/// All that is near a line, seen from above.
struct Strip {
    ends: [Vec2; 2],
    half_widths: [f32; 2],
}

impl Strip {
    fn round(middle: Vec3, radius: f32) -> Self {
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
    pub fn survey(graph: &Graph, content: Handle<Node>, layer: &Foliage) -> Self {
        let terrains = graph.linear_iter().filter_map(|node| node.cast::<Terrain>());
        let meshes = graph
            .linear_iter()
            .filter(|node| node.cast::<Mesh>().is_some() && node.global_visibility());
        let props =
            meshes.filter(|mesh| find::is_within(graph, mesh.handle(), content)).map(|mesh| {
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
        let stands = find::all::<TravelPoint>(graph)
            .map(|(node, _)| node)
            .chain(find::all::<Player>(graph).map(|(node, _)| node));
        Self {
            salt: fxhash::hash32(layer.name()).into(),
            terrains: terrains
                .filter_map(|terrain| Heights::of(terrain).zip(Paint::of(terrain)))
                .collect(),
            kinds: layer.kinds.to_vec(),
            lanes: lanes(graph),
            occupied: props
                .chain(stands.map(|node| Strip::round(graph[node].global_position(), 0.5)))
                .collect(),
        }
    }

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

/// From each target's firing area to every place that the target goes.
fn lanes(graph: &Graph) -> Vec<Strip> {
    let mut lanes = Vec::new();
    for (_, target) in find::all::<Target>(graph) {
        for (_, place) in Course::of(graph, *target.face).lap(4) {
            if let Some((area, range)) = RangeTrigger::serving(graph, *target.face) {
                let half_width = range.size.x * area.side_vector().norm() / 2.0;
                lanes.push(Strip {
                    ends: [area.global_position().xz(), place.position().xz()],
                    half_widths: [half_width, *target.width],
                });
            }
        }
    }
    lanes
}
