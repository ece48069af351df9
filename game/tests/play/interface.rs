//! What the menus and the HUD say, and how fingers work them.

use crate::{
    console::Console,
    layout::opacity,
    rounds::{play_to_the_results, win},
    run::{Run, data},
};
use fyrox::{
    asset::Resource,
    core::futures::executor::block_on,
    event::{TouchPhase, WindowEvent},
    gui::{UserInterface, message::KeyCode},
};
use game::{
    app::live_targets,
    input::Signal,
    rules::{Vec2, Vec3},
    scripts::hud::{round_hud::RoundHud, score_hud::ScoreHud},
    settings::{Control, Device, Ranged},
    storage::pictures,
    ui::menu::Figure,
};
use serde_json::json;
use std::fs;

fn phone(mut console: Console, size: [f32; 2]) -> Console {
    console.size = size.into();
    console.game.interface.expect_device(Device::Touch);
    console.wait(0.3);
    console
}

fn touch(console: &mut Console, from: Vec2, to: Vec2, seconds: f32) {
    console.touch(1, TouchPhase::Started, from);
    console.touch(1, TouchPhase::Moved, to);
    console.wait(seconds);
    console.touch(1, TouchPhase::Ended, to);
    console.wait(0.05);
}

fn old_replay() -> std::path::PathBuf {
    data().root().join("game/tests/fixtures/version-1.replay")
}

#[test]
fn every_shipped_challenge_and_listed_level_has_a_picture_of_its_own_and_the_gym_is_not_listed() {
    let (mut console, mut seen) = (Console::at_title(), std::collections::HashSet::new());
    for (screen, cell, count) in [("levels", "level-", 2), ("challenges", "challenge-", 16)] {
        console.choose(screen);
        let cells = console.game.interface.board().page.cells.clone();
        let cards: Vec<_> = cells.iter().filter(|each| each.name.starts_with(cell)).collect();
        assert_eq!(cards.len(), count);
        for card in cards {
            let Figure::Picture(file) = &card.figures[0].1 else { panic!("{card:?}") };
            assert!(
                pictures::read(file).is_some() && seen.insert(fs::read(file).unwrap()),
                "{file:?}"
            );
        }
        console.choose("back");
    }
}

#[test]
fn a_round_of_nothing_is_no_best_and_its_card_has_every_row_and_no_path() {
    let mut console = Console::at_title();
    console.choose_each(["challenges", "challenge-1", "start"]);
    console.wait(66.0);
    assert_eq!(
        ["verdict", "remark", "next"].map(|name| console.text(name)),
        ["No medal", "0 points", "400 more for Bronze"]
    );
    assert!(
        console.text("advice").starts_with("You shot no bolts")
            && !console.text("note").contains('/')
    );
    console.choose("scores");
    let rows = (1..=6).map(|row| console.text(&format!("cell:row-{row}/label")));
    assert!(rows.eq((0..6).map(|row| format!("{}–{} s", row * 10, row * 10 + 10))));
    assert_eq!(console.text("cell:row-6/side-1"), "No bolts");
}

#[test]
fn a_round_that_someone_sent_is_not_called_yours() {
    let mut console = Console::at_title();
    console.window(WindowEvent::DroppedFile(old_replay()));
    console.wait(0.3);
    console.choose("back");
    assert!(console.text("outcome") == "Wren won 6 : 0" && console.widget("advice").is_none());
    assert_eq!(console.text("next"), "Played under earlier rules.");
    console.choose("scores");
    assert_eq!([console.text("name-1"), console.text("name-2")], ["Guest · 0", "Wren · 6"]);
}

#[test]
fn replays_are_listed_watched_saved_opened_and_deleted() {
    let (mut console, downloads) = (Console::at_title(), tempfile::tempdir().unwrap());
    console.game.account.downloads = downloads.path().into();
    win(&mut console, 2);
    console.choose("retry");
    play_to_the_results(&mut console, Device::Keyboard);
    let folder = console.profile.path().join("replays");
    fs::write(folder.join("torn.replay"), "{").unwrap();
    console.choose_each(["challenges", "replays"]);
    let today = chrono::Local::now().format("%Y-").to_string();
    assert!(console.text("cell:replay-1/value").starts_with(&today));
    assert_eq!(console.text("cell:replay-1/score"), "90");
    let marked = [1, 2].map(|row| console.widget(&format!("cell:replay-{row}/mark")).is_some());
    assert_eq!(marked, [false, true], "of equals, the first is the best");
    assert_eq!(console.text("cell:replay-3/value"), "Cannot be read");

    console.choose_each(["replay-2", "save"]);
    let name = "0001-wren.replay";
    assert_eq!(
        fs::read(downloads.path().join(name)).unwrap(),
        fs::read(folder.join(name)).unwrap()
    );
    assert!(
        console.text("note").starts_with("Saved as")
            && console.widget("cell:notice/mark").is_none()
    );
    console.choose_each(["replay-2", "delete"]);
    assert!(console.text("question").contains("your best"));
    console.choose_each(["no", "back"]);
    assert!(folder.join(name).exists());
    console.choose_each(["replay-2", "delete", "yes"]);
    assert!(!folder.join(name).exists() && console.records().rounds.len() == 2);
    assert_eq!(
        (console.page(), console.text("cell:replay-2/label").as_str()),
        ("replays", "torn.replay")
    );

    console.choose_each(["open", "replay-1"]);
    console.wait(0.5);
    assert!(console.state().replay.is_some());
    console.choose_each(["back", "back", "back", "replay-1", "watch"]);
    assert_eq!(
        console.game.account.career.card.replay.as_ref().unwrap().id,
        console.records().rounds[1].id
    );
}

#[test]
fn a_long_list_is_leafed_through_by_keys_wheel_and_swipe_in_either_direction() {
    let mut console = phone(Console::at_title(), [390.0, 664.0]);
    let folder = console.profile.path().join("replays");
    fs::create_dir(&folder).unwrap();
    (1..=200)
        .for_each(|number| fs::write(folder.join(format!("{number:03}.replay")), "{").unwrap());
    console.tap("cell:replays");
    let middle = console.size / 2.0;
    touch(&mut console, middle, middle + Vec2::x() * 90.0, 0.05);
    let (page, pages) =
        console.text("page").split_once('/').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    assert_eq!((&page, console.text("cell:replay-200/label").as_str()), (&pages, "001.replay"));
    console.signal(Signal::Wheel(1.0));
    console.wait(0.1);
    assert!(console.text("page").starts_with("1/"));
    (0..99).for_each(|_| console.key(KeyCode::ArrowDown, None));
    assert_eq!(console.text(&format!("cell:{}/label", console.focus())), "101.replay");
}

#[test]
fn a_near_miss_of_an_arrow_takes_that_arrow_and_a_tap_on_the_words_changes_nothing() {
    let mut console = phone(Console::at_title(), [390.0, 664.0]);
    console.tap("cell:settings");
    let less = console.widget("cell:row-3/less").unwrap().screen_bounds();
    for x in [less.x() - 10.0, less.x() + less.w() + 10.0, 30.0] {
        let at = Vec2::new(x, less.center().y);
        touch(&mut console, at, at, 0.05);
    }
    assert_eq!(console.saved().touch_sensitivity, Ranged(0.15));
}

#[test]
fn a_double_tap_on_menu_pauses_once() {
    for size in [[390.0, 664.0], [802.0, 293.0], [1080.0, 740.0]] {
        let mut console = phone(Console::playing("gym"), size);
        let menu = console.middle("do:pause");
        touch(&mut console, menu, menu, 0.1);
        touch(&mut console, menu.add_scalar(6.0), menu.add_scalar(6.0), 0.3);
        assert_eq!(console.page(), "pause", "{size:?}");
    }
}

#[test]
fn one_thumb_draws_aims_and_fires_and_a_brush_or_a_cancelled_touch_does_not() {
    let mut console = phone(Console::playing("valley"), [390.0, 664.0]);
    console.tap("do:slots");
    console.tap("cell:slot-1");
    let draw = console.middle("do:draw");
    touch(&mut console, draw, draw, 0.05);
    console.touch(1, TouchPhase::Started, draw);
    console.wait(1.0);
    console.touch(1, TouchPhase::Cancelled, draw);
    console.wait(0.1);
    assert!(console.events("shot").is_empty() && console.widget("do:fire").is_none());
    touch(&mut console, draw, draw - Vec2::new(10.0, 4.0), 1.2);
    console.wait(1.0);
    assert_eq!((console.events("shot").len(), console.state().score), (1, 2));
}

#[test]
fn each_button_that_a_text_names_is_on_the_screen_and_the_scope_leaves_room_to_drag() {
    let mut console = phone(Console::playing("valley"), [802.0, 293.0]);
    console.tap("do:slots");
    console.tap("cell:slot-4");
    let draw = console.middle("do:draw");
    (0..=console.state().quiver).for_each(|_| touch(&mut console, draw, draw, 0.4));
    assert!(console.text("message").contains("[Refill]"));
    console.tap("do:refill");
    assert!(console.state().quiver > 0 && console.widget("do:refill").is_none());

    console.tap("do:scope");
    console.wait(0.2);
    assert_eq!(console.panels().filter(|(_, widget)| widget.name().starts_with("do:")).count(), 5);
    let before = console.state();
    touch(&mut console, Vec2::new(200.0, 150.0), Vec2::new(260.0, 150.0), 0.3);
    assert!(
        console.state().look[0] < before.look[0] - 3.0
            && console.state().position == before.position
    );
}

#[test]
fn the_hud_shows_only_what_matters() {
    let mut run = Run::new("valley");
    let shows = |run: &Run, name| run.widget(name).is_globally_visible();
    assert!(shows(&run, "slot-1") && shows(&run, "slot-9-icon"));
    for (challenge, has_wind) in [("jay", true), ("wren", false)] {
        run.begin(challenge, 1, false);
        run.shoot("own", [0.0; 2]);
        run.wait(0.1);
        let shown =
            ["wind-panel", "group", "slot-6", "slot-1", "slot-9"].map(|name| shows(&run, name));
        assert_eq!(shown, [has_wind, true, true, false, false]);
        assert_eq!(["name-1", "standing"].map(|name| run.shown(name).unwrap()), ["You", "0 : 0"]);
    }
    run.begin("harvest-fair", 1, false);
    run.wait(2.0);
    let disc = crate::bot::choice(run.graph()).unwrap();
    run.shoot(&disc, [0.0, 0.9]);
    run.wait(3.0);
    assert!(shows(&run, "account") && !shows(&run, "group"));
}

#[test]
fn a_panel_gives_way_to_a_live_target() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    let seen = |run: &Run| {
        let panel = run.widget("standing-panel");
        let live = live_targets(run.graph(), &run.0.words.frame).unwrap();
        (live[0].intersects(panel.screen_bounds()), panel.opacity().unwrap_or(1.0) < 0.2)
    };
    run.wait(0.5);
    assert_eq!(seen(&run), (false, false));
    run.play(json!([{"look": [0, -28]}, {"wait": 0.5}]));
    assert_eq!(seen(&run), (true, true));
}

#[test]
fn a_marker_for_what_is_off_screen_points_from_the_nearest_edge() {
    for size in [[390.0, 664.0], [1280.0, 800.0], [3440.0, 1440.0]] {
        let mut console = Console::at_title();
        console.size = size.into();
        console.choose_each(["challenges", "challenge-2"]);
        console.start(false);
        console.wait(0.5);
        assert!(
            console.widget("waypoint-panel").is_some() && console.widget("pointer-panel").is_none()
        );
        for (yaw, side) in [(80.0, 1.0), (-80.0, -1.0), (170.0, 1.0)] {
            console.face([yaw, 0.0]);
            console.wait(0.3);
            let (ui, marker) =
                console.panels().find(|(_, widget)| widget.name() == "pointer-panel").unwrap();
            let across = (marker.screen_bounds().center().x / size[0] - 0.5) * side;
            let arrow = console.widget("pointer-arrow").unwrap().render_transform();
            let points = arrow.transform_vector(&-Vec2::y()).x * side;
            assert!(across > 0.3 && points > 0.95 && opacity(ui, marker) == 1.0, "{size:?} {yaw}");
            assert!(console.widget("waypoint-panel").is_none());
        }
    }
}

#[test]
fn a_designers_copies_of_the_first_releases_hud_still_work() {
    let folder = data().root().join("game/tests/fixtures/screens-1");
    let data = data().with_levels_in(folder);
    let level = data.level("gym".as_ref(), "".as_ref()).unwrap();
    let mut run =
        Run(game::app::Simulation::load_into(crate::run::engine(&data), &level, &data).unwrap());
    let [hud, round]: [Resource<UserInterface>; 2] = ["own/0/hud.ui", "own/0/round.ui"]
        .map(|path| block_on(run.0.engine.resource_manager.request(path)).unwrap());
    *run.script::<ScoreHud>().layout = Some(hud);
    *run.script::<RoundHud>().layout = Some(round);
    run.0.warm_up().unwrap();
    run.place(Vec3::zeros());
    run.play(json!([{"press": "scope"}, {"tap": "sight_up"}, {"tap": "steady"}, {"wait": 0.3}]));
    run.shoot("face-60", [0.0; 2]);
    run.wait(0.1);
    assert_eq!(["score", "mark-3-label"].map(|name| run.shown(name).unwrap()), ["10", "30 m"]);
    assert!(run.shown("gain").is_some() && run.shown("sight").is_some());
}

#[test]
fn turning_a_phone_keeps_the_hud_and_shows_no_blank_close_up() {
    let mut console = phone(Console::playing("valley"), [802.0, 293.0]);
    console.tap("do:slots");
    console.tap("cell:slot-1");
    let draw = console.middle("do:draw");
    touch(&mut console, draw, draw - Vec2::new(10.0, 4.0), 2.0);
    console.wait(0.8);
    assert!(console.widget("inset").is_some());
    console.touch(1, TouchPhase::Started, draw);
    console = phone(console, [390.0, 664.0]);
    assert!(console.widget("inset").is_none() && console.text("score") == "2");
    let look = console.state().look;
    [TouchPhase::Moved, TouchPhase::Ended]
        .into_iter()
        .for_each(|phase| console.touch(1, phase, Vec2::zeros()));
    console.wait(0.1);
    assert_eq!((console.state().look, console.events("shot").len()), (look, 1));
}

#[test]
fn a_cursor_that_lies_still_on_a_button_does_not_take_the_focus() {
    let mut console = Console::at_title();
    let at = console.middle("cell:quit");
    for (at, focus) in [(at, "play"), (at, "play"), (at.add_scalar(1.0), "quit")] {
        console.signal(Signal::Cursor(at));
        console.wait(0.1);
        assert_eq!(console.focus(), focus);
    }
}

#[test]
fn keys_that_come_faster_than_ticks_follow_the_focus_onto_the_next_page() {
    let mut console = Console::at_title();
    console.choose("challenges");
    for key in [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::ArrowRight] {
        for depth in [1.0, 0.0] {
            console.signal(Signal::Button { control: Control::Key(key), depth, letter: None });
        }
    }
    console.wait(0.2);
    assert_eq!(console.focus(), "challenge-14");
}
