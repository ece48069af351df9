//! `cargo xtask hot` on a copy of the project whose scripts this test edits.

use crate::{
    checkout,
    desktop::{Desktop, eventually},
};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

struct Project(PathBuf);

impl Project {
    fn copy_into(folder: &Path) -> Self {
        let parts = [
            ".cargo",
            "Cargo.toml",
            "Cargo.lock",
            "crates",
            "data",
            "editor",
            "executor",
            "game",
            "xtask",
        ];
        assert!(
            Command::new("cp")
                .arg("-R")
                .args(parts)
                .arg(folder)
                .current_dir(checkout())
                .status()
                .unwrap()
                .success()
        );
        // It shares the engine's build. Its own version and library name keep cargo from taking
        // its edited code for the checkout's.
        let project = Self(folder.to_owned());
        project.edit(
            "Cargo.toml",
            "[workspace.package]\nversion = \"",
            "[workspace.package]\nversion = \"99",
        );
        project.edit("game/dylib/Cargo.toml", "[lib]", "[lib]\nname = \"game_under_test\"");
        project.edit("executor/src/hot_plugin.rs", "\"game_dylib\"", "\"game_under_test\"");
        project
    }

    #[track_caller]
    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(text.contains(from), "{file} has no {from}");
        fs::write(self.0.join(file), text.replacen(from, to, 1)).unwrap();
    }
}

const POOL: &str = "game/src/scripts/archer/arrow_pool/mod.rs";

/// All that must come through a reload. The game is paused, so none of it may differ at all.
fn kept(state: &Value) -> Value {
    let mut state = state.clone();
    state["label"] = Value::Null;
    // Idle producers are let go.
    state["effects"]["idle"] = Value::Null;
    state
}

fn loose(desktop: &mut Desktop) {
    desktop.input("click 1");
    desktop.expect("hold");
    desktop.input("click 3");
    desktop.expect("shot");
}

#[test]
fn five_reloads_change_the_behaviour_and_keep_the_round() {
    let mut desktop = Desktop::new();
    let project = Project::copy_into(desktop.path());
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut hot = Command::new(env!("CARGO"));
    desktop.launch(
        hot.args(["xtask", "hot", "--"]).current_dir(&project.0).env("CARGO_TARGET_DIR", target),
        "valley",
    );

    desktop.input("key 1");
    desktop.turn_to(2.0, 0.0);
    desktop.draw_fully();
    desktop.input("click 3");
    assert_eq!(desktop.expect("hit")["points"], 2);
    desktop.turn_to(2.0, 22.0);

    let mut refill = String::from("GameEvent::Refill { quiver: *self.quiver_size }");
    for round in 1..=5 {
        // One bolt high in the air, and the string drawn for the next.
        desktop.draw_fully();
        desktop.input("click 3");
        let flying = desktop.expect("shot")["bolt"].clone();
        desktop.input("mousedown 1");
        desktop.expect("draw");
        desktop.input("mouseup 1");
        desktop.expect("hold");
        desktop.input("key Escape");
        let before = desktop.expect_that("state", |state| state["label"] == "pausing");
        assert!(
            before["power"].as_f64() > Some(0.0) && before["bolts"][round]["state"] == "flying",
            "{before}"
        );

        if round == 2 {
            project.edit(POOL, &refill, "no_such_name");
            eventually(
                || desktop.log(),
                || desktop.log().contains("the old code plays on").then_some(()),
            );
            assert!(desktop.log().contains("cannot find value `no_such_name`"));
            refill = "no_such_name".into();
        }
        let mut changed = format!("GameEvent::Refill {{ quiver: {} }}", 100 + round);
        let text = fs::read_to_string(project.0.join(POOL)).unwrap();
        let text = if round == 3 {
            changed = "GameEvent::Refill { quiver: *self.added }".into();
            let field = "pub struct ArrowPool {\n    pub added: InheritableVariable<u32>,";
            text.replace("pub struct ArrowPool {", field)
                .replace("pool_size: 32.into(),", "pool_size: 32.into(), added: 103.into(),")
        } else {
            text
        };
        fs::write(project.0.join(POOL), text.replacen(&refill, &changed, 1)).unwrap();
        refill = changed;

        desktop.expect("reloaded");
        assert_eq!(kept(&desktop.expect("state")), kept(&before), "round {round}");
        desktop.input("key Escape");
        desktop.expect("resume");
        desktop.input("key l");
        assert_eq!(desktop.expect("refill")["quiver"], 100 + round);
        desktop.expect_that("hit", |hit| hit["bolt"] == flying);
        let after = desktop.expect("state");
        assert_eq!(after["sounds_looping"], 5);
        let with_pause_menu = after["screens"].as_u64().map(|screens| screens + 1);
        assert_eq!(with_pause_menu, before["screens"].as_u64());
        for field in ["nodes", "score", "power"] {
            assert_eq!(after[field], before[field], "{field}");
        }
        assert_ne!(after["targets"]["slow"], before["targets"]["slow"]);
    }
    assert_eq!(desktop.events().iter().filter(|event| event["event"] == "reloaded").count(), 5);

    // A prefab's change reaches its instance in the running level.
    let before = desktop.fresh_state();
    project.edit(
        "data/prefabs/player.rgs",
        "Magnification[Value<f32:3>",
        "Magnification[Value<f32:5>",
    );
    desktop.input("keydown shift");
    let after = desktop.expect_that("state", |state| state["zoom"] == 5.0);
    for field in ["nodes", "position", "look", "score", "quiver", "power", "sky"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    desktop.input("keyup shift");

    project.edit("crates/rules/src/sight.rs", "+ up - down", "+ 7 * up - down");
    desktop.expect("reloaded");
    desktop.input("key f");
    assert_eq!(desktop.expect("sight")["clicks"][1], 7);

    desktop.assert_picture_follows_the_view();

    // The kit's four turning items are filmed by the new code.
    desktop.input("key i");
    desktop.expect("pause");
    project.edit(POOL, "//!", "//! Again.");
    desktop.expect("reloaded");
    let effects = desktop.expect("state")["effects"].take();
    assert_eq!([&effects["active"], &effects["images"]], [4, 4]);
    desktop.input("key Escape");
    desktop.expect("resume");
    assert_eq!(desktop.expect("state")["effects"]["active"], 0);

    // Each mode, with a bolt loosed.
    for (index, name) in ["harvest-fair", "wren", "knoll-walk"].into_iter().enumerate() {
        desktop.input(if index == 0 {
            "key Escape key s key d key Return"
        } else {
            "key Escape key s key s key Return"
        });
        (0..index).for_each(|_| _ = desktop.input("key d"));
        desktop.input("key Return key Return");
        assert_eq!(desktop.expect("start")["challenge"], name);
        loose(&mut desktop);
        desktop.input("key Escape");
        let before = desktop.expect_that("state", |state| state["label"] == "pausing");
        project.edit(POOL, "//!", "//! Again.");
        desktop.expect("reloaded");
        assert_eq!(kept(&desktop.expect("state")), kept(&before), "{name}");
        desktop.input("key Escape");
        desktop.expect("resume");
        match name {
            "harvest-fair" => {
                _ = desktop.expect_that("state", |state| {
                    state["challenge"]["seconds_left"].as_u64()
                        < before["challenge"]["seconds_left"].as_u64()
                })
            }
            "wren" => {
                _ = desktop
                    .expect_that("state", |state| state["challenge"]["end"][1][0].is_number())
            }
            _ => {
                (0..2).for_each(|_| loose(&mut desktop));
                assert_eq!(desktop.expect("peg")["peg"], 2);
            }
        }
    }
    desktop.input("key r");
    desktop.expect("start");

    // The engine's debug lines show, though the game spares their buffer until there are some.
    let screen = desktop.path().join("Xvfb_screen0");
    let magenta =
        || fs::read(&screen).unwrap().chunks(4).filter(|pixel| pixel[..3] == [255, 0, 255]).count();
    assert_eq!(magenta(), 0);
    let update = "fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {";
    let cage = "let player = find::the::<super::player::Player>(&ctx.scene.graph)?.1;
        let eye = ctx.scene.graph[*player.eye].global_position();
        let magenta = fyrox::core::color::Color::opaque(255, 0, 255);
        ctx.scene.drawing_context.clear_lines();
        ctx.scene.drawing_context.draw_sphere(eye, 24, 24, 0.5, magenta);";
    project.edit(POOL, update, &format!("{update}{cage}"));
    desktop.expect("reloaded");
    eventually(|| format!("more than {} pixels", magenta()), || (magenta() > 200).then_some(()));
    assert!(!desktop.log().contains("An error occurred"), "{}", desktop.log());
}
