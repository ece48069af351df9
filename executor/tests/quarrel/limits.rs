//! Each kind of file that the game reads, broken in each way, under a cap on memory and time.

use crate::{checkout, quarrel_under};
use std::fs::{self, File};

const CAPS: &str = "ulimit -d 1000000 -t 30";
const HUGE: u64 = 20_000_000_000;

/// With no display, the game stops once it has read everything.
fn assert_refused(name: &str, arguments: &str, bytes: Option<&[u8]>, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    match bytes {
        Some(bytes) => fs::write(&path, bytes).unwrap(),
        None => File::create(&path).unwrap().set_len(HUGE).unwrap(),
    }
    let output = quarrel_under(CAPS, folder.path()).args(arguments.split(' ')).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let first = message.lines().next().unwrap_or_default();
    assert!(first.contains(name) && first.contains(cause), "{name}, {cause}: {message:.600}");
    let is_players = arguments.contains("--profile");
    assert_eq!(output.status.code(), Some(if is_players { 1 } else { 2 }), "{message:.600}");
    let mut files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
    let is_kept = files.any(|file| match bytes {
        Some(bytes) => fs::read(file).is_ok_and(|kept| kept == bytes),
        None => file.metadata().unwrap().len() == HUGE,
    });
    assert!(is_kept, "{name}, {cause}");
}

fn assert_all_refused(name: &str, arguments: &str, cases: &[(&[u8], &str)]) {
    assert_refused(name, arguments, None, "over the limit of");
    cases.iter().for_each(|(bytes, cause)| assert_refused(name, arguments, Some(bytes), cause));
}

fn file(path: &str) -> Vec<u8> {
    fs::read(checkout().join(path)).unwrap()
}

fn picture() -> Vec<u8> {
    file("data/textures/ui/icon.png")
}

#[test]
fn levels() {
    let text = |regions: String| format!("FTAX:0;\n__ROOT__[]{{{regions}}}").into_bytes();
    let binary = |numbers: &[u32]| {
        [b"FBAF\0\0\0\0".to_vec(), numbers.iter().flat_map(|number| number.to_le_bytes()).collect()]
            .concat()
    };
    let cases: [(&[u8], _); 10] = [
        (b"", "empty"),
        (&file("data/levels/valley.rgs")[..2_000_000], "cut short"),
        (&picture(), "not a level"),
        (&text("a[]{".repeat(1_000_000)), "200 levels of nesting"),
        (&text("a}[b<str:\"}\\\"}\">]}{".repeat(1_000_000)), "200 levels of nesting"),
        (&text("a[]{}".repeat(60_000)), "50000 items in a list"),
        (&text(format!("a[]{{{}}}", "b[]{}".repeat(5000)).repeat(1000)), "4000000 values"),
        (&binary(&[0, 0, 1].repeat(1_000_000)), "200 levels of nesting"),
        (&binary(&[u32::MAX]), "cut short"),
        (&binary(&[0, 0, u32::MAX]), "cut short"),
    ];
    assert_all_refused("a.rgs", "--level a.rgs", &cases);
}

#[test]
fn scenarios() {
    let deep = format!(r#"{{"level": "gym", "steps": [{{"look": {}"#, "[".repeat(1_000_000));
    let cases: [(&[u8], _); 4] = [
        (b"", "empty"),
        (&file("docs/examples/first-hit.json")[..90], "EOF while parsing"),
        (&picture(), "not UTF-8 text"),
        (deep.as_bytes(), "not a valid scenario"),
    ];
    assert_all_refused("a.json", "simulate a.json", &cases);
}

#[test]
fn settings() {
    let deep = format!("slots = {}", "[".repeat(900_000));
    let cases: [(&[u8], _); 3] = [
        (b"version = 1\nlanguage = \"e", "line 2"),
        (&picture(), "line 1"),
        (deep.as_bytes(), "slots takes"),
    ];
    assert_all_refused("settings.toml", "--level gym --profile .", &cases);
}

#[test]
fn records_and_replays() {
    for (name, arguments, sample) in [
        ("records.json", "--level gym --profile .", "records-version-1.json"),
        ("a.replay", "replay a.replay", "version-1.replay"),
    ] {
        let sample = String::from_utf8(file(&format!("game/tests/fixtures/{sample}"))).unwrap();
        let nest = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
        let deep =
            format!(r#"{}"contents":{nest}}}"#, sample.split_once("\"contents\"").unwrap().0);
        let cases: [(&[u8], _); 4] = [
            (b"", "empty"),
            (&sample.as_bytes()[..sample.len() / 2], "cut short"),
            (&picture(), "not a valid"),
            (deep.as_bytes(), "not a valid"),
        ];
        assert_all_refused(name, arguments, &cases);
    }
}
