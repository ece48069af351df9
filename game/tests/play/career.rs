//! Nothing that the player has stored is lost or falsified.

use crate::{
    console::Console,
    rounds::{play_to_the_results, win},
    run::data,
};
use fyrox::{event::WindowEvent, gui::message::KeyCode};
use game::{
    settings::{Device, Ranged},
    storage::{DataFolder, read_replay},
    text::Language,
    ui::menu::Figure,
};
use std::{fs, path::Path, rc::Rc};
use tempfile::TempDir;

fn folder() -> Rc<TempDir> {
    tempfile::tempdir().unwrap().into()
}

fn first_releases_profile() -> Rc<TempDir> {
    let (from, to) = (data().root().join("game/tests/fixtures/profile-1"), folder());
    for file in walkdir::WalkDir::new(&from).min_depth(1).into_iter().flatten() {
        let copy = to.path().join(file.path().strip_prefix(&from).unwrap());
        if file.path().is_dir() {
            fs::create_dir(copy).unwrap()
        } else {
            _ = fs::copy(file.path(), copy).unwrap()
        }
    }
    to
}

/// What the card with this place in the list says under its title, and its medal.
fn standing(console: &mut Console, place: u32) -> String {
    console.open_challenges();
    let name = format!("challenge-{place}");
    console.turn_to(&name, Device::Keyboard);
    let cell =
        console.game.interface.board().page.cells.iter().find(|cell| cell.name == name).unwrap();
    let medal = cell.figures.iter().find_map(|(_, figure)| match figure {
        Figure::Medal(medal) => medal.map(|medal| format!(", {medal:?}")),
        _ => None,
    });
    assert_eq!(console.widget(&format!("cell:{name}/medal")).is_some(), medal.is_some());
    console.text(&format!("cell:{name}/value")) + &medal.unwrap_or_default()
}

#[test]
fn the_first_releases_profile_shows_whole_and_takes_new_rounds() {
    let profile = first_releases_profile();
    let mut console = Console::on(&profile, "valley", true, &data());
    assert_eq!(standing(&mut console, 2), "Best 90, Gold");
    assert!(
        standing(&mut console, 11).ends_with("Gold") && console.game.account.notice().is_empty()
    );
    console.choose_each(["challenge-11", "watch"]);
    console.wait(1.0);
    assert!(console.state().replay.unwrap() > 0.5);
    assert!(!profile.path().join("records.version-1.json").exists(), "looking wrote nothing");
    win(&mut console, 2);
    assert!(console.text("remark").ends_with("A new best"), "the old 90 was under other rules");

    let mut console = Console::on(&profile, "valley", true, &data());
    console.choose_each(["challenges", "progress"]);
    assert_eq!(
        ["golds", "silvers", "bronzes", "bells"].map(|name| console.text(name)),
        ["3", "0", "0", "1"]
    );
    assert_eq!(console.records().rounds.len(), 5);
}

#[test]
fn a_round_that_cannot_be_saved_counts_and_is_written_by_the_next_save_that_works() {
    let mut console = Console::at_title();
    console.bar_saving(true);
    win(&mut console, 2);
    assert!(console.text("note").contains("the records were not saved"));
    assert!(standing(&mut console, 2).ends_with("90, Gold"));
    console.choose_each(["challenge-2", "watch", "back", "start"]);
    console.bar_saving(false);
    play_to_the_results(&mut console, Device::Keyboard);
    let records = console.records();
    assert_eq!(
        records.rounds.iter().map(|round| round.replay).collect::<Vec<_>>(),
        [Some(1), Some(2)]
    );
    assert_eq!(console.game.account.notice(), "");
}

#[test]
fn a_replay_that_could_not_be_saved_joins_its_round_later_or_on_quitting() {
    let mut console = Console::at_title();
    let replays = console.profile.path().join("replays");
    fs::write(&replays, "in the way").unwrap();
    win(&mut console, 2);
    assert_eq!(console.records().rounds[0].replay, None);
    fs::remove_file(&replays).unwrap();
    console.call(|game, ctx| {
        fyrox::plugin::Plugin::on_os_event(game, &fyrox::event::Event::LoopExiting, ctx)
    });
    let rounds = console.records().rounds;
    assert!(
        rounds.len() == 1
            && rounds[0].replay == Some(1)
            && replays.join("0001-wren.replay").exists()
    );
}

#[test]
fn two_copies_and_an_editor_keep_each_others_settings() {
    let profile = folder();
    let file = profile.path().join("settings.toml");
    let [mut one, mut other] = [(); 2].map(|()| Console::on(&profile, "gym", false, &data()));
    one.game.account.profile.change(|settings| settings.invert_vertical = true);
    other.game.account.profile.change(|settings| settings.rumble = false);
    let edited = fs::read_to_string(&file)
        .unwrap()
        .replace("field_of_view = 60.0", "field_of_view = 80 # wide");
    fs::write(&file, edited).unwrap();
    one.game.account.profile.change(|settings| settings.lessons = false);
    let saved = one.saved();
    assert!(
        saved.invert_vertical
            && !saved.rumble
            && !saved.lessons
            && saved.field_of_view == Ranged(80.0)
    );
    assert!(fs::read_to_string(&file).unwrap().contains("= 80 # wide"));
    other.window(WindowEvent::Focused(true));
    assert_eq!(other.game.account.profile.words.settings, saved);
}

#[test]
fn a_notice_goes_once_its_cause_has_gone() {
    let profile = folder();
    let within = |name: &str| profile.path().join(name);
    fs::create_dir(within("levels")).unwrap();
    let causes = [
        ("settings.toml", "rumbel = false"),
        ("levels/gym.rgs", "x"),
        ("records.json", r#"{"format":"quarrel-records","version":99,"contents":{}}"#),
    ];
    causes.iter().for_each(|(name, text)| fs::write(within(name), text).unwrap());
    let mut console = Console::on(&profile, "gym", true, &data().with_levels_in(within("levels")));
    console.choose_each(["levels", "back"]);
    for (left, (name, _)) in (0..3).rev().zip(causes) {
        assert!(
            console.text("note").contains(name.trim_start_matches("levels/")),
            "{}",
            console.text("note")
        );
        console.choose("notice");
        assert!(console.text("question").contains(within(name).to_str().unwrap()));
        console.choose("back");
        fs::remove_file(within(name)).unwrap();
        console.wait(1.1);
        assert_eq!(console.game.account.notice().lines().count(), left);
    }

    fs::create_dir(within("settings.lock")).unwrap();
    console.game.account.profile.change(|settings| settings.rumble = false);
    console.window(WindowEvent::DroppedFile(within("nothing.replay")));
    assert_eq!(console.game.account.notice().lines().count(), 2);
    fs::remove_dir(within("settings.lock")).unwrap();
    console.choose("settings");
    assert!(console.game.account.notice().is_empty() && !console.saved().rumble);
}

#[test]
fn errors_are_in_the_players_language() {
    let mut console = Console::at_title();
    console.game.account.profile.change(|settings| settings.language = Some(Language::Chinese));
    let (file, replay) =
        (console.profile.path().join("f"), include_str!("../fixtures/version-1.replay"));
    let texts = [
        "",
        &replay[..99],
        "hello",
        "PK",
        &replay.replace("wren", "w"),
        &replay.replace("35.01667", "-1"),
    ];
    for text in texts {
        fs::write(&file, text).unwrap();
        console.window(WindowEvent::DroppedFile(file.clone()));
        console.wait(0.1);
        if console.page() == "question" {
            console.choose("yes");
        }
        let said =
            console.text("note").replacen('f', "", 1).replace("Quarrel", "").replace("valley", "");
        assert!(
            said.len() > 9 && !said.contains(|letter: char| letter.is_ascii_alphabetic()),
            "{said}"
        );
    }
}

fn write_edited_valley(file: &Path, title: &str) {
    let text = fs::read_to_string(data().root().join("data/levels/valley.rgs")).unwrap();
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text.replace("\"say:level.harvest_fair\"", &format!("{title:?}"))).unwrap();
}

#[test]
fn an_edited_copy_of_a_shipped_level_has_records_of_its_own() {
    let profile = folder();
    let copy = profile.path().join("downloads/valley.rgs");
    write_edited_valley(&copy, "Easy fair");
    fs::copy(data().root().join("data/levels/valley.rgs.meta"), copy.with_extension("rgs.meta"))
        .unwrap();
    let on_the_copy = || Console::on(&profile, copy.to_str().unwrap(), false, &data());
    let mut console = on_the_copy();
    win(&mut console, 2);
    console.back_to_play();
    console.key(KeyCode::Escape, None);
    console.choose_each(["title", "levels", "level-1"]);
    assert_eq!(standing(&mut console, 2), "Rival 1 of 8");
    assert_eq!(console.text("cell:challenge-1/label"), "Harvest fair");
    assert!(standing(&mut on_the_copy(), 2).ends_with("Gold"));
    fs::remove_file(&copy).unwrap();
    assert_eq!(standing(&mut Console::on(&profile, "valley", true, &data()), 2), "Rival 1 of 8");
}

#[test]
fn ones_own_level_keeps_its_history_when_edited_and_renamed_even_from_version_one() {
    let profile = folder();
    let levels = profile.path().join("levels");
    let old = include_str!("../fixtures/records-version-1.json").replace("valley", "hill");
    fs::write(profile.path().join("records.json"), old).unwrap();
    let with_levels = || DataFolder::with_levels_in(data(), levels.clone());
    write_edited_valley(&levels.join("hill.rgs"), "Hill fair");
    // Both levels have a Wren. The shipped one's is listed first.
    let mut console = Console::on(&profile, "hill", false, &with_levels());
    assert_eq!([3, 4].map(|place| standing(&mut console, place).contains("19")), [false, true]);
    win(&mut console, 6);

    fs::remove_file(levels.join("hill.rgs")).unwrap();
    write_edited_valley(&levels.join("dale/dale.rgs"), "Dale fair");
    let mut console = Console::on(&profile, "dale", false, &with_levels());
    assert!(
        standing(&mut console, 4).contains("19") && standing(&mut console, 6).ends_with("Gold")
    );
    assert_eq!(standing(&mut console, 5), "The valley");
    console.window(WindowEvent::DroppedFile(profile.path().join("replays/0002-knoll-walk.replay")));
    assert_eq!(console.game.account.career.card.listing.level, "dale");
}

#[test]
fn a_round_with_any_slow_moment_is_marked_as_assisted_wherever_it_shows() {
    let mut console = Console::at_title();
    console.choose_each(["challenges", "challenge-2", "start"]);
    console.wait(3.0);
    for speed in [0.5, 1.0] {
        console.game.account.profile.change(|settings| settings.game_speed = Ranged(speed));
        console.wait(0.3);
    }
    play_to_the_results(&mut console, Device::Keyboard);
    assert!(
        console.text("verdict").ends_with("Gold") && console.text("remark").contains("Assisted")
    );
    assert!(read_replay(&console.newest_replay()).unwrap().assisted);
    console.choose("watch");
    assert!(console.text("heading").ends_with("Assisted"));
    assert_eq!(standing(&mut console, 2), "90 · Assisted, Gold");
    console.choose("progress");
    assert!(
        console.text("cell:round-1/value").ends_with("Assisted")
            && console.text("assisted") == "Assisted 1"
    );
    console.choose_each(["round-1", "start"]);
    assert!(console.text("pace").contains("assisted"));
    play_to_the_results(&mut console, Device::Keyboard);
    assert_eq!(standing(&mut console, 2), "Best 90, Gold");
}

#[test]
fn a_profile_is_saved_and_loaded_from_the_menus_with_what_could_not_be_stored() {
    let downloads = folder();
    let at_progress = |console: &mut Console| {
        console.game.account.downloads = downloads.path().into();
        console.open_challenges();
        console.choose("progress");
    };
    let (mut old, mut new) = (Console::at_title(), Console::at_title());
    at_progress(&mut new);
    new.choose("load_profile");
    assert!(new.text("note").starts_with("There is no quarrel-profile.zip in"));

    old.game.account.profile.change(|settings| settings.invert_sideways = true);
    old.bar_saving(true);
    win(&mut old, 2);
    at_progress(&mut old);
    old.choose("save_profile");
    assert!(old.text("note").starts_with("Your profile is saved as"), "{}", old.text("note"));

    new.choose_each(["load_profile", "no"]);
    assert!(new.records().rounds.is_empty());
    new.choose_each(["load_profile", "yes"]);
    assert!(new.text("golds") == "1" && new.game.account.profile.words.settings.invert_sideways);
    new.choose_each(["round-1", "watch"]);
    assert_eq!(new.page(), "replay");
}
