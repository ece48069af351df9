use crate::{assert_one_message, checkout, quarrel};
use serde_json::{Value, json};
use std::{fs, process::Output};

/// Runs the game in a new folder that holds these files.
fn run(arguments: &str, files: &[(&str, &[u8])]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    quarrel(folder.path()).args(arguments.split(' ')).output().unwrap()
}

fn printed(output: Output) -> String {
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
        (Some(0), "")
    );
    String::from_utf8(output.stdout).unwrap()
}

fn simulate(scenario: impl AsRef<[u8]>) -> Output {
    run("simulate shot.json", &[("shot.json", scenario.as_ref())])
}

fn gym() -> String {
    fs::read_to_string(checkout().join("data/levels/gym.rgs")).unwrap()
}

#[test]
fn a_profile_is_exported_and_imported_and_never_over_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| quarrel(folder.path()).args(words.split(' ')).output().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    let records = checkout().join("game/tests/fixtures/profile-1/records.json");
    fs::copy(records, folder.path().join("old/records.json")).unwrap();
    assert!(run("export mine.zip --profile old").status.success());
    assert_one_message(&run("export mine.zip --profile old"), 2, &["mine.zip"]);
    assert_one_message(&run("export other.zip --profile odl"), 2, &["no such profile"]);
    assert_eq!(
        run("import mine.zip --profile new").stdout,
        b"The profile is loaded. Rounds added: 4.\n"
    );
    assert_one_message(&run("import old/records.json --profile new"), 2, &["not a whole zip file"]);
}

#[test]
fn the_documented_scenario_scores_and_prints_the_same_each_time() {
    let scenario = fs::read(checkout().join("docs/examples/first-hit.json")).unwrap();
    let text = printed(simulate(&scenario));
    assert_eq!(text, printed(simulate(&scenario)));
    let events: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let named = |name: &str| events.iter().find(|event| event["event"] == name).unwrap();
    assert_eq!(text.lines().next(), Some(r#"{"t":0.0,"event":"ready"}"#));
    assert_eq!((&named("hold")["power"], &named("shot")["speed"]), (&1.0.into(), &60.0.into()));
    assert_eq!((&named("hit")["target"], &named("hit")["points"]), (&"large-1".into(), &5.into()));
    let state = named("state");
    assert_eq!([&state["label"], &state["range"], &state["crossbow"]], ["done", "static", "idle"]);
    assert_eq!([&state["score"], &state["quiver"]], [5, 9]);
    assert_eq!(state["targets"].as_object().unwrap().len(), 16);
}

#[test]
fn files_saved_by_notepad_play_the_same() {
    let scenario = "{\"level\": \"gym\",\n\"steps\": [{\"report\": \"é \\\"靶\\\"\"}]}\n";
    let expected = printed(simulate(scenario));
    assert!(expected.contains(r#""label":"é \"靶\"""#));
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = marked(scenario).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(printed(simulate(marked(scenario))), expected);
    assert_eq!(printed(simulate(utf_16)), expected);
    let own_level = scenario.replace("gym", "mine.rgs");
    let files = [("shot.json", own_level.as_bytes()), ("mine.rgs", &marked(&gym()).into_bytes())];
    assert_eq!(printed(run("simulate shot.json", &files)), expected);
}

#[test]
fn a_bad_scenario_gets_one_message_that_names_the_file_and_the_cause() {
    for (scenario, cause) in [
        ("", "empty"),
        ("{\"level\": \"gym\", \"steps\": [\n{\"tap\": \"shoot\"}]}", "line 2"),
        (r#"{"steps": []}"#, "missing field `level`"),
        (r#"{"level": "vally", "steps": []}"#, "gym, "),
        (r#"{"level": "gym", "challenge": "x", "steps": []}"#, "no challenge is named \"x\""),
        (r#"{"level": "gym", "steps": [{"wait": 1}, {"aim": "bord"}]}"#, "step 2 aims at \"bord\""),
        (&" ".repeat(32_000_001), "limit of 32 MB"),
    ] {
        assert_one_message(&simulate(scenario), 2, &["shot.json", cause]);
    }
    assert_one_message(&run("simulate gone.json", &[]), 2, &["gone.json"]);
}

#[test]
fn a_missing_or_damaged_level_gets_one_message_before_any_window() {
    let gym = gym();
    let screen = fs::read_to_string(checkout().join("data/ui/hud.ui")).unwrap();
    for (level, cause) in [
        ("", "empty"),
        ("hello", "not a level"),
        (&screen, "not a level"),
        (&gym[..gym.len() / 2], "cut short"),
        (
            &gym.replacen(
                "Parent[Index<u32:0>Generation<u32:0>",
                "Parent[Index<u32:0>Generation<u32:1>",
                1,
            ),
            "do not form one tree",
        ),
        (&gym.replace("1f6b7a0e-", "00000000-"), "script that this build of the game cannot load"),
    ] {
        assert_one_message(
            &run("--level bad.rgs", &[("bad.rgs", level.as_bytes())]),
            2,
            &["bad.rgs", cause],
        );
    }
    assert_one_message(&run("--override-scene gone.rgs", &[]), 2, &["gone.rgs"]);
    assert_one_message(&run("check gone.rgs", &[]), 2, &["gone.rgs"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_gets_one_message() {
    assert_one_message(&run("--level gym", &[]), 1, &["no display"]);
}

#[test]
fn check_is_silent_on_the_shipped_levels_and_prints_a_line_for_each_problem() {
    assert_eq!(printed(run("check", &[])), "");
    let twins = gym().replace("\"face-60\"", "\"board\"");
    let output = run("check twins.rgs", &[("twins.rgs", twins.as_bytes())]);
    let expected = "twins.rgs: \"board\" is the name of more than one target. Give each its own.\n";
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stdout).as_ref()),
        (Some(1), expected)
    );
}

#[test]
fn trajectory_prints_the_reference_shot_with_signed_winds() {
    let rows = |arguments: &str| -> Vec<Vec<f32>> {
        let table = printed(run(&format!("trajectory {arguments}"), &[]));
        assert_eq!(table.lines().next(), Some("distance_m,time_s,speed_m_s,height_m,drift_m"));
        table
            .lines()
            .skip(1)
            .map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect())
            .collect()
    };
    let table = rows("--speed 30 --angle 20 --at 50,10 --crosswind -4");
    let reference = [
        [50.0, 1.908347, 25.8684, 1.16425, -0.53887],
        [10.0, 0.360049, 28.1273, 3.01027, -0.02129],
    ];
    assert!(
        table
            .concat()
            .iter()
            .zip(reference.concat())
            .all(|(ours, theirs)| (ours - theirs).abs() < 0.002),
        "{table:?}"
    );
    let time =
        |tailwind: i32| rows(&format!("--speed 60 --angle -5 --at 50 --tailwind {tailwind}"))[0][1];
    assert!(time(5) < time(0) && time(0) < time(-5));
}

#[test]
fn trajectory_refuses_what_it_cannot_compute() {
    assert_one_message(
        &run("trajectory --speed 20 --angle 5 --at 10,5000", &[]),
        1,
        &["does not reach 5000 m"],
    );
    for bad in ["--speed NaN --at 1", "--speed 60 --at -1", "--speed 60 --at 1 --mass 0"] {
        let output = run(&format!("trajectory --angle 0 {bad}"), &[]);
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("expected a number from"),
            "{bad}"
        );
    }
}

#[test]
fn each_listed_challenge_starts_from_a_scenario_and_the_seed_decides_the_gusts() {
    let list = printed(run("challenges", &[]));
    let lines: Vec<Value> = list.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines.len() >= 12 && lines.iter().all(|line| line["medals"].as_array().unwrap().len() == 3)
    );
    let last = lines.last().unwrap();
    assert_eq!([&last["name"], &last["level"], &last["mode"]], ["eagle", "quarry", "match"]);
    let play = |seed: u32| {
        let steps = json!([{"press": "draw"}, {"wait": 2}, {"aim": "own"}, {"tap": "fire"}, {"wait": 4}, {"report": ""}]);
        printed(simulate(json!({"level": last["level"], "challenge": last["name"], "seed": seed, "steps": steps}).to_string()))
    };
    let first = play(1);
    assert!(first.contains("rival_shot") && first == play(1) && first != play(2));
}

#[test]
fn a_scenario_takes_up_to_four_people_or_a_round_of_its_challenge_to_race() {
    let replay = checkout().join("game/tests/fixtures/version-1.replay");
    let play = |challenge: &str, key: &str, value: Value| {
        let steps = json!([{"wait": 0.1}, {"report": ""}]);
        simulate(
            json!({"level": "valley", "challenge": challenge, key: value, "steps": steps})
                .to_string(),
        )
    };
    assert!(printed(play("wren", "people", json!(4))).contains("\"Friend 3\""));
    assert!(printed(play("wren", "race", json!(replay))).contains("\"Ghost\""));
    assert_one_message(&play("wren", "people", json!(5)), 2, &["takes 1 to 4"]);
    assert_one_message(&play("jay", "race", json!(replay)), 2, &["own challenge"]);
}

#[test]
fn a_replay_that_cannot_be_shown_gets_one_message_and_its_level_is_never_a_path() {
    let sample =
        fs::read_to_string(checkout().join("game/tests/fixtures/version-1.replay")).unwrap();
    for (replay, cause) in [
        (sample[..99].to_owned(), "cut short"),
        (sample.replace("\"valley\"", "\"./mine.rgs\""), "is not among the game's"),
        (sample.replace("\"wren\"", "\"\\u001b[2J\""), "its challenge, \"\\u{1b}[2J\", is not in"),
    ] {
        let files = [("a.replay", replay.as_bytes()), ("mine.rgs", &gym().into_bytes())];
        assert_one_message(&run("replay a.replay", &files), 2, &["a.replay", cause]);
    }
}
