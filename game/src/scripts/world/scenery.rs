//! Tells the scenery crate what it needs to know of a level: surfaces, lanes and targets' faces.

use super::{made_of::MadeOf, range_trigger::RangeTrigger, travel_point::TravelPoint};
use crate::scripts::{archer::player::Player, prelude::*, target::Target};
use fyrox::core::math::Matrix4Ext;
use rules::surface::Surface;
use scenery::foliage::{self, KeepClear, Strip};
use support::track::TrackPath;

/// A layer of plants that says what a bolt finds in them.
pub type Foliage = foliage::Foliage<Surface>;

/// Makes trunks and rocks stop archers and bolts.
pub fn solidify(graph: &mut Graph) {
    for (body, surface) in foliage::solidify::<Surface>(graph) {
        graph[body].add_script(MadeOf::new(surface));
    }
}

/// These glow a little, so that they read in any shade.
pub fn faces(graph: &Graph) -> Vec<Handle<Node>> {
    let targets = graph.linear_iter().filter_map(|node| node.try_get_script::<Target>());
    targets.map(|target| *target.face).collect()
}

/// Where the brush plants nothing.
pub fn keep_clear(graph: &Graph) -> KeepClear {
    let points = find::all::<TravelPoint>(graph).map(|(node, _)| node);
    let stands = points.chain(find::all::<Player>(graph).map(|(node, _)| node));
    let places = stands.map(|node| Strip::round(graph[node].global_position(), 0.5));
    KeepClear { lanes: lanes(graph), places: places.collect() }
}

/// From each target's firing area to every place that the target goes.
fn lanes(graph: &Graph) -> Vec<Strip> {
    let mut lanes = Vec::new();
    for (_, target) in find::all::<Target>(graph) {
        for (_, place) in TrackPath::of(graph, *target.face).lap(4) {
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
