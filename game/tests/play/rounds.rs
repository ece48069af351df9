//! From the title through a round of each mode to its results, with each device alone.

use crate::{bot, console::Console};
use fyrox::{
    event::{ElementState, MouseButton, TouchPhase},
    graph::SceneGraph,
    gui::message::KeyCode,
};
use game::{
    rules::Vec2,
    scripts::{archer::player::Player, world::range_trigger::RangeTrigger},
    settings::Device,
    text::Language,
    tools::scenario,
};
use gilrs::Button;

/// Moves the focus there with the device's own means, and chooses it.
fn choose(console: &mut Console, device: Device, cell: &str) {
    let widget = format!("cell:{cell}");
    if device == Device::Touch {
        console.turn_to(cell, device);
        return console.tap(&widget);
    }
    let press = |console: &mut Console, key, button| {
        if device == Device::Pad { console.pad(button) } else { console.key(key, None) }
    };
    for step in 0..30 {
        if console.focus() == cell {
            return press(console, KeyCode::Enter, Button::South);
        }
        let way = console.middle(&widget) - console.middle(&format!("cell:{}", console.focus()));
        // The time line keeps left and right for itself.
        let way = if console.focus() == "seek" { Vec2::y() * 20.0 } else { way };
        match (
            way.y.abs() > 10.0 && (step % 2 == 0 || way.x.abs() < 10.0),
            way.x > 0.0,
            way.y > 0.0,
        ) {
            (true, _, true) => press(console, KeyCode::ArrowDown, Button::DPadDown),
            (true, _, false) => press(console, KeyCode::ArrowUp, Button::DPadUp),
            (false, true, _) => press(console, KeyCode::ArrowRight, Button::DPadRight),
            (false, false, _) => press(console, KeyCode::ArrowLeft, Button::DPadLeft),
        }
    }
    panic!("the focus does not reach {cell}");
}

fn button(console: &mut Console, device: Device, action: &str, is_down: bool) {
    let (mouse, trigger) = if action == "draw" {
        (MouseButton::Left, Button::LeftTrigger2)
    } else {
        (MouseButton::Right, Button::RightTrigger2)
    };
    match device {
        Device::Pad => console.pad_button(trigger, is_down.into()),
        _ => console.mouse_button(
            mouse,
            if is_down { ElementState::Pressed } else { ElementState::Released },
        ),
    }
}

/// Two perfect friends would shoot off for ever.
fn aim(console: &mut Console, target: &str) {
    let is_friend = game::round::Round::of(console.graph()).unwrap().turn > 0;
    scenario::aim(console.graph(), target, Vec2::x() * 0.2 * f32::from(is_friend)).unwrap();
}

fn shoot_with_one_thumb(console: &mut Console) {
    let Some(at) = console.widget("do:draw").map(|draw| draw.screen_bounds().center()) else {
        return console.wait(0.1);
    };
    console.touch(1, TouchPhase::Started, at);
    console.wait(0.7);
    while console.widget("do:draw").is_some() && !console.state().challenge.unwrap().over {
        let is_drawn = console.state().power >= bot::least_power(console.graph());
        match bot::choice(console.graph()).filter(|_| is_drawn) {
            Some(target) => {
                aim(console, &target);
                break;
            }
            None => console.wait(0.1),
        }
    }
    console.touch(1, TouchPhase::Ended, at);
    console.wait(0.05);
}

/// The device draws and fires. Walking and turning with each are tested elsewhere.
pub fn play_to_the_results(console: &mut Console, device: Device) {
    for _ in 0..2000 {
        let state = console.state();
        let round = state.challenge.unwrap();
        if console.page() == "card" {
            // As long as a player takes to see it.
            return console.wait(1.1);
        } else if round.over || round.bolts_left == Some(0) || round.mode == "starting" {
            console.wait(0.1);
        } else if state.range.is_none() {
            let viewed = game::bus::Archer::viewed(console.graph()).unwrap().id;
            Player::with(console.graph(), viewed, |player, graph, body| {
                player.place(graph, body, round.station)
            })
            .unwrap();
        } else if device == Device::Touch {
            shoot_with_one_thumb(console);
        } else if state.power < bot::least_power(console.graph()) {
            button(console, device, "draw", true);
            console.wait(0.25);
            if console.page().is_empty() {
                button(console, device, "draw", false);
            }
        } else {
            if let Some(target) = bot::choice(console.graph()) {
                aim(console, &target);
                [true, false]
                    .into_iter()
                    .for_each(|is_down| button(console, device, "fire", is_down));
            } else {
                button(console, device, "draw", true);
                console.wait(0.1);
                button(console, device, "draw", false);
            }
            console.wait(0.05);
        }
    }
    panic!("the results never show");
}

/// Plays the challenge with this place in the list, to its results.
pub fn win(console: &mut Console, place: u32) {
    console.open_challenges();
    console.choose_each([&format!("challenge-{place}"), "start"]);
    play_to_the_results(console, Device::Keyboard);
}

fn play_each_mode(device: Device, language: Language) {
    let mut console = Console::at_title();
    console.game.account.profile.change(|settings| settings.language = Some(language));
    console.wait(0.1);
    let gold = console.game.account.profile.words.say("medal.gold");
    for (played, cell) in (1..).zip(["challenge-1", "challenge-2", "challenge-3"]) {
        ["challenges", cell, "start"]
            .into_iter()
            .for_each(|cell| choose(&mut console, device, cell));
        play_to_the_results(&mut console, device);
        let round = console.events("round").pop().unwrap();
        assert_eq!(console.text("verdict"), gold);
        assert!(console.text("remark").starts_with(&format!("{} ", round["score"])));
        let records = console.records();
        assert_eq!(
            (records.rounds.len(), &round["score"]),
            (played, &records.rounds[played - 1].score.into())
        );
    }
    choose(&mut console, device, "scores");
    let rows = [1, 2, 3].map(|row| console.text(&format!("cell:row-{row}/side-1")));
    assert_eq!(rows, ["30"; 3]);
    assert_eq!(console.text("cell:row-3/bolt-1-3/ring"), "X");
    choose(&mut console, device, "back");

    choose(&mut console, device, "watch");
    choose(&mut console, device, "slow");
    let before = console.state().replay.unwrap();
    console.wait(2.0);
    assert!((console.state().replay.unwrap() - before - 1.0).abs() < 0.02);
    ["play", "seek"].into_iter().for_each(|cell| choose(&mut console, device, cell));
    ["back", "retry"].into_iter().for_each(|cell| choose(&mut console, device, cell));
    assert_eq!(
        (console.page(), console.state().challenge.unwrap().name.as_str()),
        ("", "knoll-walk")
    );
    assert!(console.text("pace").contains("+0"));
}

#[test]
fn keyboard_and_mouse_play_each_mode() {
    play_each_mode(Device::Keyboard, Language::Chinese);
}

#[test]
fn a_pad_plays_each_mode() {
    play_each_mode(Device::Pad, Language::English);
}

#[test]
fn fingers_play_each_mode() {
    play_each_mode(Device::Touch, Language::English);
}

#[test]
fn one_key_retries_from_the_results_and_the_best_round_is_raced() {
    let mut console = Console::at_title();
    ["challenges", "challenge-13", "start"].into_iter().for_each(|cell| console.choose(cell));
    console.wait(0.1);
    assert!(
        console.state().challenge.is_some_and(|round| round.name == "goshawk")
            && console.text("pace").is_empty()
    );
    play_to_the_results(&mut console, Device::Keyboard);
    assert!(
        console.text("remark").ends_with("A new best")
            && console.text("cell:next/label") == "Next rival"
    );

    console.key(KeyCode::KeyR, Some('r'));
    console.wait(1.4);
    assert_eq!((console.page(), console.events("start").len()), ("", 2));
    for _ in 0..3 {
        console.click(Vec2::zeros());
        [true, false]
            .into_iter()
            .for_each(|is_down| button(&mut console, Device::Keyboard, "fire", is_down));
        console.wait(4.0);
    }
    assert!(console.text("pace").starts_with("To beat: 30  (-30)"), "{}", console.text("pace"));

    console.key(KeyCode::Escape, None);
    ["challenges", "progress"].into_iter().for_each(|cell| console.choose(cell));
    assert!(console.text("rating").starts_with("Rating 1") && console.text("golds") == "1");
    ["round-1", "watch", "yes"].into_iter().for_each(|cell| console.choose(cell));
    let track = console.widget("track").unwrap().screen_bounds();
    console.click(track.position + Vec2::new(track.w() * 0.99, 1.0));
    assert!(console.text("heading").ends_with("90"), "{}", console.text("heading"));
}

#[test]
fn the_sight_is_clicked_from_the_pad_and_by_touch_with_the_scope_up() {
    let mut console = Console::playing("gym");
    console.pad(Button::DPadRight);
    console.pad_button(Button::LeftTrigger, 1.0);
    [Button::DPadRight, Button::DPadUp, Button::DPadUp, Button::RightTrigger]
        .into_iter()
        .for_each(|button| console.pad(button));
    console.pad_button(Button::LeftTrigger, 0.0);
    assert_eq!(
        (console.state().sight, console.events("select").len(), console.events("steady").len()),
        ([1, 2], 1, 1)
    );

    console.touch(1, TouchPhase::Started, Vec2::repeat(300.0));
    console.wait(0.3);
    assert!(console.widget("do:sight_left").is_none());
    ["do:scope", "do:sight", "do:sight_left", "do:sight_down", "do:sight"]
        .into_iter()
        .for_each(|widget| console.tap(widget));
    // Steady shows only where the aim sways.
    assert!(console.widget("do:steady").is_none());
    for node in console.graph().linear_iter_mut() {
        node.try_get_script_mut::<RangeTrigger>().into_iter().for_each(|range| *range.sway = 0.1);
    }
    console.wait(0.1);
    console.tap("do:steady");
    assert_eq!((console.state().sight, console.events("steady").len()), ([0, 1], 2));
}
