use crate::run::{Run, assert_near};
use fyrox::{
    core::{
        variable::try_inherit_properties,
        visitor::{Visit, Visitor},
    },
    scene::animation::absm::AnimationBlendingStateMachine,
};
use game::{
    event::GameEvent,
    rules::{
        draw::{Phase, Refusal},
        intent::Action,
    },
    scripts::{
        archer::{arrow_pool::ArrowPool, crossbow::Crossbow},
        world::lamp::Lamp,
    },
};
use serde_json::json;

fn animation_state(run: &Run) -> String {
    let node =
        run.graph()[run.node("state machine")].cast::<AnimationBlendingStateMachine>().unwrap();
    let layer = &node.machine().layers()[0];
    layer.state(layer.active_state()).name.clone()
}

#[test]
fn a_half_draw_holds_a_half_drawn_string_for_as_long_as_one_likes() {
    let mut run = Run::new("gym");
    assert_eq!((run.state().string_travel, animation_state(&run).as_str()), (0.0, "idle"));
    run.play(json!([{"press": "draw"}, {"wait": 0.5}]));
    assert_eq!((run.state().crossbow, animation_state(&run).as_str()), (Phase::Drawing, "draw"));
    assert_near(run.state().string_travel, 0.25, 0.01);

    let events = run.draw(0.5);
    assert!(
        matches!(events[..], [GameEvent::Hold { power }] if (power - 0.5).abs() < 1e-4),
        "{events:?}"
    );
    run.wait(60.0);
    assert_eq!((run.state().crossbow, animation_state(&run).as_str()), (Phase::Holding, "hold"));
    assert_near(run.state().power, 0.5, 1e-4);
    assert_near(run.state().string_travel, 0.5, 0.005);

    run.draw(0.5);
    assert_near(run.state().power, 0.75, 1e-4);
    run.draw(5.0);
    assert_eq!(run.state().power, 1.0);
    assert_near(run.state().string_travel, 1.0, 0.005);

    run.play(json!([{"tap": "fire"}, {"wait": 0.25}]));
    assert_eq!((run.state().crossbow, animation_state(&run).as_str()), (Phase::Shooting, "shoot"));
    assert_near(run.state().string_travel, 0.0, 0.02);
    run.wait(1.0);
    assert_eq!((run.state().crossbow, animation_state(&run).as_str()), (Phase::Idle, "idle"));
}

/// A crossbow that has been held half drawn for long enough to rest.
fn resting() -> Run {
    let mut run = Run::new("gym");
    run.draw(1.0);
    run.wait(10.0);
    assert!(!run.graph()[run.node("state machine")].is_enabled());
    run
}

#[test]
fn a_resting_state_machine_wakes_for_a_shot_after_a_hot_reload() {
    let mut run = resting();
    let (mut saved, mut reloaded) = (Visitor::new(), Crossbow::default());
    run.script::<Crossbow>().visit("crossbow", &mut saved).unwrap();
    let mut saved = Visitor::load_from_memory(&saved.save_binary_to_vec().unwrap()).unwrap();
    reloaded.visit("crossbow", &mut saved).unwrap();
    // What comes from the prefab is not saved.
    try_inherit_properties(&mut reloaded, run.script::<Crossbow>(), &[]).unwrap();
    *run.script::<Crossbow>() = reloaded;
    run.play(json!([{"tap": "fire"}, {"wait": 0.25}]));
    assert_eq!(animation_state(&run), "shoot");
    assert_near(run.state().string_travel, 0.0, 0.02);
}

#[test]
fn a_state_machine_with_a_script_on_it_never_rests() {
    let mut run = resting();
    let machine = run.node("state machine");
    run.graph_mut()[machine].add_script(Lamp::default());
    run.wait(10.0);
    assert!(run.graph()[machine].is_enabled());
}

#[test]
fn speed_rises_evenly_with_the_draw() {
    let mut run = Run::new("gym");
    for (seconds, expected) in
        [(1.0 / 60.0, 20.33), (0.5, 30.0), (1.0, 40.0), (2.0, 60.0), (3.0, 60.0)]
    {
        run.draw(seconds);
        let [GameEvent::Shot { speed, .. }] = run.tap("fire")[..] else { panic!("no shot") };
        assert_near(speed, expected, 0.01);
        run.wait(2.0);
    }
}

#[test]
fn outside_a_range_both_buttons_are_refused_with_advice() {
    let mut run = Run::new("valley");
    let refused = |action| vec![GameEvent::Refused { action, reason: Refusal::OutsideRange }];
    assert_eq!(run.draw(1.0), refused(Action::Draw));
    assert_eq!(run.state().power, 0.0);
    assert!(run.shown("message").unwrap().contains("white stones"));

    run.tap("slot_1");
    run.draw(1.0);
    run.play(json!([{"move": [0, -1]}, {"wait": 1}, {"move": [0, 0]}]));
    assert_eq!(run.tap("fire"), refused(Action::Fire));
    assert_eq!((run.state().range, run.state().quiver), (None, 10));
}

#[test]
fn firing_a_slack_string_is_refused() {
    let mut run = Run::new("gym");
    run.wait(0.1);
    assert_eq!(
        run.tap("fire"),
        [GameEvent::Refused { action: Action::Fire, reason: Refusal::NotDrawn }]
    );
}

#[test]
fn an_empty_quiver_refuses_until_it_is_refilled() {
    let mut run = Run::new("gym");
    for left in (0..10).rev() {
        run.draw(0.1);
        run.fire();
        assert_eq!(run.state().quiver, left);
    }
    assert_eq!(
        run.draw(0.5),
        [GameEvent::Refused { action: Action::Draw, reason: Refusal::QuiverEmpty }]
    );
    assert!(run.shown("message").unwrap().contains("Press [L]"));
    assert!(!run.graph()[run.node("loaded bolt")].global_visibility());

    assert_eq!(run.tap("refill"), [GameEvent::Refill { quiver: 10 }]);
    run.wait(0.05);
    assert_eq!(run.shown("message").unwrap(), "Quiver refilled: 10 bolts.");
    assert_eq!(run.shoot("board", [0.0, 0.0]).points, 1);
}

#[test]
fn the_inspectors_numbers_are_the_ones_played() {
    let mut run = Run::new("gym");
    let tuning = &mut run.script::<Crossbow>().tuning;
    (tuning.draw_time, tuning.full_speed) = (0.5, 80.0);
    *run.script::<ArrowPool>().quiver_size = 3;
    run.tap("refill");
    run.draw(0.5);
    assert_eq!(run.tap("fire"), [GameEvent::Shot { power: 1.0, speed: 80.0, bolt: 0 }]);
    assert_eq!(run.state().quiver, 2);
}

#[test]
fn pausing_stops_a_draw_and_a_bolt_where_they_are() {
    let mut run = Run::new("gym");
    run.draw(1.0);
    run.play(json!([{"look": [0, 30]}, {"tap": "fire"}, {"press": "draw"}, {"wait": 0.5}]));
    assert_eq!(run.tap("pause"), [GameEvent::Pause]);
    let paused = run.state();
    assert_eq!(run.play(json!([{"tap": "fire"}, {"wait": 10}])), []);
    assert_eq!(run.state(), paused);
    assert_eq!(run.tap("pause"), [GameEvent::Resume]);
    assert!(
        run.state().power > paused.power
            && run.state().bolts[0].position.z > paused.bolts[0].position.z
    );
}
