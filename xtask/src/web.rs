//! `cargo xtask web`: the game as a static site, and its tests in a browser.

use crate::{licences, packages};
use anyhow::{Context, ensure};
use flate2::{Compression, write::GzEncoder};
use std::{
    hash::{DefaultHasher, Hasher},
    io::Write,
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: [&str; 7] =
    ["--locked", "--package", "executor-wasm", "--target", TARGET, "--profile", "web"];
const SITE: &str = "dist/web";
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
    for file in sh.read_dir("executor/web/site")? {
        sh.copy_file(file, &site)?;
    }
    sh.copy_file("data/textures/ui/icon.png", &site)?;
    let notices = licences::of(sh, "executor-wasm", TARGET)?
        + &licences::section("The Chinese font", &font_licence);
    sh.write_file(site.join("LICENCES.txt"), notices)?;

    // Named by their contents, so that a browser's cache never mixes two builds.
    let publish = |name: &str, kind: &str, bytes: &[u8]| {
        let mut hash = DefaultHasher::new();
        hash.write(bytes);
        let name = format!("{name}-{:08x}.{kind}", hash.finish() as u32);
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

    let sizes = sh.read_dir(&site)?.into_iter().map(|file| Ok(file.metadata()?.len() as usize));
    let bytes = sizes.sum::<std::io::Result<usize>>()?;
    println!("{}: {:.1} MB", site.display(), bytes as f64 / 1e6);
    ensure!(bytes <= MOST_BYTES, "the site is over its limit of {} MB", MOST_BYTES / 1_000_000);
    Ok(())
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
