//! State that was right the first time, on the way back to it.

use crate::{
    console::Console,
    rounds::{play_to_the_results, win},
    run::{Run, data},
};
use fyrox::{
    event::{ElementState, MouseButton, TouchPhase, WindowEvent},
    graph::SceneGraph,
    gui::{font::BUILT_IN_FONT, message::KeyCode},
    rand::{Rng, SeedableRng, rngs::StdRng},
};
use game::{bus::Bus, round::Round, rules::Vec2, settings::Device, text::Language, ui::font};
use gilrs::Button;
use serde_json::json;

fn drop_a_replay(console: &mut Console) {
    console.window(WindowEvent::DroppedFile(
        data().root().join("game/tests/fixtures/version-1.replay"),
    ));
    console.wait(0.3);
}

fn clock(console: &mut Console) -> u64 {
    Bus::read(console.graph()).unwrap().clock
}

#[test]
fn each_friend_keeps_their_own_sight_through_a_retry() {
    let mut run = Run::new("valley");
    run.begin("wren", 7, true);
    let mut sights = Vec::new();
    for clicks in [["sight_up", "sight_left"], ["steady", "steady"]] {
        for (archer, click) in clicks.into_iter().enumerate() {
            run.play(json!([{"wait": 1}, {"tap": click}, {"wait": 0.1}]));
            sights.push(run.state().sight);
            (0..3).filter(|_| archer == 0).for_each(|_| drop(run.shoot("own", [0.0; 2])));
        }
        run.tap("retry");
    }
    assert_eq!(sights, [[0, 1], [-1, 0], [0, 1], [-1, 0]]);
}

#[test]
fn watching_moves_no_sight_and_leaving_a_challenge_zeroes_it() {
    let mut console = Console::playing("valley");
    console.key(KeyCode::KeyX, None);
    drop_a_replay(&mut console);
    console.back_to_play();
    assert_eq!(console.state().sight, [1, 0]);

    console.open_challenges();
    console.choose_each(["challenge-2", "start"]);
    console.key(KeyCode::KeyF, None);
    play_to_the_results(&mut console, Device::Keyboard);
    console.choose_each(["watch", "back", "retry"]);
    assert_eq!(console.state().sight, [0, 1]);
    play_to_the_results(&mut console, Device::Keyboard);
    console.choose_each(["watch", "back", "back"]);
    assert_eq!((console.page(), console.state().sight), ("", [0, 0]));
}

#[test]
fn a_replay_asks_before_it_ends_a_round_and_leads_back_to_a_paused_game() {
    let mut console = Console::at_title();
    win(&mut console, 2);
    console.choose("retry");
    drop_a_replay(&mut console);
    assert_eq!((console.page(), console.focus().as_str()), ("question", "no"));
    console.choose_each(["no", "challenges", "challenge-2", "watch"]);
    let stopped = clock(&mut console);
    console.wait(1.0);
    assert!(
        console.page() == "question"
            && console.state().challenge.is_some()
            && clock(&mut console) == stopped
    );

    console.choose("yes");
    console.wait(1.0);
    assert!(console.state().replay.unwrap() > 0.9);
    console.choose_each(["back", "back", "back"]);
    let stopped = clock(&mut console);
    console.wait(1.0);
    assert!(
        console.page() == "pause"
            && console.state().replay.is_none()
            && clock(&mut console) == stopped
    );
    console.choose("resume");
    assert!(clock(&mut console) > stopped);
}

#[test]
fn losing_the_window_as_a_level_loads_pauses_it() {
    let mut console = Console::at_title();
    console.window(WindowEvent::Focused(true));
    console.choose_each(["challenges", "challenge-9"]);
    console.wait(0.4);
    for depth in [1.0, 0.0] {
        console.pad_button(Button::South, depth);
    }
    console.window(WindowEvent::Focused(false));
    console.wait(2.0);
    assert!(console.page() == "pause" && Round::of(console.graph()).unwrap().ticks < 5);
}

#[test]
fn shooting_on_as_a_gallery_ends_chooses_nothing_until_it_stops() {
    let presses: [fn(&mut Console, Vec2); 4] = [
        |console, at| console.click(at),
        |console, at| {
            [TouchPhase::Started, TouchPhase::Ended]
                .into_iter()
                .for_each(|phase| console.touch(1, phase, at))
        },
        |console, _| console.key(KeyCode::Space, None),
        |console, _| console.pad(Button::South),
    ];
    let mut console = Console::at_title();
    console.choose_each(["challenges", "challenge-1", "start"]);
    for press in presses {
        Bus::of(console.graph()).unwrap().round.as_mut().unwrap().ticks = 59 * 60;
        while console.page().is_empty() {
            console.tick();
        }
        console.wait(0.1);
        let retry = console.middle("cell:retry");
        for _ in 0..8 {
            press(&mut console, retry);
            console.wait(0.3);
            console.mouse_button(MouseButton::Right, ElementState::Pressed);
            console.mouse_button(MouseButton::Right, ElementState::Released);
            assert_eq!(console.page(), "card");
        }
        console.wait(0.7);
        press(&mut console, retry);
        console.wait(0.2);
        assert_eq!(console.page(), "");
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_land_on_the_next_screen() {
    let mut console = Console::at_title();
    console.choose_each(["challenges", "replays"]);
    console.wait(0.2);
    let back = console.middle("cell:back");
    console.click(back);
    assert!(console.widget("cell:back").unwrap().screen_bounds().contains(back));
    console.click(back);
    assert_eq!(console.page(), "challenges");
    console.wait(0.3);
    console.click(back);
    assert_eq!(console.page(), "title");
}

/// Text on an open screen keeps its place on the font's pages.
#[test]
fn bringing_in_chinese_leaves_the_letters_that_are_in_use_where_they_are() {
    const SIZE: f32 = 23.456;
    font::shrink_pages();
    let latin = BUILT_IN_FONT.resource();
    let places = |text: &str| -> Vec<_> {
        text.chars()
            .map(|letter| latin.data_ref().glyph(letter, SIZE).unwrap().tex_coords)
            .collect()
    };
    let before = places("0123");
    assert!(font::add_chinese(""));
    places("abc");
    assert_eq!(places("0123"), before);
}

/// The level's picture, the HUD, the round's gauges, its banners, the touch buttons, the menu.
#[track_caller]
fn assert_screens_in_order(console: &Console) {
    let layer = |ui: &fyrox::gui::UserInterface| {
        let marks = ["reticle", "wind-arrow", "banner", "do:fire", "note"];
        marks.iter().position(|mark| ui.find_by_name_from_root(mark).is_some())
    };
    let layers: Vec<_> = console.engine.user_interfaces.iter().map(layer).collect();
    assert!(
        layers.starts_with(&[None, Some(0), Some(1)]) && layers.is_sorted_by(|a, b| a < b),
        "{layers:?}"
    );
}

#[test]
fn the_screens_keep_their_order_after_each_level_with_fingers_too() {
    let mut console = Console::at_title();
    for cells in [["challenges", "challenge-13", "start"], ["challenges", "challenge-2", "start"]] {
        for cell in cells {
            console.turn_to(cell, Device::Touch);
            console.press_cell(cell, Device::Touch);
        }
        assert!(console.widget("do:draw").is_some());
        assert_screens_in_order(&console);
        console.tap("do:pause");
        assert_screens_in_order(&console);
    }
}

/// What the player is owed, kept apart from the game.
#[derive(Default)]
struct Owed {
    scores: Vec<u32>,
    /// The challenge that the sights are for, and each archer's.
    challenge: Option<u32>,
    sights: [[i32; 2]; 2],
    is_saving_barred: bool,
}

impl Owed {
    fn enter(&mut self, challenge: Option<u32>) {
        if std::mem::replace(&mut self.challenge, challenge) != challenge {
            self.sights = Default::default();
        }
    }
}

fn archer(console: &mut Console) -> usize {
    Round::of(console.graph()).is_some_and(|round| round.turn == 1).into()
}

/// Does it if it can be done from where the player is, and gives its name.
fn take_a_step(
    console: &mut Console,
    owed: &mut Owed,
    random: &mut StdRng,
) -> Option<&'static str> {
    let is_shooting = console.page().is_empty() && console.state().challenge.is_some();
    let page = console.game.interface.board().page.clone();
    let offers = |cell: &str| page.command(cell).is_some();
    Some(match random.gen_range(0..12) {
        0 => {
            // Wren in the valley, and Goshawk in the quarry.
            let place = [2, 13][random.gen_range(0..2)];
            console.open_challenges();
            console.choose(&format!("challenge-{place}"));
            console.start(random.r#gen());
            owed.enter(Some(place));
            "start"
        }
        1 | 2 if is_shooting => {
            play_to_the_results(console, Device::Keyboard);
            owed.scores.push(console.events("round").last()?["score"].as_u64()? as u32);
            "finish"
        }
        3 if is_shooting && Round::of(console.graph())?.with_friend => {
            for _ in 0..3 {
                console.click(Vec2::zeros());
                console.mouse_button(MouseButton::Right, ElementState::Pressed);
                console.mouse_button(MouseButton::Right, ElementState::Released);
                console.wait(1.5);
            }
            "change turn"
        }
        4 | 5 if console.page().is_empty() => {
            owed.sights[archer(console)][1] += 1;
            console.key(KeyCode::KeyF, None);
            "click the sight"
        }
        6 if is_shooting || offers("retry") => {
            console.key(KeyCode::KeyR, None);
            console.wait(1.5);
            "retry"
        }
        7 | 1 if offers("watch") => {
            console.choose("watch");
            "watch"
        }
        8 | 2 if !console.page().is_empty() => {
            console.key(KeyCode::Escape, None);
            if console.page().is_empty() {
                owed.enter(None);
            }
            "back"
        }
        9 if random.gen_bool(0.4) => {
            console.back_to_play();
            console.key(KeyCode::Escape, None);
            if console.state().challenge.is_some() {
                console.choose("leave");
                console.key(KeyCode::Escape, None);
            }
            console.choose_each([
                "title",
                "levels",
                ["level-1", "level-2"][random.gen_range(0..2)],
            ]);
            (owed.challenge, owed.sights) = Default::default();
            "change level"
        }
        10 => {
            let is_english = console.game.account.profile.words.language == Language::English;
            let language = if is_english { Language::Chinese } else { Language::English };
            console.game.account.profile.change(|settings| settings.language = Some(language));
            "change language"
        }
        11 => {
            owed.is_saving_barred ^= true;
            console.bar_saving(owed.is_saving_barred);
            "fail saves, or stop failing them"
        }
        _ => return None,
    })
}

#[test]
fn no_walk_through_the_game_loses_a_round_moves_a_sight_or_shuffles_the_screens() {
    let mut all_steps = std::collections::BTreeSet::new();
    for seed in 0..3 {
        let (mut console, mut owed) = (Console::playing("valley"), Owed::default());
        let (mut random, mut steps) = (StdRng::seed_from_u64(seed), Vec::new());
        while steps.len() < 50 {
            let Some(step) = take_a_step(&mut console, &mut owed, &mut random) else {
                continue;
            };
            steps.push(step);
            console.wait(0.2);
            let scores: Vec<_> = console
                .game
                .account
                .career
                .records
                .rounds
                .iter()
                .map(|round| round.score)
                .collect();
            assert_eq!(scores, owed.scores, "seed {seed}: {steps:?}");
            assert_eq!(
                console.state().sight,
                owed.sights[archer(&mut console)],
                "seed {seed}: {steps:?}"
            );
            assert_screens_in_order(&console);
        }
        console.bar_saving(false);
        console.open_challenges();
        let saved = console.records().rounds;
        assert!(
            saved.iter().map(|round| round.score).eq(owed.scores)
                && saved.iter().all(|round| round.replay.is_some())
        );
        all_steps.extend(steps);
    }
    assert_eq!(all_steps.len(), 10, "{all_steps:?}");
}
