//! Scripts that did not load, and fields and tracks that point at nothing.

use super::Problem;
use crate::scripts::{
    archer::{arrow_pool::ArrowPool, kit::Kit},
    hud::{announcer::Announcer, round_hud::RoundHud, score_hud::ScoreHud},
    modes::challenge,
    people::cast::Cast,
    world::scenery::Foliage,
};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
};
use support::{scene_file::SavedNode, tree};

/// A script's handle with `#[reflect(tag = "optional")]` may be left empty.
const OPTIONAL: &str = "optional";

/// `saved` is the file that the graph was just loaded from.
pub fn lost_scripts(graph: &Graph, saved: &[SavedNode]) -> Vec<Problem> {
    let has_lost = |saved: &&SavedNode| {
        graph.try_get(saved.handle).is_ok_and(|node| node.scripts().count() < saved.scripts)
    };
    let text = "has a script that this build of the game cannot load. Saving the level would remove it for good.";
    saved.iter().filter(has_lost).map(|saved| Problem::with(graph, saved.handle, text)).collect()
}

pub fn script_fields(graph: &Graph) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (handle, node) in graph
        .pair_iter()
        .filter(|(handle, node)| node.is_globally_enabled() || challenge::is_in_one(graph, *handle))
    {
        let mut report = |script: &str, field: &str, fault: &str| {
            problems.push(Problem::with(
                graph,
                handle,
                format!("has a {script} script whose {field} {fault}."),
            ));
        };
        for script in node.scripts() {
            let name = tree::short_name(Reflect::type_name(script));
            script.fields_ref(&mut |fields| {
                for field in fields {
                    match handle_in(field.value.field_value_as_reflect()) {
                        Some(handle) if handle.is_none() && field.tag != OPTIONAL => {
                            report(name, field.display_name, "is empty")
                        }
                        Some(handle) if handle.is_some() && !graph.is_valid_handle(handle) => {
                            report(name, field.display_name, "points at a node that was deleted");
                        }
                        _ => {}
                    }
                }
            });
        }
        if node.try_get_script::<ArrowPool>().is_some_and(|pool| pool.prefab.is_none()) {
            report("ArrowPool", "Prefab", "is empty");
        }
        if node.try_get_script::<Kit>().is_some_and(|kit| kit.butt_prefab.is_none()) {
            report("Kit", "Butt Prefab", "is empty");
        }
        if node.try_get_script::<Cast>().is_some_and(|cast| cast.figure.is_none()) {
            report("Cast", "Figure", "is empty");
        }
        if node.try_get_script::<Announcer>().is_some_and(|hud| hud.layout.is_none()) {
            report("Announcer", "Layout", "is empty");
        }
        if node.try_get_script::<RoundHud>().is_some_and(|hud| hud.layout.is_none()) {
            report("RoundHud", "Layout", "is empty");
        }
        if node.try_get_script::<ScoreHud>().is_some_and(|hud| hud.layout.is_none()) {
            report("ScoreHud", "Layout", "is empty");
        }
    }
    problems
}

/// The node handle that a field holds, of whatever node type, inheritable or not.
fn handle_in(field: &dyn Reflect) -> Option<Handle<Node>> {
    let mut found = None;
    field.as_inheritable_variable(&mut |variable| {
        found = variable.and_then(|variable| handle_in(variable.inner_value_ref()));
    });
    field.as_handle(&mut |handle| {
        if let Some(handle) =
            handle.filter(|handle| handle.reflect_inner_type_name().contains("::scene::"))
        {
            found = Some(Handle::new(handle.reflect_index(), handle.reflect_generation()));
        }
    });
    found
}

pub fn tracks(graph: &Graph) -> Vec<Problem> {
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    players
        .flat_map(|player| {
            player.animations().iter().map(move |animation| (player.handle(), animation))
        })
        .filter(|(_, animation)| {
            animation.track_bindings().values().any(|track| !graph.is_valid_handle(track.target))
        })
        .map(|(node, animation)| {
            Problem::with(
                graph,
                node,
                format!(
                    "has a track in {:?} that moves a node that was deleted.",
                    animation.name()
                ),
            )
        })
        .collect()
}

pub fn foliage(graph: &Graph) -> Vec<Problem> {
    let fault = |layer: &Foliage| {
        let has_empty_kind =
            layer.kinds.is_empty() || layer.kinds.iter().any(|kind| kind.prefab.is_none());
        let field = has_empty_kind.then_some("a Prefab in its Kinds")?;
        Some(Problem::with(
            graph,
            layer.handle(),
            format!("is a foliage layer that lacks {field}, so plants are not drawn."),
        ))
    };
    Foliage::all(graph).filter_map(fault).collect()
}
