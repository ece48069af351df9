use crate::run::{Run, assert_near};
use fyrox::{graph::SceneGraph, scene::particle_system::ParticleSystem};
use game::{event::GameEvent, rules::Vec3};
use serde_json::json;

const STATIC: [(&str, u32, f32); 8] = [
    ("large-1", 5, 30.0),
    ("large-2", 4, 25.0),
    ("large-3", 3, 20.0),
    ("large-4", 2, 15.0),
    ("small-1", 10, 35.0),
    ("small-2", 11, 42.0),
    ("small-3", 12, 48.0),
    ("small-4", 13, 55.0),
];

fn at(slot: &str) -> Run {
    let mut run = Run::new("valley");
    run.play(json!([{"tap": slot}, {"wait": 0.2}]));
    run
}

#[test]
fn each_static_target_scores_its_value_and_stays_as_it_was() {
    let mut run = at("slot_1");
    let before = run.state();
    let mut bearing = f32::MAX;
    for (name, points, distance) in STATIC {
        let hit = run.shoot(name, [0.0, 0.0]);
        assert_eq!((hit.target.as_deref(), hit.points), (Some(name), points));
        assert!((hit.position - before.targets[name]).norm() < 0.001, "{hit:?}");
        assert_eq!(run.state().targets[name], before.targets[name]);

        let towards = before.targets[name] - before.position;
        assert_near(towards.xz().norm(), distance, 0.5);
        assert!(towards.x.atan2(towards.z) < bearing, "{name} is right of the one before");
        bearing = towards.x.atan2(towards.z);
    }
    assert!(before.targets["small-4"].y > before.targets["small-1"].y + 2.0);
    assert_eq!(run.shoot("large-4", [0.0, 0.0]).points, 2);
    assert_eq!(run.state().score, 62);
}

#[test]
fn a_face_scores_to_its_edge_and_its_stand_does_not() {
    let mut run = at("slot_1");
    for (name, radius, points) in [("large-2", 0.6, 4), ("small-1", 0.3, 10)] {
        assert_eq!(run.shoot(name, [radius * 0.9, 0.0]).points, points);
        let miss = run.shoot(name, [radius + 0.05, 0.0]);
        assert_eq!((miss.target, miss.points), (None, 0));
    }
}

#[test]
fn the_back_of_a_target_scores_nothing() {
    let mut run = Run::new("gym");
    run.place(Vec3::new(0.0, 0.0, 40.0));
    let hit = run.shoot("board", [0.0, 0.0]);
    assert_eq!((hit.target.as_deref(), hit.points), (Some("board"), 0));
}

#[test]
fn a_ring_face_scores_by_ring_with_the_x_and_line_cutters() {
    let mut run = Run::new("gym");
    for (offset, points, x) in [
        ([0.0, 0.0], 10, true),
        ([0.025, 0.0], 10, false),
        ([0.0, 0.033], 10, false),
        ([0.0, -0.036], 9, false),
        ([-0.16, 0.0], 5, false),
        ([0.303, 0.0], 1, false),
        ([0.31, 0.0], 0, false),
    ] {
        let hit = run.shoot("face-60", offset);
        assert_eq!((hit.points, hit.x), (points, x), "{offset:?}");
        assert!(
            (hit.position - Vec3::new(5.0 - offset[0], 1.3 + offset[1], 18.0)).norm() < 0.001,
            "{hit:?}"
        );
    }
}

#[test]
fn the_moving_targets_keep_their_distance_and_pace() {
    let mut run = at("slot_2");
    let states: Vec<_> = (0..160).map(|_| (run.wait(0.1), run.state()).1).collect();
    let speeds = |name: &str| -> Vec<f32> {
        states
            .windows(2)
            .map(|pair| (pair[1].targets[name] - pair[0].targets[name]).norm() * 10.0)
            .collect()
    };
    let mean = |speeds: Vec<f32>| speeds.iter().sum::<f32>() / speeds.len() as f32;
    assert_near(mean(speeds("slow")), 2.0, 0.1);
    assert!(mean(speeds("fast")) > 4.0);
    assert!(
        speeds("fast").iter().any(|speed| *speed > 7.0)
            && speeds("fast").iter().any(|speed| *speed < 3.5)
    );
    for state in &states {
        assert_eq!(state.targets["slow"].yz(), states[0].targets["slow"].yz());
        assert!(["slow", "fast"].iter().all(|name| (20.0..=35.0).contains(&(state.targets[*name] - state.position).norm())), "{state:?}");
    }
    let heights = states.iter().map(|state| state.targets["fast"].y);
    assert!(heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min) > 4.0);
}

#[test]
fn a_moving_target_scores_bursts_falls_and_returns_to_its_track() {
    for (name, points) in [("slow", 15), ("fast", 20)] {
        let (mut run, mut untouched) = (at("slot_2"), at("slot_2"));
        let hit = run.shoot(name, [0.0, 0.0]);
        assert_eq!((hit.target.as_deref(), hit.points), (Some(name), points));
        run.wait(0.2);
        let burst = run.graph().find_component::<ParticleSystem>(run.node(name)).unwrap().1;
        assert!(burst.global_visibility() && burst.particles().len() > 30);
        run.wait(2.8);
        assert!(run.state().targets[name].y < hit.position.y - 1.0);
        assert!(run.wait(1.2).contains(&GameEvent::Up { target: name.into() }));

        untouched.wait(run.0.engine.elapsed_time() - untouched.0.engine.elapsed_time());
        assert!((run.state().targets[name] - untouched.state().targets[name]).norm() < 0.001);
        assert_eq!(run.shoot(name, [0.0, 0.0]).points, points);
    }
}

#[test]
fn a_target_that_is_down_scores_no_more() {
    let mut run = at("slot_2");
    let slow = run.node("slow");
    run.draw(2.0);
    run.graph_mut()
        .try_get_script_of_mut::<game::scripts::targets::knockdown::Knockdown>(slow)
        .unwrap()
        .down_time
        .set_value_silent(60.0);
    assert_eq!(run.shoot("slow", [0.0, 0.0]).points, 15);
    run.wait(5.0);
    // Stood on edge, so that the second bolt meets its face and not its rim.
    let face = run.graph().find_by_name(slow, "face").unwrap().0;
    let body = run.graph_mut()[face].as_rigid_body_mut();
    body.set_body_type(fyrox::scene::rigidbody::RigidBodyType::Static);
    body.local_transform_mut().set_rotation(Default::default()).set_position(Vec3::y() * 1.5);
    let again = run.shoot("slow", [0.1, 0.0]);
    assert_eq!((again.target.as_deref(), again.points, run.state().score), (Some("slow"), 0, 15));
}

#[test]
fn aim_meets_the_fast_target_within_a_millimetre_all_round_its_track() {
    let mut run = at("slot_2");
    let face = run.graph().find_by_name(run.node("fast"), "face").unwrap().0;
    for shot in 0..9 {
        run.draw(1.0 + shot as f32 / 8.0);
        let before = run.graph()[face].global_position();
        run.play(json!([{"aim": "fast", "offset": [0.2, -0.1]}]));
        let hit = run.fire();
        assert_eq!(hit.points, 20, "shot {shot} from {before:?}");
        run.wait(0.1);
        let bolt = run.graph()[hit.bolt_node].global_position();
        let on_face =
            game::support::pose::to_local(&run.graph()[face].global_transform(), bolt).unwrap();
        assert!((on_face - Vec3::new(-0.2, -0.1, 0.0)).norm() < 0.001, "shot {shot}: {on_face:?}");
        run.wait(4.1);
    }
}
