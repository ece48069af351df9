use crate::run::{Run, assert_near};
use game::{
    rules::Vec3,
    support::{heights::Heights, ray},
};
use serde_json::json;

pub fn on_ground(run: &Run, point: Vec3) -> Vec3 {
    Vec3::new(point.x, Heights::of_all(run.graph())[0].at(point).unwrap(), point.z)
}

/// Walks along +Z at an obstacle, and gives the nearest that the feet came to it.
pub fn nearest_approach(run: &mut Run, obstacle: Vec3, from: f32) -> f32 {
    run.place(on_ground(run, obstacle - Vec3::z() * from));
    run.play(json!([{"look": [0, 0]}, {"move": [0, 1]}]));
    (0..120)
        .map(|_| (run.wait(0.02), (run.state().position - obstacle).xz().norm()).1)
        .fold(f32::MAX, f32::min)
}

#[test]
fn walking_follows_the_view_and_a_diagonal_is_no_faster() {
    let mut run = Run::new("gym");
    for (yaw, stick, heading) in [
        (0, [0, 1], Vec3::z()),
        (90, [0, 1], Vec3::x()),
        (0, [1, 0], -Vec3::x()),
        (0, [-1, -1], Vec3::new(1.0, 0.0, -1.0).normalize()),
    ] {
        run.play(json!([{"place": [0, 0, 0]}, {"look": [yaw, 40]}, {"move": stick}, {"wait": 1}]));
        assert!((run.state().velocity - heading * 4.5).norm() < 0.01, "{:?}", run.state().velocity);
    }
}

#[test]
fn a_jump_clears_the_ledge_and_not_the_wall() {
    let mut run = Run::new("gym");
    run.play(json!([{"place": [18, 0, 0]}, {"look": [90, 0]}, {"move": [0, 1]}, {"wait": 1}]));
    assert_near(run.state().position.x, 19.65, 0.02);
    run.play(json!([{"press": "jump"}, {"wait": 0.8}, {"release": "jump"}]));
    assert!(
        run.state().grounded && (run.state().position.y - 1.0).abs() < 0.01,
        "{:?}",
        run.state()
    );

    run.play(json!([{"place": [-18, 0, 0]}, {"look": [-90, 0]}, {"wait": 1}, {"press": "jump"}, {"wait": 2}]));
    assert!(
        (run.state().position - Vec3::new(-19.65, 0.0, 0.0)).norm() < 0.02,
        "{:?}",
        run.state()
    );
}

#[test]
fn slopes_are_climbed_and_stood_on_up_to_the_limit() {
    let mut run = Run::new("gym");
    for (x, climbs) in [(50, true), (60, true), (70, false)] {
        run.play(json!([{"place": [x, 0, 3]}, {"move": [0, 1]}, {"wait": 1.5}, {"tap": "jump"}, {"wait": 0.5}, {"move": [0, 0]}, {"wait": 2}]));
        let rest = run.state().position;
        assert_eq!(rest.y > 1.5, climbs, "{rest:?}");
        run.wait(5.0);
        assert!((run.state().position - rest).norm() < 0.001);
    }
}

#[test]
fn targets_and_props_stop_the_player() {
    let mut run = Run::new("valley");
    for name in ["large-1", "small-2", "tent", "barrel"] {
        let obstacle = run.graph()[run.node(name)].global_position();
        assert!(nearest_approach(&mut run, obstacle, 4.0) > 0.25, "{name}");
    }
}

#[test]
fn no_run_or_jump_leaves_the_valley_or_sinks_into_it() {
    let mut run = Run::new("valley");
    for yaw in (0..360).step_by(45) {
        let heading = game::rules::view::View { yaw: yaw as f32, pitch: 0.0 }.direction();
        run.place(on_ground(&run, heading * 108.0));
        run.play(json!([{"look": [yaw, 0]}, {"move": [0, 1]}]));
        for _ in 0..30 {
            run.play(json!([{"press": "jump"}, {"wait": 0.5}, {"release": "jump"}]));
            let feet = run.state().position;
            assert!(
                feet.xz().abs().max() <= 116.1 && feet.y > on_ground(&run, feet).y - 0.3,
                "{feet:?}"
            );
        }
    }
}

#[test]
fn the_gyms_edge_holds_and_a_fall_returns_to_the_start() {
    let mut run = Run::new("gym");
    run.play(json!([{"place": [-95, 0, -95]}, {"look": [225, 0]}, {"move": [0, 1]}, {"wait": 5}]));
    assert!((run.state().position - Vec3::new(-99.5, 0.0, -99.5)).norm() < 0.01);
    run.play(json!([{"move": [0, 0]}, {"place": [5, -10, 5]}, {"wait": 5}]));
    assert!(run.state().position.norm() < 0.01);
}

#[test]
fn the_heights_that_tools_read_are_the_ground_that_physics_has() {
    let run = Run::new("valley");
    let ground = run.node("ground");
    for step in 0..500 {
        let point = on_ground(
            &run,
            Vec3::new((step as f32 * 1.7).sin(), 0.0, (step as f32 * 0.61).cos()) * 127.0,
        );
        let felt = ray::cast(run.graph(), point + Vec3::y(), point - Vec3::y(), |collider| {
            collider.parent() == ground
        });
        assert_near(felt.unwrap().point.y, point.y, 0.001);
    }
}

#[test]
fn an_upright_ray_finds_the_ground_on_and_beside_every_line_of_its_grid() {
    let run = Run::new("valley");
    for (line, beside) in
        (-100..100).flat_map(|line| [-2e-7, 0.0, 2e-7, 1e-5].map(|beside| (line as f32, beside)))
    {
        for point in [
            Vec3::new(line + beside, 0.0, -66.2),
            Vec3::new(beside, 0.0, line),
            Vec3::new(3.3, 0.0, line + beside),
        ] {
            let point = on_ground(&run, point);
            assert!(
                ray::cast(run.graph(), point + Vec3::y(), point - Vec3::y(), |_| true).is_some(),
                "{point:?}"
            );
        }
    }
}
