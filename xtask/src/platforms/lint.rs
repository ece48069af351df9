//! The lints of `cargo xtask test`, for another system.

use super::{Finding, toolchain};
use anyhow::Context;
use serde_json::Value;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

pub const WINDOWS: &str = "x86_64-pc-windows-msvc";
pub const MACOS: &str = "aarch64-apple-darwin";

pub fn check(target: &Path, system: &str) -> Finding {
    let sh = toolchain::for_system(target, system)?;
    let library = (system == MACOS).then(|| sound_without_apple(&sh)).transpose()?;
    // Cargo warns against `paths`, but a patch would rewrite Cargo.lock.
    let swap = &library.map(|folder| format!("--config=paths=[{folder:?}]"));
    for what in ["--workspace --all-targets", "--package executor --features dylib"] {
        let what = what.split(' ');
        cmd!(sh, "cargo clippy --locked --keep-going --release --target {system} {swap...} {what...} -- --deny warnings")
            .run()?;
    }
    Ok(format!("clippy passes every package and test for {system}"))
}

/// The engine's sound output needs Apple's headers, which only a Mac has. So this gives a copy of
/// that library in which macOS is a system that it does not know. Its interface is the same.
fn sound_without_apple(sh: &Shell) -> anyhow::Result<PathBuf> {
    let metadata = cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {MACOS}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let library = packages.find(|package| package["name"] == "tinyaudio");
    let manifest = library.and_then(|library| library["manifest_path"].as_str());
    let source = Path::new(manifest.context("the engine no longer uses tinyaudio")?);
    let source = source.with_file_name("");
    let copy = Path::new(&sh.var("CARGO_TARGET_DIR")?).join(source.file_name().unwrap_or_default());
    for file in WalkDir::new(&source) {
        let file = file?.into_path();
        let to = copy.join(file.strip_prefix(&source)?);
        // Writing it again would have the engine checked again.
        if let (false, Ok(text)) = (to.exists(), sh.read_file(&file)) {
            let top = if file.ends_with("src/lib.rs") { "#![allow(unused)]\n" } else { "" };
            let text = text.replace(r#"target_os = "macos""#, r#"target_os = "none""#);
            sh.write_file(to, format!("{top}{text}"))?;
        }
    }
    Ok(copy)
}
