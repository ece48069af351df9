//! The whole profile as one file.

use crate::records::FIRST_RELEASES;
use game::storage::{
    FileError, RecordStore, SettingsFile,
    profile_archive::{ProfileFiles, Unsaved},
};
use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

fn with_files<T>(folder: &Path, act: impl FnOnce(ProfileFiles) -> T) -> T {
    let (settings, store) = (SettingsFile::new(Some(folder)), RecordStore::new(Some(folder)));
    act(ProfileFiles { settings: &settings.unwrap(), store: &store.unwrap() })
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|file| file.file_type().is_file());
    let files =
        files.map(|file| file.into_path()).filter(|file| file.extension().unwrap() != "lock");
    files
        .map(|file| (file.strip_prefix(folder).unwrap().into(), fs::read(&file).unwrap()))
        .collect()
}

fn profile(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    folder
}

fn load(archive: &[u8], into: &Path) -> Result<String, FileError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, archive).unwrap();
    with_files(into, |files| files.unpack(file.path())).map(|said| said.to_string())
}

fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn first_releases() -> (BTreeMap<PathBuf, Vec<u8>>, Vec<u8>) {
    let mut files = contents(FIRST_RELEASES.as_ref());
    files.insert("levels/山/山.rgs".into(), b"mine".into());
    let archive = with_files(profile(&files).path(), |files| files.pack(Unsaved::default()));
    (files, archive.unwrap())
}

fn rounds(folder: &Path) -> usize {
    RecordStore::new(Some(folder)).unwrap().records().unwrap().0.rounds.len()
}

#[test]
fn a_profile_comes_back_whole_and_loading_it_twice_adds_nothing() {
    let ((mut files, archive), new) = (first_releases(), tempfile::tempdir().unwrap());
    assert!(load(&archive, new.path()).unwrap().contains("Rounds added: 4"));
    let once = contents(new.path());
    assert!(load(&archive, new.path()).unwrap().ends_with("Rounds added: 0."));
    assert!(contents(new.path()) == once && rounds(new.path()) == 4);
    files.insert("records.json".into(), once[Path::new("records.json")].clone());
    assert!(files == once);
}

#[test]
fn loading_takes_nothing_from_the_profile_that_is_there() {
    let (files, archive) = first_releases();
    let replay = files.keys().find(|name| name.starts_with("replays")).unwrap().to_str().unwrap();
    let own = [
        ("records.json", include_str!("../fixtures/records-version-1.json")),
        ("settings.toml", "# mine\nrumble = false\n"),
        ("levels/山/山.rgs", "edited since"),
        (replay, "another round"),
    ];
    let folder = profile(own);
    assert!(load(&archive, folder.path()).unwrap().contains("which are kept: 1"));
    let after = contents(folder.path());
    assert!(
        own[1..].iter().all(|(name, text)| after[Path::new(name)].starts_with(text.as_bytes()))
    );
    assert!(after.values().any(|bytes| *bytes == files[Path::new(replay)]));
    let (settings, _) = SettingsFile::new(Some(folder.path())).unwrap().load().unwrap();
    assert_eq!(
        (rounds(folder.path()), settings.rumble, settings.invert_vertical),
        (5, false, true)
    );
}

#[test]
fn a_folder_zipped_by_hand_loads_and_nothing_in_it_lands_outside() {
    let records = fs::read(Path::new(FIRST_RELEASES).join("records.json")).unwrap();
    let strays = [
        "me/levels/../../../out.txt",
        "me/run.txt",
        "__MACOSX/me/._records.json",
        "me/levels/.hidden.txt",
    ];
    let archive = zipped(
        [("me/records.json", &records[..])].into_iter().chain(strays.map(|name| (name, &b"x"[..]))),
    );
    let outer = tempfile::tempdir().unwrap();
    load(&archive, &outer.path().join("a/profile")).unwrap();
    assert!(contents(outer.path()).keys().all(|name| name.extension().unwrap() != "txt"));
    assert_eq!(rounds(&outer.path().join("a/profile")), 4);
}

#[test]
fn a_bad_archive_is_refused_with_its_cause_and_changes_nothing() {
    let (_, whole) = first_releases();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let newer = br#"{"format":"quarrel-records","version":9,"contents":{}}"#;
    for (archive, cause) in [
        (whole[..whole.len() / 2].to_vec(), "not a whole zip file"),
        (flipped, "not a whole zip file"),
        (zipped([("photo.jpg", &b"x"[..])]), "has no records.json"),
        (zipped([("replays/1-a.replay", &b"x"[..]), ("records.json", newer)]), "newer Quarrel"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let said = load(&archive, folder.path()).unwrap_err().cause;
        assert!(said.contains(cause) && contents(folder.path()).is_empty(), "{said}");
    }
}

#[test]
fn damaged_records_stop_a_save_or_a_load_and_stay_where_they_are() {
    let folder = profile([("records.json", r#"{"format":"quarrel-records","version":2,}"#)]);
    let before = contents(folder.path());
    let saved = with_files(folder.path(), |files| files.pack(Unsaved::default()));
    for error in [saved.unwrap_err(), load(&first_releases().1, folder.path()).unwrap_err()] {
        assert!(error.cause.contains("trailing comma"), "{error}");
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_retyped_number_counts_a_bad_bell_costs_only_itself_and_older_rounds_go_first() {
    let records = r#"{"format":"quarrel-records","version":"2","contents":{
        "rounds":[{"id":"a","level":"x","challenge":"y","score":90.0,"merit":"7","medal":"Gold"}],
        "found":[["x","bell"],["x","bell",3]]}}"#;
    let folder = profile([("records.json", records)]);
    load(&first_releases().1, folder.path()).unwrap();
    let records = RecordStore::new(Some(folder.path())).unwrap().peek().unwrap();
    let last = records.rounds.last().unwrap();
    assert_eq!(
        (records.rounds.len(), last.score, last.merit, last.medal.is_some()),
        (5, 90, 7, true)
    );
    assert!(records.found.contains(&("x".into(), "bell".into())));
    assert_eq!(records.other_keys["unread_found"][0][2], 3);
}

#[test]
fn a_level_in_a_loaded_profile_is_known_at_its_new_place() {
    let records = r#"{"format":"quarrel-records","version":2,"contents":{"rounds":[],
        "levels":[{"id":"a","file":"C:\\Users\\me\\levels\\pit.rgs"}]}}"#;
    let folder = tempfile::tempdir().unwrap();
    let archive = zipped([("records.json", records.as_bytes()), ("levels/pit.rgs", b"x")]);
    load(&archive, folder.path()).unwrap();
    let known = RecordStore::new(Some(folder.path())).unwrap().levels();
    assert_eq!(
        Path::new(&known[0].file),
        folder.path().join("levels/pit.rgs").canonicalize().unwrap()
    );
}
