//! How starting, stopping and jumping feel, in the gym.

use crate::run::{Run, assert_near};
use game::{
    event::GameEvent,
    rules::{TICK, Vec3, draw::Refusal, intent::Action},
};
use serde_json::json;

/// Seconds until the velocity passes the test.
fn until(run: &mut Run, test: impl Fn(Vec3) -> bool) -> f32 {
    (1..120).find(|_| (run.wait(TICK), test(run.state().velocity)).1).unwrap() as f32 * TICK
}

/// The height and the time in the air, with jump held for so long.
fn jump(run: &mut Run, held: f32) -> (f32, f32) {
    run.play(json!([{"place": [0, 0, 0]}, {"press": "jump"}]));
    let mut heights = Vec::new();
    while heights.is_empty() || !run.state().grounded {
        run.wait(TICK);
        heights.push(run.state().position.y);
        if heights.len() as f32 * TICK >= held {
            run.play(json!([{"release": "jump"}]));
        }
    }
    run.play(json!([{"release": "jump"}]));
    (heights.iter().copied().fold(0.0, f32::max), heights.len() as f32 * TICK)
}

#[test]
fn starting_stopping_and_turning_back_are_quick() {
    let mut run = Run::new("gym");
    run.play(json!([{"move": [0, 1]}]));
    assert!(until(&mut run, |velocity| velocity.z >= 0.9 * 4.5) <= 0.15);
    run.play(json!([{"wait": 1}, {"move": [0, -1]}]));
    assert!(until(&mut run, |velocity| velocity.z <= 0.0) <= 0.08);
    run.play(json!([{"wait": 1}, {"move": [0, 0]}]));
    assert!(until(&mut run, |velocity| velocity.norm() < 0.001) <= 0.15);
}

#[test]
fn the_extra_acceleration_grows_with_how_far_the_stick_opposes_the_motion() {
    let mut run = Run::new("gym");
    let half = 0.5f32.sqrt();
    for (stick, acceleration) in
        [([1.0, 0.0], 40.0), ([half, -half], 40.0 + 40.0 * half), ([0.0, -1.0], 80.0)]
    {
        run.play(json!([{"move": [0, 1]}, {"wait": 0.5}, {"move": stick}, {"wait": TICK}]));
        assert_near((run.state().velocity - Vec3::z() * 4.5).norm() / TICK, acceleration, 0.1);
    }
}

#[test]
fn half_a_stick_gives_half_the_speed() {
    let mut run = Run::new("gym");
    run.play(json!([{"move": [0, 0.5]}, {"wait": 0.5}]));
    assert_near(run.state().velocity.z, 2.25, 0.01);
}

#[test]
fn a_jump_is_weighty_and_letting_go_cuts_it() {
    let mut run = Run::new("gym");
    let [(full, air_time), (cut, _), (tapped, _)] =
        [1.0, 0.15, 0.0].map(|held| jump(&mut run, held));
    assert!((1.1..=1.3).contains(&full) && air_time <= 0.75, "{full} m, {air_time} s");
    assert!(0.3 < tapped && tapped <= 0.6 * full && tapped < cut && cut < full, "{tapped} {cut}");
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_past_a_ledge_and_not_twice() {
    let mut run = Run::new("gym");
    for (late, jumps) in [(0.1, true), (0.15, false)] {
        run.play(json!([{"place": [23, 1, 0]}, {"look": [90, 0]}, {"move": [0, 1]}]));
        while run.state().grounded {
            run.wait(TICK);
        }
        run.wait(late);
        assert_eq!(run.tap("jump") == [GameEvent::Jump], jumps, "{late}");
        assert!(!run.tap("jump").contains(&GameEvent::Jump));
        run.wait(2.0);
    }
}

#[test]
fn a_jump_pressed_just_before_landing_happens_on_landing_and_an_earlier_one_is_refused() {
    let mut run = Run::new("gym");
    run.place(Vec3::y() * 2.0);
    let fall = (1..).find(|_| run.wait(TICK).contains(&GameEvent::Land)).unwrap() as f32 * TICK;
    let refusal = GameEvent::Refused { action: Action::Jump, reason: Refusal::InTheAir };
    for (early, expected) in [
        (0.1, vec![GameEvent::Land, GameEvent::Jump, GameEvent::Land]),
        (0.2, vec![refusal, GameEvent::Land]),
    ] {
        assert_eq!(run.play(json!([{"place": [0, 2, 0]}, {"wait": fall - early - TICK}, {"tap": "jump"}, {"wait": 2}])), expected);
    }
}

#[test]
fn in_the_air_steering_is_weaker_and_the_crossbow_works() {
    let mut run = Run::new("gym");
    run.play(json!([{"press": "jump"}, {"wait": 0.1}, {"move": [0, 1]}, {"wait": TICK}]));
    assert!((0.3..=0.6).contains(&(run.state().velocity.z / TICK / 40.0)));
    run.draw(0.2);
    assert!(matches!(run.tap("fire")[..], [GameEvent::Shot { .. }]) && !run.state().grounded);
}

#[test]
fn a_ledge_holds_and_neither_a_step_nor_a_wall_snags() {
    let mut run = Run::new("gym");
    run.play(json!([{"place": [24.1, 1, 0]}, {"wait": 3}]));
    assert!((run.state().position - Vec3::new(24.1, 1.0, 0.0)).norm() < 0.001);

    run.play(json!([{"place": [80, 0, 2]}, {"move": [0, 1]}, {"wait": 0.2}]));
    let paces: Vec<_> = (0..120).map(|_| (run.wait(TICK), run.state()).1).collect();
    assert!(
        paces.iter().all(|state| state.velocity.z > 4.4)
            && paces.iter().any(|state| state.position.y > 0.15)
    );

    run.play(json!([{"place": [-19.6, 0, -1.9]}, {"look": [-45, 0]}, {"wait": 0.8}]));
    assert_near(run.state().velocity.z, 4.5 * 0.5f32.sqrt(), 0.2);
}

#[test]
fn the_lookouts_trail_can_be_jumped_from_stump_to_stump() {
    let mut run = Run::new("valley");
    run.play(json!([{"place": [-46.6, 22.05, -88]}, {"wait": 0.2}]));
    for number in 1..=6 {
        let stump = &run.graph()[run.node(&format!("stump-{number}"))];
        let (middle, top) = (
            stump.global_position(),
            stump.global_position().y + 0.45 * stump.local_transform().scale().y,
        );
        for tick in 0..90 {
            let to_go = (middle - run.state().position).xz();
            let yaw = to_go.x.atan2(to_go.y).to_degrees();
            let jump = if tick < 5 { "release" } else { "press" };
            run.play(json!([{"look": [yaw, 0]}, {"move": [0, to_go.norm().min(1.0)]}, {jump: "jump"}, {"wait": TICK}]));
        }
        let state = run.state();
        assert!(
            state.grounded
                && state.position.y > top - 0.3
                && (state.position - middle).xz().norm() < 0.5,
            "stump {number}: {:?}, top {top}",
            state.position
        );
    }
}
