//! The project's commands. Each does its own set-up, so that it works on a fresh machine.

mod archive;
mod hot;
mod licences;
mod new_script;
mod packages;
#[cfg(target_os = "linux")]
mod platforms;
mod test;
mod web;

use clap::Parser;
use std::{env, ffi::OsString, path::PathBuf, process::ExitCode};
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Builds and runs the game
    Play {
        /// Passed to `quarrel`
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Runs formatting, lints, type checks and every desktop test
    Test,
    /// Writes the fixed review screenshots, taken from the running game
    Shots {
        folder: PathBuf,
        /// Passed to `quarrel photograph`, such as --quality low
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Opens the editor
    Edit {
        /// A scene to open in place of the valley
        scene: Option<PathBuf>,
    },
    /// Writes a script with a fresh UUID to game/src/scripts, and registers it
    NewScript {
        /// Such as Spinner, SpinningTop or spinning_top
        name: String,
    },
    /// Writes an archive of the game for this system to dist
    Package,
    /// Writes the game as a static site to dist/web
    Web {
        /// Also lints it, and plays it in headless Chromium
        #[arg(long)]
        test: bool,
    },
    /// Plays or lints the game on other systems and browsers, and prints one result for each
    #[cfg(target_os = "linux")]
    Platforms(platforms::Options),
    /// Runs the game, and rebuilds and reloads its scripts on each saved change
    Hot {
        /// Builds, and stops
        #[arg(long)]
        build_only: bool,
        /// Passed to `quarrel`
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> anyhow::Result<ExitCode> {
    let sh = Shell::new()?;
    match task {
        Task::Play { arguments } => {
            packages::install(&sh, &[packages::BUILD, packages::PLAY])?;
            pass_status(cmd!(sh, "cargo run --package executor -- {arguments...}"))
        }
        Task::Shots { folder, arguments } => {
            let has_display = !cfg!(target_os = "linux")
                || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
            let (needs, launcher): (&[&str], &[&str]) = if has_display {
                (&[], &[])
            } else {
                (packages::NO_DISPLAY, &["xvfb-run", "--auto-servernum"])
            };
            packages::install(&sh, &[packages::BUILD, packages::PLAY, needs])?;
            let views = checkout()?.join("xtask/shots.json");
            let words =
                [launcher, &["cargo", "run", "--package", "executor", "--", "photograph"]].concat();
            pass_status(sh.cmd(words[0]).args(&words[1..]).arg(views).arg(folder).args(arguments))
        }
        Task::Edit { scene } => {
            packages::install(&sh, &[packages::BUILD, packages::PLAY])?;
            pass_status(cmd!(sh, "cargo run --package editor -- {scene...}"))
        }
        Task::Hot { build_only, arguments } => {
            packages::install(&sh, &[packages::BUILD, packages::PLAY])?;
            hot::run(&sh, build_only, &arguments)
        }
        Task::NewScript { name } => {
            let file = new_script::write(&name, &checkout()?.join("game/src/scripts"))?;
            println!("{}", file.display());
            Ok(ExitCode::SUCCESS)
        }
        Task::Package => {
            packages::install(&sh, &[packages::BUILD])?;
            archive::write(&sh).map(|()| ExitCode::SUCCESS)
        }
        Task::Web { test } => {
            web::write(&sh)?;
            if test {
                web::test(&sh)?;
            }
            Ok(ExitCode::SUCCESS)
        }
        #[cfg(target_os = "linux")]
        Task::Platforms(options) => platforms::run(&sh, options),
        Task::Test => {
            packages::install(&sh, &[packages::BUILD, packages::PLAY, packages::TEST])?;
            test::run(&sh).map(|()| ExitCode::SUCCESS)
        }
    }
}

/// Runs a program that reports its own errors, and leaves with its status.
fn pass_status(command: xshell::Cmd) -> anyhow::Result<ExitCode> {
    Ok(exit_code(std::process::Command::from(command).status()?))
}

fn exit_code(status: std::process::ExitStatus) -> ExitCode {
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Asked of cargo when this runs, since checkouts that share a target folder share this program.
fn checkout() -> anyhow::Result<PathBuf> {
    let mut folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    folder.pop();
    Ok(folder)
}

/// Moves the shell to the checkout, and gives the target folder.
fn enter_checkout(sh: &Shell) -> anyhow::Result<PathBuf> {
    let checkout = checkout()?;
    let target = std::path::absolute(
        env::var_os("CARGO_TARGET_DIR").map_or(checkout.join("target"), PathBuf::from),
    )?;
    sh.change_dir(checkout);
    sh.set_var("CARGO_TARGET_DIR", &target);
    Ok(target)
}
