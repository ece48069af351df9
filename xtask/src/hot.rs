//! Runs the game, and rebuilds its library whenever a source file is saved. The game itself
//! notices the new library and swaps it in.

use std::{
    ffi::OsString,
    path::PathBuf,
    process::{Command, ExitCode},
    thread,
    time::{Duration, Instant, SystemTime},
};
use xshell::{Shell, cmd};

const SOURCES: [&str; 3] = ["rs", "shader", "glsl"];
const POLL_TIME: Duration = Duration::from_millis(50);
/// Less optimised than for play, so that a change runs sooner.
const QUICK: [&str; 2] = ["--config", "profile.dev.package.game.opt-level=1"];
const PROGRAM: [&str; 6] = ["--package", "executor", "--features", "dylib", "--bin", "quarrel-hot"];
const LIBRARY: [&str; 4] = ["--package", "game_dylib", "--features", "dylib-engine"];

pub fn run(sh: &Shell, build_only: bool, arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let checkout = crate::checkout()?;
    let sources = ["game/src", "crates"].map(|folder| checkout.join(folder));
    let mut built = snapshot(&sources);
    cmd!(sh, "cargo build {QUICK...} {LIBRARY...}").run()?;
    cmd!(sh, "cargo build {QUICK...} {PROGRAM...}").run()?;
    if build_only {
        return Ok(ExitCode::SUCCESS);
    }

    // `cargo run` tells the program where the shared engine and standard library are.
    let mut game =
        Command::from(cmd!(sh, "cargo run --quiet {QUICK...} {PROGRAM...} -- {arguments...}"))
            .spawn()?;
    loop {
        if let Some(status) = game.try_wait()? {
            return Ok(crate::exit_code(status));
        }
        thread::sleep(POLL_TIME);
        let saved = snapshot(&sources);
        if saved != built {
            built = saved;
            let start = Instant::now();
            match cmd!(sh, "cargo build --quiet {QUICK...} {LIBRARY...}").quiet().run() {
                Ok(()) => eprintln!("Rebuilt in {:.1} s.", start.elapsed().as_secs_f32()),
                Err(_) => eprintln!("The build failed, so the old code plays on."),
            }
        }
    }
}

/// Every source file, and when it was saved.
fn snapshot(folders: &[PathBuf]) -> Vec<(PathBuf, Option<SystemTime>)> {
    let files = folders
        .iter()
        .flat_map(|folder| walkdir::WalkDir::new(folder).sort_by_file_name())
        .flatten();
    files
        .filter(|file| {
            file.path().extension().is_some_and(|kind| SOURCES.iter().any(|each| kind == *each))
        })
        .map(|file| {
            (
                file.path().to_owned(),
                file.metadata().ok().and_then(|metadata| metadata.modified().ok()),
            )
        })
        .collect()
}
