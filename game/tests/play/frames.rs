//! What is drawn between two ticks.

use crate::run::Run;
use fyrox::graph::SceneGraph;
use game::{app::Smoothing, bus::find, scripts::target::Target};
use serde_json::json;

#[test]
fn a_frame_between_ticks_shows_things_between_and_the_rules_never_see_it() {
    let mut run = Run::new("valley");
    run.play(json!([{"move": [0, 1]}, {"wait": 1}]));
    let graph = run.graph();
    let camera = graph.linear_iter().find(|node| node.is_camera()).unwrap().handle();
    let (_, fast) =
        find::all::<Target>(graph).find(|(node, _)| graph[*node].name() == "fast").unwrap();
    let face = graph.traverse_iter(*fast.face).find(|(_, node)| node.is_mesh()).unwrap().0;
    let watched = [camera, face];
    let places = |run: &Run| watched.map(|node| run.graph()[node].global_position());

    let mut smoothing = Smoothing::default();
    smoothing.note(run.graph());
    let before = places(&run);
    run.0.tick().unwrap();
    smoothing.note(run.graph());
    let after = places(&run);
    for share in [0.0, 0.25, 0.9] {
        smoothing.shift(run.graph_mut(), share);
        for ((before, after), shown) in before.iter().zip(&after).zip(places(&run)) {
            assert!((after - before).norm() > 0.01, "it stands still");
            assert!((shown - before.lerp(after, share)).norm() < 0.001, "{shown:?} at {share}");
        }
    }
    smoothing.restore(run.graph_mut());
    assert_eq!(places(&run), after);
}
