use crate::run::{Run, assert_near};
use fyrox::{
    event::{DeviceEvent, DeviceId, ElementState, Event, MouseButton, WindowEvent},
    scene::camera::Projection,
    window::WindowId,
};
use game::{
    input::{Action, KeyboardAndMouse},
    rules::Vec3,
};
use serde_json::json;

fn motion(right: f64, down: f64) -> Event<()> {
    Event::DeviceEvent {
        device_id: DeviceId::dummy(),
        event: DeviceEvent::MouseMotion { delta: (right, down) },
    }
}

fn window(event: WindowEvent) -> Event<()> {
    Event::WindowEvent { window_id: WindowId::dummy(), event }
}

fn left_button(state: ElementState) -> Event<()> {
    window(WindowEvent::MouseInput {
        device_id: DeviceId::dummy(),
        state,
        button: MouseButton::Left,
    })
}

/// The yaw after moving the mouse right by `counts` in one second, in `frames` equal moves.
fn turn(run: &mut Run, counts: f64, frames: u32) -> f32 {
    run.play(json!([{"look": [0, 0]}]));
    let mut controls = KeyboardAndMouse::default();
    for tick in 0..60 {
        (frames * tick / 60..frames * (tick + 1) / 60)
            .for_each(|_| controls.handle(&motion(counts / f64::from(frames), 0.0)));
        run.0.intent.look = controls.take_intent().look;
        run.wait(0.02);
    }
    run.state().look[0]
}

#[test]
fn the_same_mouse_travel_turns_as_far_at_any_frame_or_report_rate() {
    let mut run = Run::new("gym");
    for frames in [1, 30, 60, 240, 960] {
        assert_near(turn(&mut run, 1000.0, frames), -80.0, 0.001);
    }
}

#[test]
fn a_click_between_two_ticks_is_not_lost_and_losing_focus_lets_go() {
    let mut controls = KeyboardAndMouse::default();
    [ElementState::Pressed, ElementState::Released]
        .into_iter()
        .for_each(|state| controls.handle(&left_button(state)));
    let intent = controls.take_intent();
    assert!(intent.pressed(Action::Draw) && !intent.held(Action::Draw));
    assert!(!controls.take_intent().pressed(Action::Draw));

    controls.handle(&left_button(ElementState::Pressed));
    assert!(controls.take_intent().held(Action::Draw));
    controls.handle(&window(WindowEvent::Focused(false)));
    assert!(!controls.take_intent().held(Action::Draw));
}

#[test]
fn pitch_stops_at_45_degrees() {
    let mut run = Run::new("gym");
    for (counts, pitch) in [(-5000.0, 45.0), (5000.0, -45.0)] {
        run.0.intent.look.y = counts;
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
    assert_near(turn(&mut run, 900.0, 60), -24.0, 0.001);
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
        assert_eq!(run.shown("mark-3-label").unwrap(), "30 m");
        let below_middle = run.widget("mark-3").screen_bounds().center().y / 360.0 - 1.0;
        let pitch = (below_middle * 30f32.to_radians().tan() / 3.0).atan().to_degrees();
        run.play(json!([{"look": [0, pitch]}]));
        // The eye is 1.65 m up, and a pixel of the scope is 1.6 cm at this distance.
        assert!((run.fire().position - Vec3::new(0.0, 1.65, 30.0)).norm() < 0.02);
        heights.push(below_middle);
    }
    assert!(heights[0] > heights[1] && heights[1] > heights[2]);
}
