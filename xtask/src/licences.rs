//! The licence of the game, and of every crate that is built into it, as one text.

use serde_json::Value;
use std::{collections::BTreeMap, fmt::Write, fs, path::Path};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

pub fn of(sh: &Shell, package: &str, target: &str) -> anyhow::Result<String> {
    let format = "{p} ";
    let used = cmd!(sh, "cargo tree --locked --package {package} --target {target} --edges normal,no-proc-macro --prefix none --format {format}").read()?;
    let metadata =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {target}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;

    let mut text =
        format!("QUARREL\n\n{}\nIt is built with these libraries:\n\n", sh.read_file("LICENSE")?);
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for library in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| library[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if library["source"].is_null()
            || !used.lines().any(|line| line.starts_with(&format!("{name} ")))
        {
            continue;
        }
        writeln!(text, "{name}: {} {}", field("license"), field("repository"))?;
        for notice in notices(&Path::new(field("manifest_path")).with_file_name("")) {
            users.entry(notice).or_default().push(name.clone());
        }
    }
    for (notice, names) in users {
        text += &section(&names.join(", "), &notice);
    }
    Ok(text)
}

pub fn section(title: &str, notice: &str) -> String {
    format!("\n{}\n{title}\n\n{}\n", "=".repeat(80), notice.trim())
}

fn notices(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let notices = files.filter(|file| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|word| name.contains(word))
            && !name.ends_with(".RS")
    });
    notices.filter_map(|file| fs::read_to_string(file.path()).ok())
}
