use crate::run::{Run, assert_near};
use fyrox::scene::camera::Projection;
use game::rules::Vec3;
use serde_json::json;

#[test]
fn pitch_stops_at_45_degrees() {
    let mut run = Run::new("gym");
    for (degrees, pitch) in [(-400.0, 45.0), (400.0, -45.0)] {
        run.0.intent.look.y = degrees;
        run.wait(0.02);
        assert_near(run.graph()[run.node("eye")].look_vector().y.asin().to_degrees(), pitch, 0.01);
    }
}

#[test]
fn the_scope_zooms_and_slows_the_look_by_as_much() {
    let mut run = Run::new("gym");
    run.play(json!([{"press": "scope"}, {"wait": 0.5}]));
    let Projection::Perspective(lens) = run.graph()[run.node("eye")].as_camera().projection_value()
    else {
        panic!()
    };
    assert_near(30f32.to_radians().tan() / (lens.fov / 2.0).tan(), 3.0, 0.001);
    run.0.intent.look.x = 72.0;
    run.wait(0.02);
    assert_near(run.state().look[0], -24.0, 0.001);
    run.play(json!([{"release": "scope"}, {"wait": 0.5}]));
    assert_eq!((run.state().zoom, run.shown("mark-1-label")), (1.0, None));
}

#[test]
fn a_target_laid_on_its_scope_mark_is_hit_at_any_power() {
    let mut run = Run::new("gym");
    run.place(Vec3::zeros());
    run.play(json!([{"press": "scope"}]));
    let mut heights = Vec::new();
    for seconds in [0.8, 1.3, 2.0] {
        run.draw(seconds);
        run.wait(0.05);
        assert_eq!(run.shown("mark-3-label").unwrap(), "– 30 m");
        let below_middle = run.widget("mark-3").screen_bounds().center().y / 360.0 - 1.0;
        let pitch = (below_middle * 30f32.to_radians().tan() / 3.0).atan().to_degrees();
        run.play(json!([{"look": [0, pitch]}]));
        // The eye is 1.65 m up, and a pixel of the scope is 1.6 cm at this distance.
        assert!((run.fire().position - Vec3::new(0.0, 1.65, 30.0)).norm() < 0.02);
        heights.push(below_middle);
    }
    assert!(heights[0] > heights[1] && heights[1] > heights[2]);
}
