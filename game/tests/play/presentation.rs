use crate::run::{Run, assert_near};
use fyrox::gui::brush::Brush;
use game::{rules::Vec2, scripts::crossbow::Crossbow};

#[test]
fn the_hud_shows_score_quiver_and_power() {
    let mut run = Run::new("gym");
    assert_eq!(run.shown("power"), None);
    run.draw(1.0);
    run.wait(0.05);
    assert_eq!(run.shown("power").unwrap(), "50%");
    assert_near(
        run.widget("power-fill").actual_local_size().x * 2.0,
        run.widget("power-track").actual_local_size().x,
        1.0,
    );
    run.shoot("face-60", [0.0, 0.0]);
    run.wait(0.1);
    assert_eq!(
        ["score", "quiver", "gain"].map(|name| run.shown(name).unwrap()),
        ["10", "9", "+10  X"]
    );
    run.wait(5.0);
    assert_eq!((run.shown("gain"), run.shown("message")), (None, None));
}

#[test]
fn a_red_dot_marks_the_exact_centre() {
    let run = Run::new("gym");
    assert_eq!(run.widget("dot").screen_bounds().center(), Vec2::new(640.0, 360.0));
    assert!(
        matches!(run.widget("dot").background(), Brush::Solid(color) if color.r > 200 && color.g < 60 && color.b < 60)
    );
}

#[test]
fn a_script_error_fails_the_simulation_and_names_the_node() {
    let mut run = Run::new("gym");
    *run.script::<Crossbow>().state_machine = run.node("wall");
    let error = run.0.tick().unwrap_err().kind.to_string();
    assert!(error.starts_with("the Crossbow script on \"crossbow\" failed"), "{error}");
}
