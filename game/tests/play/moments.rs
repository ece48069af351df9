//! A round's beginning, climax and end, its medals, and the lessons that lead to the first.

use crate::{console::Console, rounds::play_to_the_results, run::Run};
use fyrox::{
    event::{ElementState, MouseButton},
    gui::message::KeyCode,
    scene::sound::{Sound, Status},
};
use game::{
    app::{Order, Play},
    bus::Bus,
    event::{GameEvent, Void},
    round::Round,
    rules::{Vec2, medal::Medal},
    settings::Device,
    tools::scenario,
    ui::words::Words,
};
use serde_json::json;
use std::sync::Arc;

fn medal(events: &[GameEvent]) -> Option<Medal> {
    let medal = |event: &GameEvent| {
        if let GameEvent::Round { medal, .. } = event { Some(*medal) } else { None }
    };
    events.iter().find_map(medal).expect("the round ends")
}

fn is_heard(run: &Run, name: &str) -> bool {
    let sound = run.graph()[run.node(name)].cast::<Sound>().unwrap();
    sound.status() == Status::Playing && sound.gain() > 0.5
}

/// Shoots in the middle, and waits for the rival's answer.
fn exchange(run: &mut Run, times: usize) {
    for _ in 0..times {
        run.shoot("own", [0.0; 2]);
        run.wait(1.5);
    }
}

#[test]
fn a_countdown_holds_the_clock_and_the_targets_and_a_retry_shoots_within_two_seconds() {
    let mut console = Console::at_title();
    console.choose_each(["challenges", "challenge-4", "start"]);
    let waiting = console.state().targets;
    assert_eq!([console.text("numeral"), console.text("message")], ["3", ""]);
    console.click(Vec2::zeros());
    console.mouse_button(MouseButton::Right, ElementState::Pressed);
    console.mouse_button(MouseButton::Right, ElementState::Released);
    console.wait(2.0);
    assert_eq!((console.text("numeral"), console.state().targets), ("1".into(), waiting.clone()));
    assert!(console.text("standing").starts_with("1:00") && console.events("start").is_empty());
    assert_eq!(console.events("refused")[0]["reason"], "not_started");
    console.wait(0.8);
    assert!(console.text("banner") == "Shoot!" && console.state().targets != waiting);

    console.key(KeyCode::KeyR, None);
    console.mouse_button(MouseButton::Left, ElementState::Pressed);
    console.wait(1.4);
    console.mouse_button(MouseButton::Right, ElementState::Pressed);
    console.wait(0.05);
    assert_eq!((console.events("shot").len(), console.events("count").len()), (1, 6));
}

#[test]
fn the_last_ten_seconds_are_counted_and_have_music_of_their_own() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    let music =
        |run: &Run| ["music", "round music", "climax music"].map(|name| is_heard(run, name));
    run.wait(49.0);
    assert_eq!(music(&run), [false, true, false]);
    let mut events = run.wait(5.2);
    assert_eq!((music(&run), run.shown("numeral").unwrap().as_str()), ([false, false, true], "6"));
    events.extend(run.wait(9.0));
    let counted = events.iter().filter_map(|event| {
        if let GameEvent::LastSeconds { left } = event { Some(*left) } else { None }
    });
    assert!(counted.eq((1..=10).rev()));
    assert_eq!(music(&run), [true, false, false]);
}

#[test]
fn a_match_counts_each_hit_holds_each_sets_rings_and_calls_match_point() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    for rings in ["10", "20", "30"] {
        exchange(&mut run, 1);
        assert_eq!(run.shown("score").unwrap(), rings);
    }
    run.wait(2.0);
    assert_eq!(run.shown("banner").unwrap(), "Your set");
    assert!(run.shown("banner-detail").unwrap().starts_with("30  :"));
    run.wait(10.0);
    assert!(run.shown("detail").unwrap().starts_with("10   10   10"));
    exchange(&mut run, 3);
    run.wait(3.2);
    assert_eq!(run.shown("banner").unwrap(), "Match point");
    let hit = run.shoot("rival", [0.0; 2]);
    run.wait(0.05);
    assert_eq!((hit.points, hit.void), (0, Some(Void::WrongFace)));
    assert!(run.shown("message").unwrap().contains("not yours"));
}

#[test]
fn the_camera_follows_the_deciding_bolt_unless_it_is_skipped_or_motion_is_reduced() {
    let mut run = Run::new("valley");
    for (has_motion, skips) in [(true, false), (true, true), (false, false)] {
        let mut words = Words::clone(&run.0.words);
        words.settings.bob_and_sway = has_motion;
        run.0.words = Arc::new(words);
        run.begin("wren", 1, false);
        exchange(&mut run, 8);
        assert_eq!(run.camera().name(), "eye");
        run.draw(2.0);
        let events = run.play(json!([{"aim": "own"}, {"tap": "fire"}, {"wait": 0.1}]));
        assert!(events.contains(&GameEvent::Decider));
        if skips {
            run.tap("jump");
        }
        run.wait(0.1);
        let is_away = (run.camera().global_position() - run.state().position).norm() > 5.0;
        let is_slowed = Bus::read(run.graph()).unwrap().slowing > 0.0;
        assert_eq!([is_away, is_slowed], [has_motion && !skips; 2]);
        run.wait(2.0);
        assert!(!Round::of(run.graph()).unwrap().replay.assisted);
    }
}

#[test]
fn a_match_lost_to_nil_earns_nothing_a_close_loss_bronze_and_a_poor_win_silver() {
    let mut run = Run::new("quarry");
    run.begin("eagle", 1, false);
    let events = run.play_round(|_| [0.5, 0.0]);
    assert_eq!(
        (Round::of(run.graph()).unwrap().sets.clone().unwrap(), medal(&events)),
        (vec![0, 6], None)
    );
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    let events = run.play_round(|shot| [if shot < 6 { 0.0 } else { 0.5 }, 0.0]);
    assert_eq!(
        (Round::of(run.graph()).unwrap().sets.clone().unwrap(), medal(&events)),
        (vec![4, 6], Some(Medal::Bronze))
    );
    run.begin("wren", 1, false);
    assert_eq!(
        medal(&run.play_round(|shot| [if shot < 3 { 0.5 } else { 0.0 }, 0.0])),
        Some(Medal::Silver)
    );
}

#[test]
fn gold_has_a_longer_ceremony_and_another_fanfare_than_bronze_and_either_can_be_skipped() {
    let mut run = Run::new("valley");
    let mut lengths = Vec::new();
    for (wide, name, skips) in [(0.0, "gold", false), (0.25, "bronze", false), (0.0, "gold", true)]
    {
        run.begin("knoll-walk", 1, false);
        run.play_round(|_| [wide, 0.0]);
        run.wait(1.7);
        assert_eq!(run.shown("honour").unwrap().to_lowercase(), name);
        assert!(
            is_heard(&run, name)
                && run.camera().name() == "outside camera"
                && run.shown("score").is_none()
        );
        if skips {
            run.tap("fire");
        }
        lengths.push(
            (0..)
                .find(|_| (run.wait(0.1), Round::of(run.graph()).unwrap().are_results_due()).1)
                .unwrap(),
        );
    }
    assert!(lengths[0] > 2 * lengths[1] && lengths[1] > 10 && lengths[2] == 0, "{lengths:?}");
    run.0.order(Order::FreePlay).unwrap();
    run.wait(0.05);
    assert!(
        run.camera().name() == "eye"
            && run.shown("score").is_some()
            && run.shown("honour").is_none()
    );
}

#[test]
fn four_friends_take_turns_at_one_face_each_with_their_own_number() {
    let mut run = Run::new("valley");
    run.0
        .order(Order::Play(Play { challenge: "wren".into(), friends: 3, ..Play::default() }))
        .unwrap();
    run.wait(0.1);
    assert!(!run.state().targets.contains_key("rival"));
    (0..4).for_each(|_| _ = run.shoot("own", [0.15, 0.0]));
    run.wait(0.05);
    assert_eq!(["say:hud.score", "score"].map(|name| run.shown(name).unwrap()), ["RINGS", "8"]);
    // From here on, the third is the best.
    let events = run.play_round(|shot| [if (shot + 4) / 3 % 4 == 2 { 0.0 } else { 0.15 }, 0.0]);
    let turns = events.iter().filter_map(|event| {
        if let GameEvent::Turn { archer } = event { Some(*archer) } else { None }
    });
    assert!(turns.eq([3, 4, 1, 2, 3, 4, 1, 2, 3, 4]));
    assert_eq!(
        (Round::of(run.graph()).unwrap().sets.clone().unwrap(), medal(&events)),
        (vec![0, 0, 6, 0], None)
    );
}

#[test]
fn a_ceremony_has_every_archer_in_the_picture_at_any_window_shape() {
    let mut run = Run::new("valley");
    run.0
        .order(Order::Play(Play { challenge: "wren".into(), friends: 2, ..Play::default() }))
        .unwrap();
    run.play_round(|shot| [if shot % 9 < 3 { 0.0 } else { 0.2 }, 0.0]);
    run.wait(4.0);
    for size in [[400.0, 720.0], [720.0, 720.0], [1280.0, 720.0]] {
        run.0.screen_size = Some(size.into());
        run.wait(0.1);
        let reach = 25_f32.to_radians().tan() * (size[0] / size[1]).max(1.0);
        for archer in run.state().archers {
            let seen =
                game::support::pose::to_local(&run.camera().global_transform(), archer.position)
                    .unwrap();
            assert!(seen.x.abs() + 0.3 < reach * seen.z, "{size:?} {seen:?}");
        }
    }
}

#[test]
fn the_card_says_what_each_medal_takes() {
    let mut console = Console::at_title();
    console.choose_each(["challenges", "challenge-2"]);
    assert_eq!(
        ["bronze", "silver", "gold"].map(|medal| console.text(medal)),
        ["Bronze: take a set point", "Silver: win", "Gold: win, averaging 29 a set"]
    );
    console.choose_each(["back", "challenge-3"]);
    assert_eq!(
        ["bronze", "silver", "gold"].map(|medal| console.text(medal)),
        ["Bronze: 45 points", "Silver: 76 points", "Gold: 88 points"]
    );
}

#[test]
fn the_lessons_show_drop_the_scope_and_a_part_draw_and_lead_to_a_first_challenge() {
    let mut console = Console::playing("valley");
    console.key(KeyCode::Digit1, None);
    let shoot = |console: &mut Console, seconds| {
        console.mouse_button(MouseButton::Left, ElementState::Pressed);
        console.wait(seconds);
        console.mouse_button(MouseButton::Left, ElementState::Released);
        console.wait(0.05);
        scenario::aim(console.graph(), "large-1", Vec2::zeros()).unwrap();
        console.wait(0.05);
        let shown = [console.text("lesson"), console.text("drop")];
        console.mouse_button(MouseButton::Right, ElementState::Pressed);
        console.mouse_button(MouseButton::Right, ElementState::Released);
        console.wait(1.0);
        shown
    };
    let centimetres = |text: &str| {
        let number: f32 = text.split(' ').nth(1).unwrap().parse().unwrap();
        if text.ends_with("cm") { number } else { number * 100.0 }
    };
    let [lesson, full] = shoot(&mut console, 2.0);
    assert!(lesson.starts_with("Bolts drop") && console.text("lesson").contains("scope"));
    console.signal(game::input::Signal::Button {
        control: game::settings::Control::Key(KeyCode::ShiftLeft),
        depth: 1.0,
        letter: None,
    });
    assert!(shoot(&mut console, 2.0)[0].starts_with("Each mark"));
    console.key(KeyCode::ShiftLeft, None);
    shoot(&mut console, 2.0);
    assert!(console.text("lesson").starts_with("Half a draw") && console.saved().lessons);
    let [_, part] = shoot(&mut console, 1.0);
    assert!(centimetres(&part) > 2.0 * centimetres(&full), "{part} {full}");
    console.wait(3.5);
    assert_eq!(
        (console.text("heading").as_str(), console.saved().lessons),
        ("Harvest fair", false)
    );
    console.choose("start");
    play_to_the_results(&mut console, Device::Keyboard);
}
