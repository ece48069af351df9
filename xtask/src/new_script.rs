//! Writes a new script from a template, and adds its two lines to the list of scripts.

use anyhow::{Context, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};
use std::{
    fs,
    path::{Path, PathBuf},
};
use uuid::Uuid;

const TEMPLATE: &str = include_str!("script_template.rs");
const TEMPLATES_ID: &str = "5e0c7a14-2b9d-4f63-8c51-d7a3e96b0f28";
/// Rust's keywords, and the crates that scripts name.
const RESERVED: &str = "abstract as async await become box break const continue core crate do dyn else enum \
    extern false final fn for fyrox gen if impl in let loop macro match mod move mut override priv pub ref \
    return rules scenery self static std struct super support trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// `folder` is `game/src/scripts`. Gives the new file.
pub fn write(name: &str, folder: &Path) -> anyhow::Result<PathBuf> {
    let is_plain = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_- ".contains(letter));
    ensure!(
        is_plain,
        "{name:?} is not a name for a script. Use Latin letters and digits, as in SpinningTop"
    );
    let (module, kind) = (name.to_snake_case(), name.to_upper_camel_case());
    let code = TEMPLATE.lines().filter(|line| !line.contains("//") && !line.contains('"'));
    let mut used = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric()));
    let is_reserved =
        RESERVED.split_whitespace().any(|word| word == module) || used.any(|word| word == kind);
    ensure!(!is_reserved, "{name:?} already means something in a script. Choose another name");
    let (list, file) = (folder.join("mod.rs"), folder.join(&module).with_extension("rs"));
    let lists = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_name() == "mod.rs");
    let is_listed = |entry: walkdir::DirEntry| {
        fs::read_to_string(entry.path()).is_ok_and(|text| text.contains(&format!("(\"{kind}\")")))
    };
    let is_taken =
        file.exists() || folder.join(&module).exists() || lists.into_iter().any(is_listed);
    ensure!(!is_taken, "there is already a script or a module named {kind}");

    let text = fs::read_to_string(&list).with_context(|| list.display().to_string())?;
    let text = with_line(&text, "pub mod ", &format!("pub mod {module};"))
        .and_then(|text| {
            with_line(
                &text,
                "    scripts.add::<",
                &format!("    scripts.add::<{module}::{kind}>(\"{kind}\");"),
            )
        })
        .with_context(|| format!("{} has no list of scripts to add to", list.display()))?;
    let script =
        TEMPLATE.replace(TEMPLATES_ID, &Uuid::new_v4().to_string()).replace("Template", &kind);
    fs::write(&file, script).with_context(|| file.display().to_string())?;
    fs::write(&list, text).with_context(|| list.display().to_string())?;
    Ok(file)
}

/// Puts `line` in order among those that begin with `start`.
fn with_line(text: &str, start: &str, line: &str) -> Option<String> {
    let mut lines: Vec<_> = text.lines().collect();
    let later = lines.iter().position(|other| other.starts_with(start) && *other > line);
    let last = lines.iter().rposition(|other| other.starts_with(start))?;
    lines.insert(later.unwrap_or(last + 1), line);
    Some(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_is_listed_once_with_an_identity_of_its_own_and_a_bad_name_changes_nothing() {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        let list = folder.path().join("mod.rs");
        fs::write(&list, include_str!("../../game/src/scripts/mod.rs")).unwrap();
        let ids = ["spinning top", "Zebra"].map(|name| {
            let script = fs::read_to_string(write(name, folder.path()).unwrap()).unwrap();
            script.lines().find(|line| line.contains("type_uuid")).unwrap().to_owned()
        });
        assert!(ids[0] != ids[1] && !ids[0].contains(TEMPLATES_ID));
        let text = fs::read_to_string(&list).unwrap();
        assert!(text.contains("pub mod spinning_top;\npub mod spotter;"));
        assert!(text.contains("    scripts.add::<zebra::Zebra>(\"Zebra\");\n}"));
        for name in ["SpinningTop", "weather", "match", "hit", "3d", "../up", "", "弓"] {
            assert!(write(name, folder.path()).is_err(), "{name}");
        }
        assert_eq!(fs::read_to_string(&list).unwrap(), text);
    }
}
