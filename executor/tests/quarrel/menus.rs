//! The menus in the real window, with a real keyboard and mouse played by xdotool.

use crate::{
    checkout,
    desktop::{Desktop, eventually},
    quarrel,
};
use std::fs;

fn settings(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path().join("quarrel/settings.toml")).unwrap_or_default()
}

#[track_caller]
fn expect_setting(desktop: &Desktop, line: &str) {
    eventually(
        || format!("{line} in\n{}", settings(desktop)),
        || settings(desktop).contains(line).then_some(()),
    );
}

#[test]
fn keyboard_and_mouse_go_from_the_title_through_settings_and_kit_to_a_score() {
    let mut desktop = Desktop::new();
    desktop.start(&mut quarrel(desktop.path()));
    desktop.input(
        "key Down key s key d key Return key Down key Return key 0 key period key 1 key Return",
    );
    expect_setting(&desktop, "mouse_sensitivity = 0.1\n");
    desktop.input("key Escape key Up key w key Return");
    desktop.expect("ready");
    desktop.input("key 1");
    desktop.expect("travel");
    desktop.input("key i key Right key Return key Return");
    assert_eq!(desktop.expect("equip")["item"], "light");
    desktop.fresh_state();
    desktop.input("mousemove_relative -- -20 0");
    desktop.draw_fully();
    desktop.input("click 3");
    assert_eq!(desktop.expect("hit")["points"], 2);
}

#[test]
fn clicks_land_in_the_same_places_at_scale_factor_two() {
    for factor in ["1", "2"] {
        let mut desktop = Desktop::new();
        desktop.start(quarrel(desktop.path()).env("WINIT_X11_SCALE_FACTOR", factor));
        // "Settings" on the title, the arrow that raises the first row, "Back", then "Play".
        for (x, y) in [(272, 104), (302, 77), (18, 18), (230, 47)] {
            desktop
                .input(&format!("search --name ^Quarrel$ mousemove --window %1 {x} {y} click 1"));
        }
        expect_setting(&desktop, "mouse_sensitivity = 0.085");
        desktop.expect("ready");
    }
}

#[test]
fn with_no_chinese_font_or_a_broken_settings_file_the_game_says_so_and_plays() {
    let mut desktop = Desktop::new();
    let no_fonts = desktop.path().join("fonts.conf");
    fs::write(
        &no_fonts,
        format!("<fontconfig><dir>{}</dir></fontconfig>", desktop.path().display()),
    )
    .unwrap();
    desktop.launch(
        quarrel(desktop.path()).env("FONTCONFIG_FILE", no_fonts).env("LANGUAGE", "zh_CN"),
        "gym",
    );
    assert!(desktop.log().contains("stays in English. Install Noto Sans CJK"), "{}", desktop.log());
    drop(desktop);

    let mut desktop = Desktop::new();
    fs::write(desktop.path().join("settings.toml"), "rumble = true\nrumble = false").unwrap();
    desktop.launch(quarrel(desktop.path()).args(["--profile", "."]), "gym");
    assert!(desktop.log().contains("settings.toml: line 2"), "{}", desktop.log());
}

#[test]
fn a_shared_replay_plays_and_its_challenge_can_then_be_tried() {
    let mut desktop = Desktop::new();
    desktop.start(
        quarrel(desktop.path())
            .arg("replay")
            .arg(checkout().join("game/tests/fixtures/version-1.replay")),
    );
    desktop.expect_that("state", |state| {
        state["replay"].as_f64() > Some(1.0) && state["bolts"][0].is_object()
    });
    desktop.input("key Escape key Return");
    assert_eq!(desktop.expect("start")["challenge"], "wren");
}

#[test]
fn the_level_is_still_drawn_after_each_change_of_quality() {
    let mut desktop = Desktop::new();
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    for (step, quality) in
        [("Right", "low"), ("Right", "medium"), ("Right", "high"), ("Left", "medium")]
    {
        desktop.input("key Escape key s key s key Return");
        desktop.input(&format!("key d key d key d key d key Return key s key {step}"));
        expect_setting(&desktop, &format!("quality = \"{quality}\""));
        desktop.input("key Escape key Escape");
        desktop.expect("resume");
        desktop.assert_picture_follows_the_view();
    }
    assert_eq!(desktop.log().lines().filter(|line| !line.contains("audio")).count(), 0);
}
