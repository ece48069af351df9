use crate::run::{Run, assert_near};
use game::{
    rules::Vec2,
    scenery::light::Passes,
    scripts::{archer::crossbow::Crossbow, targets::rope::Rope},
};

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
    let mut run = Run::new("gym");
    for size in [[1280.0, 720.0], [391.0, 664.0], [3840.0, 2160.0]].map(Vec2::from) {
        run.0.screen_size = Some(size);
        run.wait(0.1);
        assert!((run.widget("dot").screen_bounds().center() - size / 2.0).norm() < 0.01, "{size}");
    }
    // From its middle outwards: red, then a light edge and a dark one.
    let dot = image::open(crate::run::data().root().join("data/textures/ui/dot.png"))
        .unwrap()
        .into_rgba8();
    let [red, light, dark] = [16, 25, 29].map(|x| dot[(x, 16)].0);
    assert!(
        red[0] > 200
            && red[1] < 60
            && red[2] < 60
            && light[1] > 200
            && dark[0] < 40
            && dark[3] > 200
    );
}

#[test]
fn a_script_error_fails_the_simulation_and_names_the_node() {
    let mut run = Run::new("gym");
    *run.script::<Crossbow>().state_machine = run.node("wall");
    let error = run.0.tick().unwrap_err().kind.to_string();
    assert!(error.starts_with("the Crossbow script on \"crossbow\" failed"), "{error}");
}

#[test]
fn so_does_an_error_in_a_script_that_is_added_during_play() {
    let mut run = Run::new("gym");
    run.wait(0.1);
    let wall = run.node("wall");
    run.graph_mut()[wall].add_script(Rope::default());
    let error = (0..3).find_map(|_| run.0.tick().err()).unwrap().kind.to_string();
    assert!(error.starts_with("the Rope script on \"wall\" failed"), "{error}");
}

#[test]
fn shipped_levels_are_lit_in_one_pass_under_every_sky() {
    for level in ["valley", "quarry", "gym"] {
        let mut run = Run::new(level);
        for _ in 0..4 {
            run.tap("next_sky");
            run.wait(4.0);
            assert_eq!(Passes::for_all(&run.0.engine.scenes), Passes::Joined, "{level}");
        }
    }
}
