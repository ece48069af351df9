//! Every screen, in both languages and at every size.

use crate::{console::Console, rounds, run::data};
use fyrox::{
    event::WindowEvent,
    gui::{font::BUILT_IN_FONT, message::KeyCode},
};
use game::{
    input::MenuInput,
    rules::{Vec2, draw::Refusal, intent::Action},
    settings::{Device, Ranged, Settings},
    text::{Catalog, Language},
    ui::{font, menu::Row, words::Words},
};
use gilrs::Button;
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

/// From the title and back to it.
fn on_every_page(console: &mut Console, mut look: impl FnMut(&mut Console)) {
    let path = "levels back settings tab-2 tab-3 tab-4 tab-5 tab-6 back controls tab-2 tab-3 back \
challenges challenge-6 friend friends-4 Esc Replay no resume Round watch back challenges progress round-1 back back challenge-1 back challenge-6 start Round challenges challenge-6 back back \
Esc kit butt assign back back title";
    for step in path.split(' ') {
        match step {
            "Esc" => console.key(KeyCode::Escape, None),
            "Replay" => console.window(WindowEvent::DroppedFile(
                data().root().join("game/tests/fixtures/version-1.replay"),
            )),
            "Round" => rounds::play_to_the_results(console, Device::Keyboard),
            cell => console.choose(cell),
        }
        console.wait(0.1);
        look(console);
    }
    assert_eq!(console.page(), "title");
}

#[test]
fn the_focus_reaches_every_control_on_every_screen() {
    let mut seen = BTreeSet::new();
    on_every_page(&mut Console::at_title(), |console| {
        if console.page().is_empty() {
            return;
        }
        let (ui, mut board) = (console.menu(), console.game.interface.board().clone());
        let all: BTreeSet<_> =
            board.choices(ui).into_iter().map(|(cell, _)| cell.name.clone()).collect();
        assert!(console.widget(&format!("cell:{}/focus", board.focus)).is_some());
        for start in &all {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![start.clone()]);
            while let Some(from) = waiting.pop() {
                if reached.insert(from.clone()) {
                    for way in [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()] {
                        board.focus = from.clone();
                        board.take(MenuInput::Move(way), ui);
                        // The next page's cells are walked when it shows.
                        waiting.extend(all.get(&board.focus).cloned());
                    }
                }
            }
            assert_eq!(reached, all, "from {start} on {}", console.page());
        }
        seen.extend(
            board
                .page
                .cells
                .iter()
                .filter_map(|cell| Some(format!("{:?}", cell.command.as_ref()?))),
        );
    });
    Row::iter().for_each(|row| assert!(seen.contains(&format!("Adjust({row:?})")), "{row:?}"));
}

#[test]
fn both_languages_have_every_string_with_the_same_blanks_and_every_glyph() {
    let blanks = |text: &str| {
        text.split('{')
            .skip(1)
            .map(|rest| rest.split('}').next().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
        let catalog = Catalog::of(language);
        let messages = catalog
            .source
            .lines()
            .filter_map(|line| line.strip_suffix(" =").filter(|name| !name.starts_with(' ')));
        let text =
            |key: String| (key.clone(), catalog.say(&key, &[], |name| Some(format!("{{{name}}}"))));
        messages.flat_map(|message| catalog.keys(message)).map(text).collect::<BTreeMap<_, _>>()
    });
    assert!(english.len() > 300);
    assert!(english.keys().eq(chinese.keys()));
    english.iter().for_each(|(key, text)| assert_eq!(blanks(text), blanks(&chinese[key]), "{key}"));
    let given = ["what", "item", "turn", "number", "action", "control", "one", "other"]
        .map(|name| (name, ""));
    let refusals = Refusal::iter().map(|reason| format!("refusal.{}", reason.as_ref()));
    for key in english.keys().cloned().chain(refusals) {
        assert!(!Words::default().say_with(&key, &given).contains("??"), "{key}");
    }

    assert!(font::add_chinese(""), "the tests need a Chinese font");
    let latin = BUILT_IN_FONT.resource();
    let latin = latin.data_ref();
    let fallback = latin.fallbacks[0].as_ref().unwrap().data_ref();
    for letter in english
        .values()
        .chain(chinese.values())
        .flat_map(|text| text.chars())
        .chain("°%_×·|–…".chars())
        .filter(|letter| !letter.is_whitespace())
    {
        let fonts = [&latin, &fallback].map(|font| font.inner.as_ref().unwrap());
        assert!(
            fonts.iter().any(|font| font.has_glyph(letter) && font.metrics(letter, 20.0).width > 0),
            "{letter}"
        );
    }
}

#[test]
fn a_designers_braces_stay_braces() {
    assert_eq!(Words::default().say_with("hud.own", &[("what", "{fire} {")]), "{fire} {");
}

#[test]
fn every_row_changes_its_own_setting_and_no_other() {
    let table = |settings: &Settings| toml::Table::try_from(settings).unwrap();
    for row in Row::iter() {
        let changed = [1.0, -1.0].into_iter().flat_map(|step| {
            let mut settings = Settings::default();
            row.adjust(&mut settings, step);
            table(&settings)
                .into_iter()
                .filter(|(key, value)| table(&Settings::default()).get(key) != Some(value))
        });
        assert_eq!(
            changed.map(|(key, _)| key).collect::<BTreeSet<_>>(),
            [row.as_ref().to_owned()].into()
        );
    }
}

#[test]
fn a_typed_sensitivity_shows_its_centimetres_and_a_wild_one_is_not_taken() {
    let mut console = Console::at_title();
    console.choose("settings");
    for (typed, kept) in [("0,12", 0.12), ("40", 0.12)] {
        console.click(console.middle("cell:row-1/value"));
        typed.chars().for_each(|letter| console.key(KeyCode::Digit0, Some(letter)));
        console.key(KeyCode::Enter, None);
        assert_eq!(console.saved().mouse_sensitivity, Ranged(kept));
    }
    assert_eq!(console.text("cell:row-1/label"), "Mouse (9.5 cm a turn)");
    assert!(
        console.text("cell:row-1/value") == "40_"
            && console.text("note").contains("from 0.005 to 1")
    );
}

#[test]
fn rebinding_shows_conflicts_changes_the_prompts_and_can_be_undone() {
    let mut console = Console::playing("gym");
    console.key(KeyCode::Escape, None);
    console.choose("controls");
    console.choose("row-5");
    console.key(KeyCode::KeyL, Some('l'));
    assert_eq!(console.text("note"), "L does two things: Jump, and Refill.");
    assert!(
        console.widget("cell:row-10/mark").is_some() && console.widget("cell:row-1/mark").is_none()
    );
    console.choose("row-10");
    console.key(KeyCode::KeyR, Some('r'));
    assert!(console.widget("cell:row-5/mark").is_none());

    console.choose("tab-3");
    console.choose("row-2");
    console.wait(5.5);
    console.pad(Button::South);
    console.pad(Button::RightTrigger);
    assert_eq!(console.game.account.profile.words.prompt(Action::Fire), "[RB]");
    console.choose("reset_bindings");
    assert_eq!(console.text("cell:row-2/value"), "RT");

    (0..2).for_each(|_| console.key(KeyCode::Escape, None));
    console.key(KeyCode::Space, None);
    assert!(console.events("jump").is_empty() && console.text("bar-hint").contains("[R] refill"));
    console.key(KeyCode::KeyL, Some('l'));
    assert_eq!((console.events("jump").len(), console.events("refill").len()), (1, 0));
}

#[test]
fn one_press_plays_and_changing_level_leaves_nothing_behind() {
    let mut console = Console::at_title();
    console.key(KeyCode::Enter, None);
    let first = console.state();
    for (cell, targets) in [("level-2", 7), ("level-1", 16)] {
        console.key(KeyCode::Escape, None);
        ["title", "levels", cell].into_iter().for_each(|cell| console.choose(cell));
        console.wait(0.1);
        assert_eq!((console.page(), console.state().targets.len()), ("", targets));
    }
    let again = console.state();
    assert_eq!(
        (again.nodes, again.screens, console.engine.scenes.iter().count()),
        (first.nodes, first.screens, 2)
    );
    console.key(KeyCode::Escape, None);
    console.key(KeyCode::KeyS, None);
    assert_eq!(console.focus(), "kit");
    console.choose("quit");
    assert!(!console.running.get());
}

#[test]
fn a_levels_title_is_translated_by_its_key_and_any_other_stays_as_written() {
    let [english, chinese] = [Language::English, Language::Chinese].map(Catalog::of);
    assert_eq!(english.title("say:level.wren"), "Wren");
    assert!(!chinese.title("say:level.wren").is_ascii());
    for own in ["say:cheese", "say:level.mine", "Wrenn", "{ $fire }"] {
        assert_eq!(chinese.title(own), own);
    }
}
