//! Records and replays on disk.

use crate::records::assert_within;
use game::{
    rules::{
        medal::Medal,
        round::{
            Keyframes, Replay, Shot,
            records::{Records, RoundRecord},
        },
    },
    storage::{RecordStore, read_replay},
};
use proptest::{collection::vec, prelude::*};
use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

const RECORDS: &str = include_str!("../fixtures/records-version-1.json");
const REPLAY: &str = include_str!("../fixtures/version-1.replay");

fn store(folder: &Path) -> RecordStore {
    RecordStore::new(Some(folder)).unwrap()
}

fn entry(score: u32) -> RoundRecord {
    let replay =
        Replay { level: "valley".into(), challenge: "wren".into(), score, ..Replay::default() };
    RoundRecord::new(&replay, &Default::default(), None)
}

fn add(folder: &Path, score: u32) -> Records {
    store(folder).change(|records| records.rounds.push(entry(score))).unwrap().0
}

fn with_records(text: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("records.json"), text).unwrap();
    folder
}

fn read(text: impl AsRef<[u8]>) -> Result<Replay, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    read_replay(file.path()).map_err(|error| error.cause)
}

#[test]
fn the_samples_of_version_one_open_whole_even_from_notepad() {
    for mark in ["", "\u{feff}"] {
        let (records, damage) =
            store(with_records(format!("{mark}{RECORDS}\r\n")).path()).records().unwrap();
        let contents =
            |text| serde_json::from_str::<serde_json::Value>(text).unwrap()["contents"].take();
        assert!(damage.is_none() && !records.rounds.is_empty());
        assert_within(&contents(RECORDS), &serde_json::to_value(&records).unwrap());
        let replay = read(format!("{mark}{REPLAY}\r\n")).unwrap();
        assert_within(
            &contents(REPLAY),
            &serde_json::from_str(&serde_json::to_string(&replay).unwrap()).unwrap(),
        );
    }
}

#[test]
fn damaged_records_are_kept_aside_and_named_and_newer_ones_are_left_whole() {
    for (text, cause) in [
        (&RECORDS[..60], "cut short"),
        ("", "empty"),
        (REPLAY, "its format is"),
        (&"[".repeat(99_999), "not a valid"),
    ] {
        let folder = with_records(text);
        let (records, damage) =
            store(folder.path()).change(|records| records.rounds.push(entry(1))).unwrap();
        let said = damage.unwrap().to_string();
        assert!(
            records.rounds.len() == 1
                && said.contains(cause)
                && said.contains("records.unread-1.json"),
            "{said}"
        );
        assert_eq!(fs::read_to_string(folder.path().join("records.unread-1.json")).unwrap(), text);
    }
    let newer =
        RECORDS.replace("\"version\":1", "\"version\":3").replace("\"rounds\"", "\"games\"");
    let folder = with_records(&newer);
    assert!(store(folder.path()).records().unwrap_err().cause.contains("newer Quarrel"));
    assert!(store(folder.path()).change(|records| records.rounds.clear()).is_err());
    assert_eq!(fs::read_to_string(folder.path().join("records.json")).unwrap(), newer);
}

#[test]
fn records_that_may_be_whole_are_never_put_aside() {
    let huge = with_records(format!("{RECORDS}{}", " ".repeat(32_000_000)));
    let unreadable = tempfile::tempdir().unwrap();
    fs::create_dir(unreadable.path().join("records.json")).unwrap();
    for folder in [huge, unreadable] {
        let error = store(folder.path()).change(|records| records.rounds.clear()).unwrap_err();
        assert!(error.cause.contains("left as it is"), "{error}");
        assert!(!folder.path().join("records.unread-1.json").exists());
    }
}

#[test]
fn a_strangers_replay_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ".repeat(4_000_001), "limit of 4 MB"),
        (REPLAY[..REPLAY.len() / 2].into(), "cut short"),
        (RECORDS.into(), "its format is"),
        (REPLAY.replace("\"version\":1", "\"version\":7"), "newer Quarrel"),
        (REPLAY.replacen("\"path\":[[", "\"path\":[[9999,0,0,0],[", 1), "out of order"),
        (REPLAY.replacen("\"eye\":[[", "\"eye\":[[0,1e39,0,0,0,0,0,0],[", 1), "a number over"),
    ] {
        assert!(read(&text).is_err_and(|said| said.contains(cause)), "{cause}");
    }
}

#[test]
fn a_challenges_name_never_leads_a_replay_out_of_its_folder_or_over_another() {
    let folder = tempfile::tempdir().unwrap();
    let replay = Replay { challenge: "../../a/靶".into(), ..Replay::default() };
    let files = [(); 2].map(|()| store(folder.path()).keep(&replay, 0).unwrap().1);
    assert_eq!(
        files,
        ["0001-------a-靶.replay", "0002-------a-靶.replay"]
            .map(|name| folder.path().join("replays").join(name))
    );
}

/// The test runs itself as two other copies, which save without end until they are killed.
#[test]
fn two_copies_that_are_killed_as_they_save_lose_no_round() {
    if let Some(folder) = env::var_os("QUARREL_TEST_SAVER") {
        loop {
            add(folder.as_ref(), 0);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let mut seen = 0;
    for round in 1..=8 {
        let mut saver = Command::new(env::current_exe().unwrap());
        saver.args(["--exact", thread::current().name().unwrap()]);
        saver.env("QUARREL_TEST_SAVER", folder.path()).stdout(Stdio::null());
        let mut copies = [(); 2].map(|()| saver.spawn().unwrap());
        while store(folder.path()).records().unwrap().0.rounds.len() < seen + 5 {
            assert!(copies.iter_mut().all(|copy| copy.try_wait().unwrap().is_none()));
            thread::sleep(Duration::from_millis(1));
        }
        add(folder.path(), round);
        thread::sleep(Duration::from_millis(round.into()));
        for mut copy in copies {
            copy.kill().and_then(|()| copy.wait()).unwrap();
        }
        let (records, damage) = store(folder.path()).records().unwrap();
        assert!(
            damage.is_none()
                && records
                    .rounds
                    .iter()
                    .map(|entry| entry.score)
                    .filter(|score| *score > 0)
                    .eq(1..=round)
        );
        seen = records.rounds.len();
    }
    store(folder.path()).tidy();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "the records and their lock");
}

#[test]
fn what_a_killed_save_left_is_cleared_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    let files = [
        (".quarrel-saving-abc123", "# my", false),
        (".tmpAbC123", &RECORDS[..40], false),
        ("replays/.tmpAbC123", "", false),
        (".tmpXyZ789", "another program's", true),
        (".quarrel-saving-in-use", "", true),
    ];
    files.iter().for_each(|(name, text, _)| fs::write(folder.path().join(name), text).unwrap());
    let in_use = fs::File::open(folder.path().join(files[4].0)).unwrap();
    in_use.lock().unwrap();
    game::app::Career::new(store(folder.path()));
    assert_eq!(
        files.map(|(name, ..)| folder.path().join(name).exists()),
        files.map(|(.., stays)| stays)
    );
}

prop_compose! {
    fn shot()(at in 0f32..900.0, place in [-1e4f32..1e4, -1e4f32..1e4], points in -99i32..99, name: Option<String>, x: bool) -> Shot {
        Shot { path: vec![[at, place[0], place[1], 0.0]], spot: Some(place), wind: place, points, stuck_in: name, x, ..Shot::default() }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::seeded() })]

    #[test]
    fn a_replay_and_its_record_come_back_as_they_went(name: String, score: u32, shots in vec(shot(), 0..9), keys in vec(-99f32..99.0, 0..30)) {
        let mut eye = Keyframes::default();
        (0u8..).zip(keys).for_each(|(nth, key)| eye.push(nth.into(), [key; 7], 0.01));
        let movers = [(name.clone(), eye.clone())].into();
        let replay = Replay { level: name.clone(), challenge: name.clone(), mode: "field".into(), score, medal: Some(Medal::Silver), shots, eye, movers, ..Replay::default() };
        let folder = tempfile::tempdir().unwrap();
        let (number, _) = store(folder.path()).keep(&replay, 0).unwrap();
        let (written, _) = store(folder.path()).change(|records| {
            records.rounds.push(RoundRecord::new(&replay, &Default::default(), Some(number)));
            records.found.insert((name.clone(), name));
        }).unwrap();
        prop_assert_eq!(store(folder.path()).records().unwrap().0, written);
        prop_assert_eq!(store(folder.path()).replay(number, |_| true).unwrap(), Some(replay));
    }
}
