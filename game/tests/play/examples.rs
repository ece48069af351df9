//! The examples of `docs/scripting.md`, compiled as they stand and played.

use crate::run::{Run, assert_near, data};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use game::{
    Game,
    app::Simulation,
    event::GameEvent,
    level::load::Level,
    rules::{handicap::Handicap, modes::gallery::Gallery},
    scripts::modes::{ModeScript, challenge},
    tools::{medal_simulation::MedalSimulation, trial_level::TrialLevel},
};

#[path = "../../../docs/examples"]
mod scripts {
    pub use game::scripts::prelude;
    pub mod dodger;
    #[path = "../../xtask/src/script_template.rs"]
    pub mod template;
}

#[path = "../../../docs/examples"]
mod modes {
    pub use game::rules::modes::prelude;
    pub mod sudden_death;
}

use modes::sudden_death::SuddenDeath;

#[test]
fn the_dodger_and_a_new_script_move_when_hit() {
    let mut run = Run::new("valley");
    let target = run.node("large-1");
    let mut dodger = scripts::dodger::Dodger::default();
    *dodger.step = 1.0;
    run.graph_mut()[target].add_script(dodger);
    run.graph_mut()[target].add_script(scripts::template::Template { rise: 0.5.into(), hits: 0 });
    run.tap("slot_1");
    run.wait(0.2);
    let before = run.state().targets["large-1"];
    run.shoot("large-1", [0.0; 2]);
    run.wait(0.1);
    let moved = run.state().targets["large-1"] - before;
    assert_near(moved.xz().norm(), 1.0, 0.01);
    assert_near(moved.y, 0.5, 0.01);
}

/// What a designer does in the Inspector, to the valley's first gallery.
fn swap_mode(graph: &mut Graph) {
    let node = graph.find_by_name_from_root("harvest-fair").unwrap().0;
    let place =
        graph[node].scripts().position(|script| script.cast::<ModeScript<Gallery>>().is_some());
    let script = fyrox::script::Script::new(ModeScript(SuddenDeath::default()));
    *graph[node].script_mut(place.unwrap()).unwrap() = script;
}

#[test]
fn a_mode_in_one_file_is_listed_played_and_simulated() {
    let file = data().level("valley".as_ref(), "".as_ref()).unwrap();
    let mut engine = crate::run::engine(&data());
    engine.add_plugin(Game::default());
    let mut scene = Level::load(&file, &engine).unwrap().scene;
    swap_mode(&mut scene.graph);

    let mut trial = TrialLevel::of(&scene);
    let is_it = |(node, _): &(&fyrox::scene::node::Node, _)| node.name() == "harvest-fair";
    let root = challenge::all(&scene.graph).find(is_it).unwrap().0.handle();
    let simulation = MedalSimulation::of(trial.set_out(root), root).unwrap();
    let [beginner, perfect] =
        [Handicap::BEGINNER, Handicap::PERFECT].map(|skill| simulation.reached_by(skill, 95));
    assert!(beginner < perfect, "{beginner} {perfect}");

    let mut run = Run(Simulation::of(scene, &file, engine).unwrap());
    run.0.warm_up().unwrap();
    assert!(run.0.listings().iter().any(|listing| listing.mode.name == "sudden"));
    run.begin("harvest-fair", 1, false);
    let events = run.play_round(|shot| if shot < 2 { [0.0; 2] } else { [0.0, -3.0] });
    let points = events
        .iter()
        .filter_map(|event| if let GameEvent::Hit(hit) = event { Some(hit.points) } else { None });
    let points: Vec<_> = points.collect();
    assert!(matches!(points[..], [first, second, 0] if first > 0 && second > 0), "{points:?}");
    let total = points[0] + points[1];
    let is_result = |event: &_| matches!(event, GameEvent::Round { score, .. } if *score == total);
    assert!(events.iter().any(is_result), "{events:#?}");
}
