//! The built program, as players and outside tools run it.

#[cfg(target_os = "linux")]
mod bench;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod effects;
#[cfg(target_os = "linux")]
mod growth;
#[cfg(target_os = "linux")]
mod hot;
#[cfg(target_os = "linux")]
mod levels;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod menus;
#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod window;

use std::{
    path::Path,
    process::{Command, Output},
};

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The game, started in a folder that has no `data`, and with no display unless a test gives one.
fn quarrel(folder: &Path) -> Command {
    in_folder(Command::new(env!("CARGO_BIN_EXE_quarrel")), folder)
}

/// The same, after these shell commands have set its limits.
#[cfg(target_os = "linux")]
fn quarrel_under(limits: &str, folder: &Path) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("{limits} && exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_quarrel")]);
    in_folder(shell, folder)
}

fn in_folder(mut command: Command, folder: &Path) -> Command {
    command
        .current_dir(folder)
        .env("XDG_CONFIG_HOME", folder)
        .env("XDG_DATA_HOME", folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
fn assert_one_message(output: &Output, status: i32, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(status), 1), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
    assert!(output.stdout.is_empty() && !message.contains("panicked"), "{message}");
}
