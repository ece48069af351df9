//! What a desktop does to a running game.

use crate::{
    desktop::{Desktop, eventually},
    quarrel, quarrel_under,
};
use fyrox::rand::{Rng, SeedableRng, rngs::StdRng};
use std::{fs, os::unix::process::ExitStatusExt};

const WINDOW: &str = "search --name ^Quarrel$";
/// From play to the first row of the settings, and one step up.
const CHANGE_A_SETTING: &str = "key Escape key Down key Down key Return key Down key Right";

#[test]
fn minimising_pauses_and_a_window_of_one_pixel_plays_on() {
    let mut desktop = Desktop::new();
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    desktop.input(&format!("{WINDOW} windowminimize --sync"));
    desktop.expect("pause");
    desktop.focus();
    desktop.input("key Escape");
    desktop.expect("resume");
    for size in ["1 1", "400 1", "320 180"] {
        desktop.input(&format!("{WINDOW} windowsize %1 {size}"));
        desktop.fresh_state();
        desktop.input("key space");
        desktop.expect("land");
    }
    assert_eq!(
        desktop.log().lines().filter(|line| !line.contains("audio")).count(),
        0,
        "{}",
        desktop.log()
    );
}

#[test]
fn a_profile_that_cannot_be_written_is_reported_and_the_game_plays_on() {
    let mut desktop = Desktop::new();
    // Not even root may write there.
    desktop.launch(quarrel(desktop.path()).args(["--profile", "/proc/self"]), "gym");
    desktop.input(CHANGE_A_SETTING);
    eventually(
        || desktop.log(),
        || desktop.log().contains("settings.toml: the settings were not saved").then_some(()),
    );
    desktop.input("key Escape key Escape");
    desktop.expect("resume");
}

#[test]
fn a_full_disk_leaves_the_old_settings_whole() {
    let desktop = Desktop::new();
    let settings = desktop.path().join("settings.toml");
    let old = format!("lessons = false\n# {}\n", "Longer than there is room for. ".repeat(4));
    fs::write(&settings, &old).unwrap();
    let mut game = quarrel_under("trap '' XFSZ", desktop.path());
    game.args("--level gym --profile . --window 320x180 --events events".split(' '));
    let mut game = crate::desktop::Process::start(
        desktop.host(&mut game).stderr(std::process::Stdio::piped()),
    );
    eventually(|| "play".into(), || desktop.events().len().gt(&1).then_some(()));
    // From now on, no file of the game's can grow past 100 bytes.
    desktop.run("prlimit", &format!("--pid {} --fsize=100", game.0.id()));
    desktop.focus();
    desktop.input(&format!("{CHANGE_A_SETTING} key Escape key Down key Right key Return"));
    assert!(eventually(|| "the game to quit".into(), || game.0.try_wait().unwrap()).success());
    let log = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(log.contains("the settings were not saved") && log.contains("No more events"), "{log}");
    assert_eq!(fs::read_to_string(settings).unwrap(), old);
}

#[test]
fn a_crash_leaves_a_log_and_says_where_then_and_at_the_next_start() {
    let mut desktop = Desktop::new();
    desktop.launch(&mut quarrel_under("ulimit -c 0", desktop.path()), "gym");
    let mut game = desktop.game.take().unwrap();
    assert!(game.signal("SEGV"));
    assert_eq!(game.0.wait().unwrap().signal(), Some(libc::SIGSEGV));
    let log = desktop.path().join("quarrel/crash.log");
    assert!(fs::read_to_string(&log).unwrap().contains("SIGSEGV"));
    assert!(desktop.log().contains(&format!("the game has crashed. Its log is {}", log.display())));
    desktop.start(&mut quarrel(desktop.path()));
    assert!(
        desktop.log().contains(&format!("The last game crashed. Its log is {}", log.display()))
    );
}

#[test]
#[ignore = "it takes minutes; docs/performance.md has the command"]
fn nodes_and_memory_are_flat_under_random_input_in_the_window() {
    let mut desktop = Desktop::new();
    desktop.launch(&mut quarrel(desktop.path()), "valley");
    let (mut random, process) = (StdRng::seed_from_u64(1), desktop.game.as_ref().unwrap().0.id());
    let samples: Vec<_> = (1..=6)
        .map(|minute| {
            loop {
                let key = ["1", "2", "4", "7", "8", "t", "space", "e"][random.gen_range(0..8)];
                let (turn, range) = (random.gen_range(-150..150), ["1", "2", "4"][random.gen_range(0..3)]);
                desktop.input(&format!("key {range} key l key {key} mousemove_relative -- {turn} 0 mousedown 1 sleep 1.5 mouseup 1 click 3 keydown w sleep 1 keyup w key i sleep 0.5 key Escape"));
                let state = desktop.expect_that("state", |state| state["label"] == "second");
                if desktop.events().last().unwrap()["t"].as_f64() > Some(f64::from(minute) * 60.0) {
                    let pages = fs::read_to_string(format!("/proc/{process}/statm")).unwrap();
                    break (state["nodes"].clone(), pages.split(' ').nth(1).unwrap().parse::<f32>().unwrap() * 4096.0 / 1e6);
                }
            }
        })
        .collect();
    println!("nodes and MB each minute: {samples:?}");
    assert!(samples.iter().all(|(nodes, _)| *nodes == samples[0].0));
    assert!(samples[5].1 < samples[1].1 * 1.05);
}
