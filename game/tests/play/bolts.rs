use crate::run::{Run, assert_near};
use fyrox::{
    core::{
        algebra::UnitQuaternion,
        math::curve::{CurveKey, CurveKeyKind},
        pool::Handle,
    },
    generic_animation::track::TrackBinding,
    scene::{animation::prelude::*, base::BaseBuilder, node::Node},
};
use game::{
    event::GameEvent,
    rules::Vec3,
    scripts::{archer::arrow_pool::BoltState, world::range_trigger::RangeTrigger},
};
use serde_json::json;

/// Gives a node a looping track through `keys`, as the animation editor would.
fn animate(run: &mut Run, node: Handle<Node>, mut track: Track, keys: &[(f32, Vec3)]) {
    for (axis, curve) in track.data_container_mut().curves_mut().iter_mut().enumerate() {
        keys.iter().for_each(|(time, value)| {
            curve.add_key(CurveKey::new(*time, value[axis], CurveKeyKind::Linear))
        });
    }
    let mut animation = Animation::default();
    animation.add_track_with_binding(TrackBinding::new(node), track);
    animation.fit_length_to_content();
    let mut animations = AnimationContainer::new();
    animations.add(animation);
    AnimationPlayerBuilder::new(BaseBuilder::new())
        .with_animations(animations)
        .build(run.graph_mut());
}

fn hits_on_the_board_from_a_hundred_distances(run: &mut Run) -> u32 {
    for step in 0..100 {
        run.place(Vec3::z() * step as f32 * 0.02);
        run.tap("refill");
        run.shoot("board", [0.0, 0.0]);
    }
    run.state().score
}

#[test]
fn no_bolt_passes_through_a_thin_board() {
    assert_eq!(hits_on_the_board_from_a_hundred_distances(&mut Run::new("gym")), 100);
}

#[test]
fn no_bolt_passes_through_a_thin_board_that_comes_to_meet_it() {
    let mut run = Run::new("gym");
    let (board, near, far) =
        (run.node("board"), Vec3::new(-2.0, 1.5, 22.0), Vec3::new(2.0, 2.5, 32.0));
    animate(&mut run, board, Track::new_position(), &[(0.0, far), (0.9, near), (1.8, far)]);
    assert_eq!(hits_on_the_board_from_a_hundred_distances(&mut run), 100);
}

#[test]
fn a_bolt_keeps_its_shape_and_angle_in_a_scaled_turning_target() {
    let mut run = Run::new("gym");
    let board = run.node("board");
    run.graph_mut()[board].set_scale_xyz(2.0, 1.0, 0.1);
    animate(
        &mut run,
        board,
        Track::new_rotation(),
        &[(0.0, Vec3::y() * -0.9), (10.0, Vec3::y() * 0.9)],
    );
    let hit = run.shoot("board", [0.2, 0.1]);
    assert_eq!(hit.points, 1);
    assert!(run.state().bolts[0].direction.angle(&hit.velocity) < 0.005);

    let on_board = |run: &Run| {
        let (bolt, turn) =
            (&run.graph()[hit.bolt_node], run.graph().global_rotation(board).inverse());
        let axes = [bolt.side_vector(), bolt.up_vector(), bolt.look_vector()];
        assert!(axes.iter().all(|axis| (axis.norm() - 1.0).abs() < 1e-4), "{axes:?}");
        (
            turn * (bolt.global_position() - run.graph()[board].global_position()),
            turn * bolt.look_vector(),
        )
    };
    let (at_first, heading) = (on_board(&run), run.state().bolts[0].direction);
    run.wait(5.0);
    assert!(
        (on_board(&run).0 - at_first.0).norm() < 0.001
            && on_board(&run).1.angle(&at_first.1) < 0.002
    );
    assert_near(
        UnitQuaternion::rotation_between(&heading, &run.state().bolts[0].direction)
            .unwrap()
            .angle(),
        0.9,
        0.02,
    );
}

#[test]
fn a_bolt_points_along_its_path_and_sticks_as_it_struck() {
    let mut run = Run::new("gym");
    run.draw(0.2);
    run.play(json!([{"look": [20, 45]}, {"tap": "fire"}, {"wait": 0.3}]));
    let mut landed = None;
    while landed.is_none() {
        let before = run.state().bolts[0].clone();
        landed = run
            .wait(0.02)
            .into_iter()
            .find_map(|event| if let GameEvent::Hit(hit) = event { Some(hit) } else { None });
        let after = &run.state().bolts[0];
        assert!((after.position - before.position).angle(&after.direction) < 0.02);
    }
    run.wait(1.0);
    let (hit, bolt) = (landed.unwrap(), &run.state().bolts[0]);
    assert_eq!((bolt.state, hit.target), (BoltState::Stuck, None));
    assert!((bolt.position - hit.position).norm() < 1e-4 && hit.position.y.abs() < 1e-3);
    assert!(bolt.direction.y < -0.7);
}

#[test]
fn the_pool_makes_no_node_and_reuses_its_oldest_bolt() {
    let mut run = Run::new("gym");
    let nodes = run.state().nodes;
    let mut landings = Vec::new();
    for shot in 0..40 {
        run.play(json!([{"tap": "refill"}, {"look": [shot * 9, -20]}, {"tap": "draw"}]));
        let hit = run.fire();
        assert_eq!((hit.bolt, run.state().nodes), (shot % 32, nodes));
        landings.push(hit);
    }
    for hit in &landings[8..] {
        let bolt = &run.graph()[hit.bolt_node];
        assert!(bolt.global_visibility() && (bolt.global_position() - hit.position).norm() < 1e-4);
    }
}

#[test]
fn a_bolt_that_leaves_the_world_returns_to_the_pool() {
    let mut run = Run::new("gym");
    run.draw(2.0);
    let events = run.play(json!([{"look": [0, 40]}, {"tap": "fire"}, {"wait": 31}]));
    assert!(matches!(events[..], [GameEvent::Shot { .. }]), "{events:?}");
    assert_eq!(run.state().bolts, []);
}

#[test]
fn a_ranges_wind_carries_the_bolt_and_aim_allows_for_it() {
    let mut run = Run::new("gym");
    *run.script::<RangeTrigger>().wind = Vec3::x() * -4.0;
    run.place(Vec3::z() * -20.0);
    assert!((run.shoot("board", [0.0, 0.0]).position - Vec3::new(0.0, 1.5, 30.0)).norm() < 0.001);
    run.draw(2.0);
    run.play(json!([{"look": [0, run.state().look[1]]}]));
    assert_near(run.fire().position.x, -0.25, 0.01);
}
