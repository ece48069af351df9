//! The real window, with a real keyboard and mouse played by xdotool.

use crate::{
    assert_one_message,
    desktop::{Desktop, Process, eventually},
    quarrel,
};
use serde_json::Value;
use std::{
    fs::{self, File},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

fn playing(level: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.launch(&mut quarrel(desktop.path()), level);
    desktop
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn travel_draw_hold_fire_and_score_with_no_sound_card() {
    let mut desktop = playing("valley");
    desktop.input("click 1");
    assert_eq!(desktop.expect("refused")["reason"], "outside_range");
    desktop.input("key 1");
    desktop.expect_that("state", |state| state["range"] == "static");
    desktop.turn_to(2.0, 0.0);
    desktop.draw_fully();
    desktop.input("click 3");
    assert_eq!(desktop.expect("shot")["speed"], 60.0);
    let hit = desktop.expect("hit");
    assert_eq!((&hit["target"], &hit["points"]), (&"large-4".into(), &2.into()));
    desktop.expect_that("state", |state| state["score"] == 2 && state["quiver"] == 9);
    desktop.input("key l key t key space keydown shift");
    desktop.expect("land");
    desktop.expect_that("state", |state| {
        state["quiver"] == 10 && state["sky"] == "dusk" && state["zoom"] == 3.0
    });
    assert!(
        matches!(desktop.log().lines().collect::<Vec<_>>()[..], [only] if only.contains("audio")),
        "{}",
        desktop.log()
    );
}

#[test]
fn the_mouse_is_captured_until_escape_and_the_click_that_resumes_does_not_draw() {
    let mut desktop = playing("gym");
    let pointer_escapes =
        |desktop: &Desktop| desktop.input("mousemove 5 5 getmouselocation").starts_with("x:5 y:5 ");
    assert!(!pointer_escapes(&desktop));
    let before = desktop.fresh_state();
    desktop.input("key Escape");
    desktop.expect("pause");
    assert!(pointer_escapes(&desktop));

    desktop.input(
        "mousemove_relative 300 200 search --name ^Quarrel$ mousemove --window %1 2 2 click 1",
    );
    desktop.expect("resume");
    let after = desktop.expect("state");
    assert_eq!((&after["crossbow"], &after["look"]), (&"idle".into(), &before["look"]));
    assert!(!pointer_escapes(&desktop));

    desktop.input("key Escape");
    desktop.expect("pause");
    desktop.input("key Down key Down key s key d key Return");
    let game = desktop.game.as_mut().unwrap();
    assert!(eventually(|| "the game to quit".into(), || game.0.try_wait().unwrap()).success());
}

#[test]
fn keys_go_by_position_on_a_french_keyboard() {
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", "fr");
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    for (key, axis, speed) in
        [("25", 2, 4.5), ("38", 0, 4.5), ("Down", 2, -4.5), ("Right", 0, -4.5)]
    {
        desktop.input(&format!("keydown {key}"));
        desktop
            .expect_that("state", |state| (number(&state["velocity"][axis]) - speed).abs() < 0.01);
        desktop.input(&format!("keyup {key}"));
    }
}

#[test]
fn the_key_that_the_player_has_made_escape_pauses_and_the_other_does_not() {
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", "-option caps:swapescape");
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    desktop.input("key 66");
    desktop.expect("pause");
    desktop.input("key 66");
    desktop.expect("resume");
    desktop.input("key 09 key space");
    desktop.expect("jump");
}

#[test]
fn a_paused_level_is_drawn_again_at_the_windows_new_size() {
    let mut desktop = playing("gym");
    desktop.input("key Escape");
    desktop.expect("pause");
    let resize = |desktop: &Desktop, width: u32| {
        desktop.input(&format!("search --name ^Quarrel$ windowsize --sync %1 {width} 180"))
    };
    let play_a_moment = |desktop: &mut Desktop| {
        desktop.input("key Escape");
        desktop.expect("resume");
        desktop.fresh_state();
        desktop.input("key Escape");
        desktop.expect("pause");
    };
    resize(&desktop, 700);
    // The level plays on between the two pictures. If it moved too far, another pair is taken.
    let compare = || {
        play_a_moment(&mut desktop);
        let drawn_in_play = desktop.settled_picture();
        resize(&desktop, 320);
        play_a_moment(&mut desktop);
        resize(&desktop, 700);
        let differing = |now: Vec<u8>| {
            now.iter().zip(&drawn_in_play).filter(|(now, then)| now.abs_diff(**then) > 24).count()
        };
        // No pair may be stretched, which changes about 78,000 bytes.
        let is_redrawn = || (differing(desktop.picture()) < 10_000).then_some(());
        eventually(|| "a picture that is not stretched".into(), is_redrawn);
        (differing(desktop.settled_picture()) < 600).then_some(())
    };
    eventually(|| "two pictures that match".into(), compare);
}

#[test]
fn a_stall_does_not_change_a_shot() {
    let mut desktop = playing("gym");
    desktop.turn_to(0.0, 4.0);
    let [smooth, stalled] = [false, true].map(|stall| {
        desktop.draw_fully();
        desktop.input("click 3");
        let shot = desktop.expect("shot");
        if stall {
            assert!(desktop.game.as_ref().unwrap().signal("STOP"));
            thread::sleep(Duration::from_millis(400));
            assert!(desktop.game.as_ref().unwrap().signal("CONT"));
        }
        let hit = desktop.expect("hit");
        (hit["position"].clone(), ((number(&hit["t"]) - number(&shot["t"])) * 60.0).round())
    });
    assert_eq!(smooth, stalled);
}

#[test]
fn no_opengl_gets_one_message() {
    let desktop = Desktop::new();
    let mut game = quarrel(desktop.path());
    game.args(["--level", "gym"]).env("__GLX_VENDOR_LIBRARY_NAME", "mesa");
    game.env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .env("LIBGL_ALWAYS_SOFTWARE", "1");
    assert_one_message(&desktop.host(&mut game).output().unwrap(), 1, &["cannot start OpenGL"]);
}

#[test]
fn a_recording_holds_the_music_and_then_the_shot() {
    let mut desktop = Desktop::new();
    let (socket, recording) = (desktop.path().join("socket"), desktop.path().join("recording"));
    let server = format!("unix:{}", socket.display());
    let mut pulse = Command::new("pulseaudio");
    pulse.args(["-n", "--exit-idle-time=-1", "-L", "module-null-sink sink_name=out", "-L"]);
    pulse.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let _pulse = Process::start(
        pulse
            .env("HOME", desktop.path())
            .env("XDG_RUNTIME_DIR", desktop.path())
            .stderr(Stdio::null()),
    );
    eventually(|| "the sound server".into(), || socket.exists().then_some(()));
    fs::write(
        desktop.path().join("alsa.conf"),
        format!("pcm.default {{ type pulse server \"{server}\" }}"),
    )
    .unwrap();
    let mut recorder = Command::new("parec");
    recorder.args([
        "--server",
        &server,
        "--device=out.monitor",
        "--format=float32le",
        "--latency-msec=50",
    ]);
    let _recorder = Process::start(recorder.stdout(File::create(&recording).unwrap()));

    let loudest_since = |start: usize| {
        let bytes = fs::read(&recording).unwrap();
        let samples = bytes
            .as_chunks::<4>()
            .0
            .iter()
            .skip(start)
            .map(|sample| f32::from_le_bytes(*sample).abs());
        (samples.fold(0.0, f32::max), bytes.len() / 4)
    };
    desktop.launch(&mut quarrel(desktop.path()), "gym");
    let (music, _) = eventually(
        || format!("music\n{}", desktop.log()),
        || Some(loudest_since(0)).filter(|heard| heard.0 > 0.02),
    );
    assert!(music < 0.2, "{music}");
    desktop.draw_fully();
    desktop.fresh_state();
    let (_, before_shot) = loudest_since(0);
    desktop.input("click 3");
    eventually(
        || format!("a shot, above {:?}", loudest_since(before_shot)),
        || (loudest_since(before_shot).0 > 0.25).then_some(()),
    );
    desktop.expect("hit");
    desktop.fresh_state();
    let peak = 20.0 * loudest_since(0).0.log10();
    assert!(peak < -1.0, "{peak} dBFS");
}
