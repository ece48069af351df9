//! What the records mean: the first release's files, bests, and which level is which.

use game::{
    rules::{
        medal::Medal,
        round::{
            Listing, Replay, Terms,
            level_identity::{Fingerprint, Identity, KnownLevel, identify},
            records::{Records, RoundRecord},
        },
    },
    storage::{RecordStore, merge, read_replay},
};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::{fs, path::Path};

pub const FIRST_RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/profile-1");

fn first_records() -> String {
    fs::read_to_string(Path::new(FIRST_RELEASES).join("records.json")).unwrap()
}

/// Every value in `old` is in `new`, which may have more keys.
#[track_caller]
pub fn assert_within(old: &Value, new: &Value) {
    match (old, new) {
        (Value::Object(old), _) => old.iter().for_each(|(key, old)| match &**key {
            "by_other" => assert_eq!(new["side"], u8::from(*old == true)),
            _ => assert_within(old, &new[key]),
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_within(old, new))
        }
        _ => assert_eq!(old, new),
    }
}

/// Saves once, and gives the file as it then is.
fn resaved(text: &str) -> (Records, Value, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("records.json"), text).unwrap();
    let (records, damage) = RecordStore::new(Some(folder.path())).unwrap().change(|_| {}).unwrap();
    assert!(damage.is_none());
    let saved = fs::read(folder.path().join("records.json")).unwrap();
    (records, serde_json::from_slice(&saved).unwrap(), folder)
}

#[test]
fn the_first_releases_records_are_migrated_whole_and_their_file_is_kept() {
    let text = first_records();
    let (records, saved, folder) = resaved(&text);
    assert_eq!((&saved["version"], records.rounds.len()), (&json!(2), 4));
    assert_within(&serde_json::from_str::<Value>(&text).unwrap()["contents"], &saved["contents"]);
    assert!(records.rounds.iter().all(|round| round.revision == 1 && !round.assisted));
    assert_eq!(fs::read_to_string(folder.path().join("records.version-1.json")).unwrap(), text);

    for (file, round) in fs::read_dir(Path::new(FIRST_RELEASES).join("replays")).unwrap().zip(0..) {
        let file = file.unwrap().path();
        let (replay, old) = (read_replay(&file).unwrap(), fs::read(&file).unwrap());
        let new = serde_json::from_str(&serde_json::to_string(&replay).unwrap()).unwrap();
        assert_within(&serde_json::from_slice::<Value>(&old).unwrap()["contents"], &new);
        assert!(records.rounds.iter().any(|entry| entry.is_shown_by(&replay)), "{round}");
    }
}

#[test]
fn keys_that_a_person_adds_are_kept_wherever_they_are() {
    let mut file: Value = serde_json::from_str(&first_records()).unwrap();
    file["note"] = json!("mine");
    file["contents"]["note"] = json!({"since": 2026});
    file["contents"]["rounds"][1]["note"] = json!(["windy"]);
    let (records, mut saved, _) = resaved(&serde_json::to_string_pretty(&file).unwrap());
    saved["version"] = json!(1);
    assert_within(&file, &saved);
    assert_eq!(records.rounds.len(), 4);
}

#[test]
fn a_mistake_in_one_round_costs_no_other_and_can_be_mended_later() {
    let mut file: Value = serde_json::from_str(&first_records()).unwrap();
    file["contents"]["rounds"][0]["score"] = json!("lots");
    let (records, mut saved, _) = resaved(&file.to_string());
    assert_eq!(
        (records.rounds.len(), &saved["contents"]["unread_rounds"][0]),
        (3, &file["contents"]["rounds"][0])
    );
    saved["contents"]["unread_rounds"][0]["score"] = json!(5);
    let (records, ..) = resaved(&saved.to_string());
    assert_eq!((records.rounds.len(), records.unread_rounds.len()), (4, 0));
}

fn listing(revision: u32) -> Listing {
    let identity = Identity { id: "a".into(), first_name: None };
    Listing { identity, terms: Terms { revision, ..Terms::default() }, ..Listing::default() }
}

fn round(score: u32, medal: Medal, revision: u32, assisted: bool) -> RoundRecord {
    let replay = Replay {
        level_id: Some("a".into()),
        score,
        medal: Some(medal),
        revision,
        rules: game::rules::round::RULES,
        assisted,
        ..Replay::default()
    };
    RoundRecord::new(&replay, &listing(revision), None)
}

#[test]
fn a_score_under_older_rules_keeps_its_medal_and_blocks_no_best() {
    let rounds = vec![round(900, Medal::Gold, 1, false), round(40, Medal::Bronze, 2, false)];
    let records = Records { rounds, ..Records::default() };
    assert_eq!(records.best(&listing(2)).unwrap().score, 40);
    assert_eq!((records.medal(&listing(3)), records.best(&listing(3))), (Some(Medal::Gold), None));
}

#[test]
fn a_score_under_the_first_releases_rules_blocks_no_best_in_a_level_that_is_unchanged() {
    let old = RoundRecord { rules: 1, ..round(9000, Medal::Gold, 1, false) };
    let mut records = Records { rounds: vec![old], ..Records::default() };
    assert_eq!((records.best(&listing(1)), records.medal(&listing(1))), (None, Some(Medal::Gold)));
    records.rounds.push(round(40, Medal::Bronze, 1, false));
    assert_eq!(records.best(&listing(1)).unwrap().score, 40);
}

#[test]
fn an_assisted_round_counts_until_an_unassisted_one_equals_it() {
    let mut records =
        Records { rounds: vec![round(90, Medal::Gold, 1, true)], ..Records::default() };
    assert!(records.best_medal(&listing(1)).unwrap().assisted);
    records.rounds.push(round(90, Medal::Gold, 1, false));
    assert!(
        !records.best(&listing(1)).unwrap().assisted
            && !records.best_medal(&listing(1)).unwrap().assisted
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::seeded() })]

    #[test]
    fn two_tabs_rounds_are_joined_with_none_lost_or_doubled(in_ours in prop::collection::vec(any::<bool>(), 0..12)) {
        let base = first_records();
        let tab = |is_ours: bool| {
            let (mut records, ..) = resaved(&base);
            let own = (0..).zip(&in_ours).filter(|(_, each)| **each == is_ours);
            records.rounds.extend(own.map(|(id, _): (u32, _)| RoundRecord { id: Some(id.to_string()), ..round(1, Medal::Gold, 1, false) }));
            json!({"format": Records::FORMAT, "version": 2, "contents": records}).to_string().into_bytes()
        };
        let join = |ours: &[u8], theirs: &[u8]| merge("records.json".as_ref(), b"", ours, theirs).unwrap();
        let joined = join(&tab(true), &tab(false));
        prop_assert_eq!(resaved(str::from_utf8(&joined).unwrap()).0.rounds.len(), 4 + in_ours.len());
        prop_assert_eq!(&join(&tab(true), &joined), &joined);
        prop_assert_eq!(&join(base.as_bytes(), &joined), &joined);
    }
}

fn seen(file: &str, landmarks: &[u32]) -> Fingerprint {
    Fingerprint {
        file: file.into(),
        is_games_own: file.starts_with("data/"),
        asset_id: file.starts_with("data/").then(|| format!("meta of {file}")),
        landmarks: landmarks.iter().copied().collect(),
        name: None,
        challenges: vec![format!("challenge {}", landmarks[0] / 10)],
    }
}

/// For each of `later`, whether it has the history of a round played in `first`.
fn keeps_history(first: Fingerprint, later: &[Fingerprint]) -> Vec<bool> {
    let levels = identify(std::slice::from_ref(&first), &Records::default(), |_| true);
    let id = levels[0].identity.id.clone();
    let entry = RoundRecord {
        level_id: Some(id.clone()),
        challenge: first.challenges[0].clone(),
        ..round(1, Medal::Gold, 1, false)
    };
    let records = Records { rounds: vec![entry], levels, ..Records::default() };
    let exists = |known: &KnownLevel| later.iter().any(|level| level.file == known.file);
    identify(later, &records, exists).iter().map(|level| level.identity.id == id).collect()
}

#[test]
fn a_level_keeps_its_history_through_edits_and_moves_and_a_copy_gets_none() {
    let hill = || seen("hill", &[11, 12]);
    assert_eq!(keeps_history(hill(), &[seen("hill", &[15])]), [true], "all moved about");
    assert_eq!(keeps_history(hill(), &[seen("dale", &[12, 13])]), [true], "edited and renamed");
    assert_eq!(keeps_history(hill(), &[seen("copy", &[11, 12]), hill()]), [false, true]);
    assert_eq!(keeps_history(hill(), &[seen("dale", &[21])]), [false], "another level");
    assert_eq!(keeps_history(hill(), &[seen("hill", &[21])]), [false], "another in its place");
    assert_eq!(
        keeps_history(hill(), &[seen("hill", &[15]), seen("old", &[11])]),
        [false, true],
        "put aside"
    );
    assert_eq!(
        keeps_history(hill(), &[seen("data/hill", &[11, 12])]),
        [false],
        "a deleted copy of ours"
    );
}
