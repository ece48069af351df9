use crate::run::{Run, assert_near};
use fyrox::scene::light::directional::DirectionalLight;
use game::rules::{Vec3, view::View};
use serde_json::json;

#[test]
fn the_number_keys_travel_facing_the_right_way() {
    let mut run = Run::new("valley");
    let start = run.state();
    assert_eq!(
        (start.sky.as_deref(), start.range.as_deref(), start.grounded),
        (Some("morning"), None, true)
    );
    for (slot, range, sky, ahead) in
        [("slot_1", "static", "afternoon", "large-4"), ("slot_2", "moving", "dusk", "fast")]
    {
        run.play(json!([{"look": [170, 30]}, {"tap": slot}, {"wait": 0.5}]));
        let state = run.state();
        assert_eq!(
            (state.range.as_deref(), state.sky.as_deref(), state.grounded),
            (Some(range), Some(sky), true)
        );
        assert_near(View::along(state.targets[ahead] - state.position).yaw, state.look[0], 25.0);
        assert_eq!(state.look[1], 0.0);
    }
    run.play(json!([{"tap": "slot_5"}, {"wait": 0.5}]));
    let lookout = run.state();
    assert!(lookout.grounded && lookout.position.y > start.position.y + 10.0);
    assert_near(View::along(-lookout.position).yaw, lookout.look[0], 20.0);

    run.play(json!([{"tap": "slot_3"}, {"wait": 0.5}]));
    assert!((run.state().position - start.position).norm() < 0.01);
    assert_eq!(run.state().sky, start.sky);
}

/// Walks to each point in turn, and fails if one cannot be reached.
fn walk(run: &mut Run, route: &[(f32, f32)]) {
    for &(x, z) in route {
        let arrived = (0..100).any(|_| {
            let to_go = Vec3::new(x, 0.0, z) - run.state().position;
            run.play(
                json!([{"look": [View::along(to_go).yaw, 0]}, {"move": [0, 1]}, {"wait": 0.1}]),
            );
            to_go.xz().norm() < 0.7
        });
        assert!(arrived, "stuck at {:?} on the way to {x}, {z}", run.state().position);
    }
}

#[test]
fn the_paths_join_every_place_and_the_sky_changes_on_foot() {
    let mut run = Run::new("valley");
    walk(
        &mut run,
        &[(0.0, -62.0), (1.0, -53.0), (9.0, -45.0), (24.0, -42.0), (35.0, -38.0), (40.0, -31.0)],
    );
    assert_eq!(
        (run.state().range.unwrap(), run.state().sky.unwrap()),
        ("static".into(), "afternoon".into())
    );
    walk(
        &mut run,
        &[
            (38.0, -34.0),
            (28.0, -36.0),
            (14.0, -33.0),
            (0.0, -35.0),
            (-14.0, -33.0),
            (-28.0, -36.0),
            (-38.0, -34.0),
            (-40.0, -31.0),
        ],
    );
    assert_eq!(
        (run.state().range.unwrap(), run.state().sky.unwrap()),
        ("moving".into(), "dusk".into())
    );
    walk(&mut run, &[(-34.0, -39.0), (-22.0, -44.0), (-8.0, -46.0), (0.0, -54.0), (0.0, -62.0)]);
    assert_eq!(run.state().sky.unwrap(), "morning");
    walk(
        &mut run,
        &[
            (-10.0, -64.0),
            (-22.0, -66.0),
            (-26.0, -70.0),
            (-26.0, -76.0),
            (-22.0, -88.0),
            (-24.0, -94.0),
            (-30.0, -97.0),
            (-42.0, -96.0),
            (-44.0, -88.0),
        ],
    );
    assert!(run.state().position.y > 17.0);
}

#[test]
fn t_steps_through_the_skies_and_each_brings_its_own_light() {
    let mut run = Run::new("valley");
    let mut seen = Vec::new();
    for name in ["afternoon", "dusk", "night", "morning"] {
        run.play(json!([{"tap": "next_sky"}, {"wait": 2}]));
        assert_eq!(run.state().sky.as_deref(), Some(name));
        let picture = run
            .0
            .engine
            .resource_manager
            .resource_path(run.0.scene().skybox_ref().unwrap().top().unwrap());
        assert!(picture.unwrap().ends_with(format!("{name}/top.png")));
        let sun = run.graph()[run.node("sun")].cast::<DirectionalLight>().unwrap();
        let light = (sun.base_light_ref().color(), sun.up_vector());
        assert!(
            light.1.y > 0.0
                && seen.iter().all(|(color, direction)| *color != light.0 && *direction != light.1)
        );
        seen.push(light);
    }
    run.play(json!([{"tap": "next_sky"}, {"wait": 0.1}, {"tap": "slot_3"}, {"wait": 0.1}]));
    assert_eq!(run.state().sky.unwrap(), "morning");
}
