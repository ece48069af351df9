//! Each part of the game imports only those that `docs/architecture.md` lists before it.

use std::{collections::BTreeSet, fs, path::Path};
use walkdir::WalkDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The names in the map's rows that begin with `prefix`, in its order.
fn listed(prefix: &str) -> Vec<String> {
    let map = fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let rows = map.split("\n## ").find(|part| part.starts_with("Layers")).unwrap().lines();
    let names = rows
        .filter_map(|row| row.strip_prefix("| `")?.strip_prefix(prefix)?.split(['`', '.']).next());
    names.map(String::from).collect()
}

/// The top modules that a file names, through `crate::` or enough of `super::` to reach the root.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code = source.lines().map(|line| line.split("//").next().unwrap());
    let code =
        code.collect::<String>().replace(' ', "").replace(&"super::".repeat(depth), "crate::");
    let word = |text: &str| {
        text.chars()
            .take_while(|letter| letter.is_alphanumeric() || *letter == '_')
            .collect::<String>()
    };
    let mut found = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        found.insert(word(path));
        let mut nesting = 0;
        for (at, letter) in path.char_indices() {
            nesting += i32::from(letter == '{') - i32::from(letter == '}');
            match letter {
                _ if nesting <= 0 => break,
                '{' | ',' if nesting == 1 => _ = found.insert(word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    found.remove("");
    found
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    let source = "use crate::{\n    ui::{app, hud},\n    bus::Bus,\n};\nuse super::super::tools; // crate::level\n\
        use super::near;\nfn f() { crate::text::say() }";
    assert!(imports(source, 2).iter().eq(["bus", "text", "tools", "ui"]));
}

#[test]
fn no_module_imports_a_later_one() {
    let (layers, source) = (listed("game/src/"), Path::new(ROOT).join("game/src"));
    let (mut wrong, mut seen) = (Vec::new(), BTreeSet::new());
    for file in WalkDir::new(&source).into_iter().flatten().map(|file| file.into_path()) {
        let within = file.strip_prefix(&source).unwrap().with_extension("");
        if file.extension().is_none_or(|kind| kind != "rs") || within == Path::new("lib") {
            continue;
        }
        let own = within.iter().next().unwrap().to_str().unwrap();
        let place = layers
            .iter()
            .position(|layer| layer == own)
            .unwrap_or_else(|| panic!("the map lacks {own}"));
        // The two files of `platform` are each the whole module.
        let depth =
            within.iter().count() - usize::from(within.ends_with("mod") || own == "platform");
        let named = imports(&fs::read_to_string(&file).unwrap(), depth);
        let later = named.into_iter().filter(|name| !layers[..=place].contains(name));
        wrong.extend(later.map(|name| format!("{} imports {name}", within.display())));
        seen.insert(place);
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(seen.len(), layers.len(), "the map lists a module that is not there");
}

#[test]
fn the_rules_know_no_scene_and_the_scenery_no_archery() {
    let needs = |name: &str| {
        let manifest: toml::Table = fs::read_to_string(format!("{ROOT}/crates/{name}/Cargo.toml"))
            .unwrap()
            .parse()
            .unwrap();
        let ours = ["fyrox", "rules", "support", "scenery", "game"].into_iter();
        ours.filter(|each| manifest["dependencies"].get(each).is_some()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["rules", "support", "scenery"].map(needs),
        [vec![], vec!["fyrox"], vec!["fyrox", "support"]]
    );
}
