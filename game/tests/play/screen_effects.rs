//! The effects on the shipped screens, and the spotting inset.

use crate::{bot, console::Console, rounds::play_to_the_results, run::Run};
use fyrox::gui::message::KeyCode;
use game::{
    settings::Device,
    ui::effects::{self, EffectImage},
};
use serde_json::json;

fn is_showing(run: &Run, image: &str) -> bool {
    run.widget(image).cast::<EffectImage>().unwrap().shown().is_some()
}

#[test]
fn a_hit_worth_ten_sets_off_a_burst_on_the_next_tick_for_about_a_second() {
    let mut run = Run::new("valley");
    // So that it is on time only if it came with the level.
    assert!(run.widget("burst").cast::<EffectImage>().unwrap().prefab.as_ref().unwrap().is_ok());
    run.tap("slot_1");
    for (target, bursts) in [("large-1", false), ("small-1", true), ("small-2", true)] {
        run.shoot(target, [0.0; 2]);
        for (seconds, showing) in [(0.02, bursts), (0.85, bursts), (0.3, false)] {
            run.wait(seconds);
            assert_eq!(
                (is_showing(&run, "burst"), run.state().effects.active),
                (showing, showing.into()),
                "{target}"
            );
        }
    }
    assert_eq!(run.state().effects.created, 1);
}

#[test]
fn the_flame_burns_while_a_streak_multiplies() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    while game::round::Round::of(run.graph()).unwrap().multiplier < 2 {
        assert!(!is_showing(&run, "flame") && !run.state().challenge.unwrap().over);
        run.draw(2.0);
        if let Some(target) = bot::choice(run.graph()) {
            run.play(json!([{"aim": target}]));
            run.fire();
        }
    }
    run.wait(0.1);
    assert!(is_showing(&run, "flame"));
    run.draw(0.5);
    run.play(json!([{"look": [0, -40]}, {"tap": "fire"}, {"wait": 1}]));
    assert!(!is_showing(&run, "flame"));
}

#[test]
fn a_script_plays_any_effect_with_one_call() {
    let mut run = Run::new("gym");
    let screens = &mut run.0.engine.user_interfaces;
    effects::play(screens, "burst", "data/models/effects/star.glb").unwrap();
    assert!(
        effects::play(screens, "score", "").is_err() && effects::stop(screens, "nothing").is_err()
    );
    run.wait(5.0);
    assert!(is_showing(&run, "burst"));
    effects::stop(&mut run.0.engine.user_interfaces, "burst").unwrap();
    run.wait(0.02);
    assert_eq!(run.state().effects.active, 0);
}

#[test]
fn the_inset_shows_a_struck_face_for_a_moment_and_nothing_else() {
    let mut run = Run::new("gym");
    let inset = |run: &Run| (run.state().inset, run.widget("inset").is_globally_visible());
    run.draw(1.0);
    run.play(json!([{"look": [180, -20]}, {"tap": "fire"}, {"wait": 1}]));
    assert_eq!(inset(&run), (None, false));
    run.shoot("face-60", [0.1, 0.0]);
    run.wait(2.0);
    assert_eq!(inset(&run), (Some("face-60".into()), true));
    run.wait(1.0);
    assert_eq!(inset(&run), (None, false));
}

/// Producers that are filming, and their images, once the prefabs have loaded.
#[track_caller]
fn expect(console: &mut Console, active: usize, images: usize) {
    let is_so = (0..5000).any(|_| {
        console.wait(0.05);
        let counts = console.state().effects;
        (counts.active, counts.images) == (active, images)
    });
    assert!(is_so, "{:?}", console.state().effects);
}

#[test]
fn the_title_and_the_kit_have_theirs_through_a_resize_and_a_change_of_level() {
    let mut console = Console::at_title();
    expect(&mut console, 1, 1);
    console.size *= 3.0;
    expect(&mut console, 1, 1);
    console.choose("levels");
    console.choose("level-2");
    expect(&mut console, 0, 0);
    console.key(KeyCode::KeyI, None);
    expect(&mut console, 4, 4);
    console.key(KeyCode::Escape, None);
    expect(&mut console, 0, 0);
    console.key(KeyCode::Escape, None);
    console.choose("title");
    expect(&mut console, 1, 1);
    assert!(console.game.effects().errors.is_empty());
}

#[test]
fn the_results_film_one_medal_and_the_lists_none() {
    let mut console = Console::at_title();
    for cell in ["challenges", "challenge-2", "start"] {
        console.choose(cell);
    }
    for round in 0..3 {
        play_to_the_results(&mut console, Device::Keyboard);
        expect(&mut console, 1, 1);
        console.choose(if round < 2 { "retry" } else { "challenges" });
    }
    expect(&mut console, 0, 0);
    console.choose("progress");
    expect(&mut console, 0, 0);
    assert!((1..=3).all(|row| console.widget(&format!("cell:round-{row}/medal")).is_some()));
}

#[test]
fn a_card_keeps_its_medal_and_makes_no_complaint_when_the_replays_are_deleted() {
    let mut console = Console::at_title();
    ["challenges", "challenge-2", "start"].into_iter().for_each(|cell| console.choose(cell));
    play_to_the_results(&mut console, Device::Keyboard);
    std::fs::remove_dir_all(console.profile.path().join("replays")).unwrap();
    for way in [&["challenges", "challenge-2"][..], &["back", "progress", "round-1"]] {
        way.iter().for_each(|cell| console.choose(cell));
        assert!(console.widget("won").is_some());
        assert_eq!((console.page(), &*console.text("kind")), ("card", "Rival 1 of 8 · Best 90"));
        assert!(console.text("note").contains("Esc"), "{}", console.text("note"));
    }
}
