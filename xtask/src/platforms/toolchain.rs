//! Compilers for other systems. They come from rustup, unless the machine has micromamba: a build
//! machine that has it may not reach rustup's server.

use crate::packages;
use anyhow::ensure;
use std::{
    env,
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};

/// The same as in `.ci/run`.
const CONDA_RUST: &str = "1.96.0";

pub fn has_micromamba(sh: &Shell) -> bool {
    runs(sh, "micromamba")
}

fn runs(sh: &Shell, program: &str) -> bool {
    cmd!(sh, "{program} --version").quiet().output().is_ok()
}

/// Gives the folder of the packages' programs, of which `program` is one.
fn from_conda(
    sh: &Shell,
    prefix: &Path,
    program: &str,
    packages: &[String],
) -> anyhow::Result<PathBuf> {
    let programs = prefix.join("bin");
    if !programs.join(program).exists() {
        cmd!(
            sh,
            "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}"
        )
        .run()?;
    }
    Ok(programs)
}

fn use_conda_rust(sh: &Shell, prefix: &Path, parts: &[&str]) -> anyhow::Result<()> {
    let packages: Vec<_> =
        ["rust"].iter().chain(parts).map(|name| format!("{name}={CONDA_RUST}")).collect();
    let programs = from_conda(sh, prefix, "cargo", &packages)?;
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}

fn in_checkout() -> anyhow::Result<Shell> {
    let sh = Shell::new()?;
    crate::enter_checkout(&sh)?;
    Ok(sh)
}

/// It has the folders of `.ci/run`, so that the two share a build.
pub fn for_web(target: &Path) -> anyhow::Result<Shell> {
    let sh = in_checkout()?;
    if has_micromamba(&sh) {
        use_conda_rust(&sh, &target.join("web-toolchain"), &["rust-std-wasm32-unknown-unknown"])?;
        sh.set_var("CARGO_TARGET_DIR", target.join("web-build"));
    }
    Ok(sh)
}

/// Use the release profile with it. All systems then share their build scripts and macros.
pub fn for_system(target: &Path, system: &str) -> anyhow::Result<Shell> {
    let sh = in_checkout()?;
    packages::install(&sh, &[&["build-essential"]])?;
    sh.set_var("CARGO_TARGET_DIR", target.join("foreign-build"));
    // Enough to play, and quicker to build.
    sh.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    if has_micromamba(&sh) {
        let parts =
            ["rust-src", "rust-std-x86_64-pc-windows-msvc", "rust-std-aarch64-apple-darwin"];
        use_conda_rust(&sh, &target.join("foreign-toolchain"), &parts)?;
        // For -Zbuild-std. Build scripts watch it, so it is set for every system.
        sh.set_var("RUSTC_BOOTSTRAP", "1");
    } else {
        cmd!(sh, "rustup target add {system}").run()?;
    }
    Ok(sh)
}

pub fn actionlint(sh: &Shell, target: &Path) -> anyhow::Result<PathBuf> {
    let name = "actionlint";
    if runs(sh, name) {
        return Ok(name.into());
    }
    ensure!(has_micromamba(sh), "Debian has no actionlint. Install it, or micromamba to fetch it");
    Ok(from_conda(sh, &target.join(name), name, &[name.into()])?.join(name))
}
