//! `cargo xtask web`: the game as a static site, and its tests in a browser.

use crate::{licences, packages};
use anyhow::{Context, ensure};
use flate2::{Compression, write::GzEncoder};
use std::{
    hash::{DefaultHasher, Hasher},
    io::Write,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: [&str; 7] =
    ["--locked", "--package", "executor-wasm", "--target", TARGET, "--profile", "web"];
pub const SITE: &str = "dist/web";
const PAGE: &str = "executor/web/site";
const MOST_BYTES: usize = 25_000_000;
const FONT: &str = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
const FONT_LICENCE: &str = "/usr/share/doc/fonts-wqy-microhei/copyright";

pub fn write(sh: &Shell) -> anyhow::Result<()> {
    let target = crate::enter_checkout(sh)?;
    packages::install(sh, &[packages::WEB])?;
    let (font, font_licence) = font(sh)?;
    if !sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?) {
        cmd!(sh, "rustup target add {TARGET}").run()?;
    }
    let bindgen = install_bindgen(sh, &target)?;
    cmd!(sh, "cargo build {PACKAGE...}").run()?;
    let built = target.join(TARGET).join("web");
    let (module, bound) = (built.join("executor_wasm.wasm"), built.join("bound"));
    cmd!(sh, "{bindgen} --target web --no-typescript --out-dir {bound} {module}").run()?;

    sh.remove_path(SITE)?;
    let site = sh.create_dir(SITE)?;
    write_page(sh, &site)?;
    sh.copy_file("data/textures/ui/icon.png", &site)?;
    let notices = licences::of(sh, "executor-wasm", TARGET)?
        + &licences::section("The Chinese font", &font_licence);
    sh.write_file(site.join("LICENCES.txt"), notices)?;

    let publish = |name: &str, kind: &str, bytes: &[u8]| {
        let name = format!("{}.{kind}", named_by_contents(name, bytes));
        sh.write_file(site.join(&name), bytes).map(|()| name)
    };
    let (game, font) =
        (gzip(&sh.read_binary_file(bound.join("executor_wasm_bg.wasm"))?)?, gzip(&font)?);
    // Not `.gz`, which some servers tell the browser to unpack first.
    let contents = serde_json::json!({
        "glue": publish("glue", "js", &sh.read_binary_file(bound.join("executor_wasm.js"))?)?,
        "game": publish("game", "bin", &game)?,
        "font": publish("font", "bin", &font)?,
        "bytes": game.len() + font.len(),
    });
    sh.write_file(site.join("contents.json"), contents.to_string())?;

    let sizes = WalkDir::new(&site).into_iter().map(|file| Ok(file?.metadata()?.len() as usize));
    let bytes = sizes.sum::<walkdir::Result<usize>>()?;
    println!("{}: {:.1} MB", site.display(), bytes as f64 / 1e6);
    ensure!(bytes <= MOST_BYTES, "the site is over its limit of {} MB", MOST_BYTES / 1_000_000);
    Ok(())
}

/// So that a browser's cache never mixes two builds.
fn named_by_contents(name: &str, bytes: &[u8]) -> String {
    let mut hash = DefaultHasher::new();
    hash.write(bytes);
    format!("{name}-{:08x}", hash.finish() as u32)
}

/// The scripts import each other by name, so it is their folder that is named by its contents.
fn write_page(sh: &Shell, site: &Path) -> anyhow::Result<()> {
    let mut files = sh.read_dir(PAGE)?;
    files.retain(|file| !file.ends_with("index.html"));
    let contents = files.iter().map(|file| sh.read_binary_file(file));
    let folder = named_by_contents("page", &contents.collect::<Result<Vec<_>, _>>()?.concat());
    let mut index = sh.read_file(Path::new(PAGE).join("index.html"))?;
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        index = index.replace(&format!("\"{name}\""), &format!("\"{folder}/{name}\""));
        sh.copy_file(&file, sh.create_dir(site.join(&folder))?)?;
    }
    Ok(sh.write_file(site.join("index.html"), index)?)
}

/// With its licence.
fn font(sh: &Shell) -> anyhow::Result<(Vec<u8>, String)> {
    let named = |variable: &str, usual: &str| sh.var_os(variable).unwrap_or(usual.into());
    let advice = "set QUARREL_FONT and QUARREL_FONT_LICENCE to a Chinese font that you may share, and its licence";
    let font = sh.read_binary_file(named("QUARREL_FONT", FONT)).context(advice)?;
    Ok((font, sh.read_file(named("QUARREL_FONT_LICENCE", FONT_LICENCE)).context(advice)?))
}

/// It must be of the same version as the library.
fn install_bindgen(sh: &Shell, target: &Path) -> anyhow::Result<PathBuf> {
    let library = cmd!(sh, "cargo pkgid --locked wasm-bindgen").read()?;
    let version = library.rsplit('@').next().unwrap_or_default();
    let root = target.join(format!("wasm-bindgen-{version}"));
    let program = root.join(format!("bin/wasm-bindgen{}", std::env::consts::EXE_SUFFIX));
    if !program.exists() {
        cmd!(sh, "cargo install wasm-bindgen-cli --locked --debug --version {version} --bin wasm-bindgen --root {root}")
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
    }
    Ok(program)
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(bytes)?;
    packed.finish()
}

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let lacks = |program: &&str| cmd!(sh, "{program} --version").quiet().output().is_err();
    let missing: Vec<_> = ["chromium", "npm"].into_iter().filter(lacks).collect();
    if !missing.is_empty() {
        packages::install(sh, &[&missing])?;
    }
    cmd!(sh, "cargo clippy {PACKAGE...} -- --deny warnings").run()?;
    sh.change_dir("executor/web");
    cmd!(sh, "npm ci --no-audit --no-fund").run()?;
    cmd!(sh, "npm run lint").run()?;
    Ok(cmd!(sh, "npm test").run()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_script_gives_the_page_new_addresses() -> anyhow::Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        sh.write_file(format!("{PAGE}/index.html"), r#"<script src="main.js">"#)?;
        sh.write_file(format!("{PAGE}/main.js"), "import './words.js';")?;
        let mut addresses = Vec::new();
        for words in ["old", "new"] {
            sh.write_file(format!("{PAGE}/words.js"), words)?;
            write_page(&sh, folder.path())?;
            let index = sh.read_file("index.html")?;
            let main = PathBuf::from(index.split('"').nth(1).unwrap_or_default());
            assert!(sh.path_exists(&main), "{index}");
            assert_eq!(sh.read_file(main.with_file_name("words.js"))?, words);
            addresses.push(main);
        }
        assert_ne!(addresses[0], addresses[1]);
        Ok(())
    }
}
