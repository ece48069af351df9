//! Targets that cannot be told apart or hit, and tracks that go underground.

use super::Problem;
use crate::{
    bus::find,
    scripts::{modes::challenge, target::Target, world::range_trigger::RangeTrigger},
    tools::sightline::Surveyor,
};
use fyrox::{
    core::{math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        node::Node,
        rigidbody::RigidBody,
    },
};
use rules::Vec3;
use std::collections::HashSet;
use support::{heights::Heights, pose, track::TrackPath, tree};

/// Those of the targets under `root`.
pub fn problems(graph: &Graph, root: Handle<Node>) -> Vec<Problem> {
    let mut problems = Vec::new();
    let has_range = graph.linear_iter().any(|node| {
        node.has_script::<RangeTrigger>()
            && (node.is_globally_enabled() || challenge::is_in_one(graph, node.handle()))
    });
    if !has_range {
        problems.push(Problem::overall(
            "The level has no firing area. Drop in prefabs/firing_area.rgs.",
        ));
    }
    let surveyor = Surveyor::new(graph).filter(|_| has_range);
    let mut names = HashSet::new();
    for (node, target) in
        find::all::<Target>(graph).filter(|(node, _)| tree::is_within(graph, *node, root))
    {
        let mut report = |text: Option<String>| {
            problems.extend(text.map(|text| Problem::with(graph, node, text)))
        };
        if !names.insert(graph[node].name()) {
            report(Some("is the name of more than one target. Give each its own.".into()));
        }
        // An empty or dangling Face is reported with the other handles.
        if graph.is_valid_handle(*target.face) {
            report(collider_fault(graph, target));
            report(track_fault(graph, target));
            report(surveyor.as_ref().filter(|surveyor| !surveyor.can_hit(target)).and_then(
                |surveyor| {
                    Some(format!(
                        "cannot be hit from any firing area: {}.",
                        surveyor.plainest(target)?.verdict(graph)
                    ))
                },
            ));
        }
    }
    problems
}

fn collider_fault(graph: &Graph, target: &Target) -> Option<String> {
    let children = graph
        .try_get_of_type::<RigidBody>(*target.face)
        .map(|body| body.children())
        .unwrap_or_default();
    let mut colliders = children.iter().filter_map(|child| graph[*child].cast::<Collider>());
    let Some(collider) =
        colliders.find(|collider| !collider.is_sensor() && collider.is_globally_enabled())
    else {
        return Some("has no collider, so bolts would pass through. Its Face must be a rigid body with a collider under it.".into());
    };
    let face = graph[*target.face].global_transform();
    let is_scaled = [face.side(), face.up()].iter().any(|axis| (axis.norm() - 1.0).abs() > 0.01);
    (is_scaled && !matches!(collider.shape(), ColliderShape::Trimesh(_)))
        .then(|| "is scaled, but only a Trimesh collider scales with it, so bolts would not meet what the player sees.".into())
}

fn track_fault(graph: &Graph, target: &Target) -> Option<String> {
    let course = TrackPath::of(graph, *target.face);
    if course.lap_time() == 0.0 {
        return None;
    }
    let terrains = Heights::of_all(graph);
    let (seconds, _) = course.lap(20).find(|(_, place)| {
        let lowest = pose::to_world(place, -Vec3::y() * *target.width / 2.0);
        terrains.iter().any(|terrain| terrain.at(lowest).is_some_and(|height| height > lowest.y))
    })?;
    Some(format!("has a track that enters the ground at {seconds:.2} s."))
}
