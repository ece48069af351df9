//! Wind, sway, breath, the sight, and the account of each shot.

use crate::run::{Run, assert_near};
use fyrox::{graph::SceneGraph, scene::sound::Sound};
use game::{
    bus::find,
    event::GameEvent,
    rules::{Vec2, Vec3, view::View},
    scripts::{
        spotter::Spotter,
        world::{flag::Flag, range_trigger::RangeTrigger},
    },
};
use serde_json::json;
use std::sync::Arc;

fn gym(wind: Vec3, gusts: f32, sway: f32) -> Run {
    let mut run = Run::new("gym");
    let range = run.script::<RangeTrigger>();
    (*range.wind, *range.gusts, *range.sway) = (wind, gusts, sway);
    run
}

fn last_spot(run: &mut Run) -> Vec2 {
    run.script::<Spotter>().group.last().unwrap().spot.unwrap().into()
}

#[test]
fn one_wind_moves_the_flags_the_sound_and_the_gauge_and_only_where_there_is_some() {
    let mut run = Run::new("valley");
    let gain = |run: &Run| run.graph().try_get_of_type::<Sound>(run.node("wind")).unwrap().gain();
    let streaming = |run: &Run| {
        find::all::<Flag>(run.graph())
            .map(|(node, _)| run.graph()[node].side_vector().normalize())
            .collect::<Vec<_>>()
    };
    for slot in ["slot_1", "slot_2"] {
        run.play(json!([{"tap": slot}, {"wait": 2}]));
        assert_eq!((run.state().wind, run.shown("wind")), (Vec3::zeros(), None));
        assert!(streaming(&run).iter().all(|cloth| cloth.y < -0.85));
    }
    let calm = gain(&run);
    run.tap("slot_4");
    let mut speeds = Vec::new();
    for _ in 0..8 {
        run.wait(2.0);
        let wind = run.state().wind;
        let gauge: f32 = run.shown("wind").unwrap().strip_suffix(" m/s").unwrap().parse().unwrap();
        assert_near(gauge, wind.norm(), 0.1);
        assert!(
            streaming(&run).iter().all(|cloth| cloth.normalize().angle(&wind) < 0.65)
                && gain(&run) > calm * 1.4
        );
        speeds.push(gauge);
    }
    assert_eq!(run.state().range.unwrap(), "long");
    assert!(speeds.iter().any(|speed| (speed - speeds[0]).abs() > 0.8), "{speeds:?}");
}

#[test]
fn aim_is_true_to_a_millimetre_through_gusts_sway_and_a_clicked_sight() {
    for keeps_still in [false, true] {
        let mut run = gym(Vec3::x() * 5.0, 4.0, 0.5);
        Arc::make_mut(&mut run.0.words).settings.bob_and_sway = !keeps_still;
        run.play(json!([{"press": "sight_up"}, {"wait": 1}, {"release": "sight_up"}, {"tap": "sight_left"}]));
        for _ in 0..5 {
            let hit = run.shoot("board", [0.1, -0.2]);
            assert!(
                (hit.position.xy() - Vec2::new(-0.1, 1.3)).norm() < 0.001,
                "{:?}",
                hit.position
            );
        }
    }
}

#[test]
fn nothing_hidden_moves_a_bolt_and_a_click_moves_it_a_centimetre_in_ten_metres() {
    let mut run = gym(Vec3::zeros(), 0.0, 0.0);
    let first = run.shoot("board", [0.0; 2]).position;
    run.draw(2.0);
    assert_eq!(run.fire().position, first);
    for action in ["sight_up", "sight_up", "sight_right", "sight_down", "sight_right"] {
        run.tap(action);
    }
    run.draw(2.0);
    assert!((run.fire().position - first - Vec3::new(-0.06, 0.03, 0.0)).norm() < 0.001);
    assert_eq!(run.shown("sight").unwrap(), "+2 across, +1 up");
}

#[test]
fn a_bolt_leaves_where_the_swaying_view_points_and_a_held_breath_steadies_it_for_a_while() {
    let mut run = gym(Vec3::zeros(), 0.0, 0.3);
    let wander = |run: &mut Run, seconds: f32| {
        let looks = (0..(seconds * 10.0) as u32)
            .map(|_| Vec2::from((run.wait(0.1), run.state().look).1).norm());
        looks.fold(0.0, f32::max)
    };
    assert_eq!(wander(&mut run, 1.0), 0.0);
    run.draw(2.0);
    let free = wander(&mut run, 3.0);
    assert!(run.play(json!([{"press": "steady"}, {"wait": 1}])).contains(&GameEvent::Steady));
    let held = wander(&mut run, 2.9);
    assert!(run.wait(0.3).contains(&GameEvent::Winded));
    let winded = wander(&mut run, 2.2);
    assert!(free > 0.2 && held < free / 6.0 && winded > free, "{free} {held} {winded}");

    let [yaw, _] = run.state().look;
    let hit = run.fire();
    assert_near(View::along(hit.position).yaw, yaw, 0.001);
}

#[test]
fn a_miss_is_explained_with_where_it_passed_and_the_wind_at_release() {
    let mut run = gym(Vec3::x() * -4.0, 0.0, 0.0);
    assert_eq!(run.shoot("board", [0.8, 0.25]).target, None);
    run.wait(0.1);
    assert_eq!(
        run.shown("account").unwrap(),
        "Miss · 80 cm right, 25 cm high\nWind then: 4.0 m/s from the left"
    );
    // This one is in the ground well short of the board.
    assert!(run.shoot("board", [0.0, -2.5]).position.z < 27.0);
    assert!((last_spot(&mut run) - Vec2::new(0.0, -2.5)).norm() < 0.005);
    run.wait(9.0);
    assert_eq!(run.shown("account"), None);
}
