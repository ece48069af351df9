//! Everything that must pass before a change lands, cheapest first.

use std::path::PathBuf;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    let target = crate::enter_checkout(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    check_python(sh, target.join("python"))?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo clippy --locked --package executor --features dylib -- --deny warnings")
        .run()?;
    cmd!(sh, "cargo test --locked --workspace --no-fail-fast").run()?;
    Ok(())
}

fn check_python(sh: &Shell, environment: PathBuf) -> anyhow::Result<()> {
    let (system, python) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let python = environment.join(python);
    if !python.exists() {
        cmd!(sh, "{system} -m venv --clear {environment}").run()?;
    }
    cmd!(sh, "{python} -m pip install --quiet --requirement art/requirements-lint.txt").run()?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m mypy").run()?;
    Ok(())
}
