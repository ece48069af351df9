//! Levels from outside the game's data, with assets of their own.

use crate::{console::Console, run::data};
use fyrox::{core::visitor::Visitor, event::WindowEvent, scene::mesh::Mesh};
use game::storage::read_scene;
use std::{fs, path::Path};

/// The template, with its flag swapped for a prefab and a model that the game does not have.
fn write_level(level: &Path, assets: &Path) {
    let ours = |path: &str| data().root().join("data").join(path);
    let identity = |path: &str| {
        fs::read_to_string(ours(&format!("{path}.meta")))
            .unwrap()
            .split('"')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let [prefab, model] =
        ["1", "2"].map(|digit| format!("{}-0000-4000-8000-000000000000", digit.repeat(8)));
    let swapped =
        |path, from, to: &str| fs::read_to_string(ours(path)).unwrap().replace(&identity(from), to);
    [assets, level.parent().unwrap()].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    fs::write(level, swapped("templates/range.rgs", "prefabs/props/flag.rgs", &prefab)).unwrap();
    fs::write(
        assets.join("旗.rgs"),
        swapped("prefabs/props/flag.rgs", "models/props/flag.glb", &model),
    )
    .unwrap();
    fs::copy(ours("models/props/flag.glb"), assets.join("my flag.glb")).unwrap();
    // Beside them, a broken copy of one of the game's assets, which must not be used.
    fs::write(assets.join("player.rgs"), "broken").unwrap();
    for (name, id) in
        [("旗.rgs", prefab), ("my flag.glb", model), ("player.rgs", identity("prefabs/player.rgs"))]
    {
        fs::write(assets.join(format!("{name}.meta")), format!("(resource_id: \"{id}\")")).unwrap();
    }
}

fn shows_its_own_model(console: &mut Console) -> bool {
    let resources = console.engine.resource_manager.clone();
    let mut meshes = console.graph().linear_iter().filter_map(|node| node.cast::<Mesh>());
    meshes.any(|mesh| {
        let prefab = mesh.resource().and_then(|prefab| resources.resource_path(&prefab));
        prefab.is_some_and(|path| path.ends_with("旗.rgs")) && !mesh.surfaces().is_empty()
    })
}

#[test]
fn a_level_plays_from_anywhere_with_the_assets_of_its_folder_or_its_project() {
    for (level, assets) in
        [("我的 range/a.rgs", "我的 range/more/things"), ("data/levels/a.rgs", "data/props")]
    {
        let folder = tempfile::tempdir().unwrap();
        let level = folder.path().join(level);
        write_level(&level, &folder.path().join(assets));
        fs::write(folder.path().join("data/resources.registry"), "{}").ok();
        let mut console =
            Console::new(level.to_str().unwrap(), false, &data().with_assets_of(&level));
        assert!(shows_its_own_model(&mut console));
    }
}

#[test]
fn levels_in_the_players_folder_are_listed_and_one_with_a_taken_name_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let within = |path: &str| folder.path().join(path);
    write_level(&within("hill/hill.rgs"), &within("hill"));
    fs::create_dir(within("unpacked")).unwrap();
    for file in ["Valley2.RGS", "unpacked/yard.rgs", "unpacked/._yard.rgs", "valley.rgs"] {
        fs::write(within(file), "not a level").unwrap();
    }
    let mut console = Console::new("valley", true, &data().with_levels_in(folder.path().into()));
    assert!(console.text("note").contains("valley.rgs: another level has this name"));
    console.choose("levels");
    let names = [3, 4, 5].map(|nth| {
        console.turn_to(&format!("level-{nth}"), game::settings::Device::Keyboard);
        console.text(&format!("cell:level-{nth}/label"))
    });
    assert_eq!(names, ["Valley2", "hill", "yard"]);
    console.choose("level-5");
    assert!(console.text("note").contains("yard.rgs: this is not a level"));
    console.choose("level-4");
    assert!(console.page().is_empty() && shows_its_own_model(&mut console));
}

#[test]
fn every_shipped_scene_is_within_the_limits_as_text_and_as_the_export_converts_it() {
    let copy = tempfile::NamedTempFile::new().unwrap();
    let assets = data().last_known_assets().into_values();
    let scenes: Vec<_> = assets
        .filter(|path| path.extension().is_some_and(|kind| kind == "rgs" || kind == "ui"))
        .collect();
    assert!(scenes.len() > 100);
    for scene in scenes {
        let text = read_scene(&data().root().join(scene)).unwrap();
        let binary = Visitor::load_from_memory(&text).unwrap().save_binary_to_vec().unwrap();
        fs::write(&copy, &binary).unwrap();
        assert!(read_scene(copy.path()).unwrap() == binary);
        fs::write(&copy, &binary[..binary.len() - 1]).unwrap();
        assert_eq!(read_scene(copy.path()).unwrap_err().cause, "the file is cut short");
    }
}

/// A browser cannot look for assets, and knows only those in the registry.
#[test]
fn the_registry_lists_every_asset() {
    let console = Console::playing("gym");
    let registry = console.engine.resource_manager.state().resource_registry.clone();
    let listed = data().last_known_assets();
    let found = registry.lock().inner().clone();
    assert_eq!(
        found.into_iter().filter(|(id, path)| listed.get(id) != Some(path)).collect::<Vec<_>>(),
        []
    );
}

#[test]
fn a_file_dropped_on_the_window_plays_as_a_replay_or_is_refused_by_name() {
    let mut console = Console::playing("gym");
    for (file, page) in
        [("README.md", "pause"), ("version-1.replay", "replay"), ("version-1.replay", "replay")]
    {
        console
            .window(WindowEvent::DroppedFile(data().root().join("game/tests/fixtures").join(file)));
        console.wait(0.5);
        assert_eq!((console.page(), console.state().replay.is_some()), (page, page == "replay"));
        assert_eq!(
            console.text("note").contains("README.md: it is damaged at line 1"),
            page == "pause"
        );
    }
}

#[test]
fn a_level_is_listed_however_its_folder_is_named_or_nested_or_else_a_message_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let within = |path: &str| folder.path().join(path);
    for (level, assets) in [
        ("hill/hill/hill.rgs", "hill/hill"),
        ("dale (1)/dale.rgs", "dale (1)"),
        ("pack-main/data/levels/fell.rgs", "pack-main/data/prefabs"),
        ("pack-main/data/levels/moor.rgs", "pack-main/data/prefabs"),
        ("pack-main/__MACOSX/tor.rgs", "pack-main/__MACOSX"),
        ("yard-1.1.rgs", ".elsewhere"),
    ] {
        write_level(&within(level), &within(assets));
    }
    fs::create_dir(within("parts")).unwrap();
    ["parts/a.rgs", "parts/b.rgs", "glen.zip"]
        .iter()
        .for_each(|file| fs::write(within(file), "x").unwrap());
    let data = data().with_levels_in(folder.path().into());
    let (levels, troubles) = data.levels_and_troubles();
    let names: Vec<_> = levels[3..].iter().map(|level| level.file_stem().unwrap()).collect();
    assert_eq!(names, ["dale", "hill", "fell", "moor", "yard-1.1"]);
    let told: Vec<_> =
        troubles.iter().map(|trouble| (trouble.path.clone(), &trouble.cause[..8])).collect();
    assert_eq!(told, [(within("glen.zip"), "unzip it"), (within("parts"), "none of ")]);
    for typed in ["yard-1.1", "Yard-1.1", "yard-1.1.rgs"] {
        assert_eq!(data.level(typed.as_ref(), "".as_ref()).unwrap(), within("yard-1.1.rgs"));
    }
    assert!(
        data.level("yard-1.2".as_ref(), "".as_ref()).unwrap_err().cause.contains("the levels are")
    );
    assert!(shows_its_own_model(&mut Console::new("hill", false, &data)));
}

#[test]
fn a_bad_file_is_refused_in_the_players_language() {
    let mut console = Console::playing("gym");
    let chinese = Some(game::text::Language::Chinese);
    console.game.account.profile.change(|settings| settings.language = chinese);
    console.wait(0.1);
    console.window(WindowEvent::DroppedFile(data().root().join("game/tests/fixtures/README.md")));
    console.wait(0.5);
    let note = console.text("note");
    assert!(note.contains("README.md") && !note.is_ascii() && !note.contains("valid"), "{note}");
}
