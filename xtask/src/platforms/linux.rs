//! The Linux program, under X11 and under Wayland.

use super::{
    Finding,
    desktop::Desktop,
    player::{self, Player},
    sway::{self, Sway},
    xvfb::{self, Xvfb},
};
use crate::packages;
use anyhow::{Context, ensure};
use std::{fs, os::unix::process::CommandExt, path::Path, process::Command};
use xshell::Shell;

pub const SMALL: [&str; 6] = ["--window", "320x180", "--quality", "low", "--lang", "en"];
const ENTRY: &str = "xtask/archive/quarrel.desktop";
/// Low enough for software drawing to reach.
const CAP: f64 = 15.0;

pub fn check_x11(sh: &Shell, program: &Path, logs: &Path) -> anyhow::Result<Vec<Finding>> {
    packages::install(sh, &[packages::PLAY, xvfb::PACKAGES])?;
    let desktop = Xvfb::start(logs, [640, 480])?;
    Ok(vec![keep_a_round(&desktop, program), class(sh, &desktop, program)])
}

pub fn check_wayland(sh: &Shell, program: &Path, logs: &Path) -> anyhow::Result<Vec<Finding>> {
    packages::install(sh, &[packages::PLAY, sway::PACKAGES])?;
    let desktop = Sway::start(sh, logs)?;
    let round = keep_a_round(&desktop, program);
    Ok(vec![round, app_id(&desktop, program), frame_rate(&desktop, program)])
}

fn game(desktop: &dyn Desktop, program: &Path) -> anyhow::Result<Command> {
    let mut game = desktop.command(&program)?;
    // As the editor exports it. The window's class would otherwise be right by chance.
    game.arg0("executor").current_dir(crate::checkout()?);
    game.args(SMALL).arg("--events").arg(desktop.home().events());
    Ok(game)
}

fn keep_a_round(desktop: &dyn Desktop, program: &Path) -> Finding {
    player::keep_a_round(|| Player::start(desktop, &mut game(desktop, program)?))
}

fn class(sh: &Shell, desktop: &Xvfb, program: &Path) -> Finding {
    let entry = sh.read_file(ENTRY)?;
    let wanted = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass="));
    let wanted = wanted.context("the desktop entry names no class")?;
    let _player = Player::start(desktop, game(desktop, program)?.args(["--level", "gym"]))?;
    let class = desktop.run("xprop", "-name Quarrel WM_CLASS")?;
    let class = class.split('"').nth(3).unwrap_or_default();
    ensure!(class == wanted, "the class is {class:?}, and the desktop entry's is {wanted:?}");
    Ok(format!("class {class}"))
}

fn app_id(desktop: &Sway, program: &Path) -> Finding {
    let wanted = Path::new(ENTRY).file_stem().unwrap_or_default().to_string_lossy();
    let _player = Player::start(desktop, game(desktop, program)?.args(["--level", "gym"]))?;
    let id = &desktop.window()?.unwrap_or_default()["app_id"];
    ensure!(id == &*wanted, "the app id is {id}, and the desktop entry's is {wanted:?}");
    Ok(format!("app id {wanted}"))
}

/// By the pictures that the game hands to the compositor.
fn frame_rate(desktop: &Sway, program: &Path) -> Finding {
    const SECONDS: usize = 10;
    let requests = desktop.home().0.join("requests");
    let mut game = game(desktop, program)?;
    game.args(["--level", "gym", "--render-scale", "0.25", "--frame-cap", &CAP.to_string()]);
    game.env("WAYLAND_DEBUG", "client").stderr(fs::File::create(&requests)?);
    let mut player = Player::start(desktop, &mut game)?;
    (0..SECONDS).try_for_each(|_| player.expect("state").map(drop))?;
    drop(player);

    // Such as "[1234567.890]  -> wl_surface@20.attach(wl_buffer@31, 0, 0)", in milliseconds.
    let requests = fs::read_to_string(requests)?;
    let frames = requests.lines().filter(|line| line.contains(".attach(wl_buffer"));
    let times: Vec<f64> =
        frames.filter_map(|line| line.split(['[', ']']).nth(1)?.trim().parse().ok()).collect();
    // Over several frames, since each waits for the screen; and the median, since loading stalls.
    let mut rates: Vec<_> = times.windows(7).map(|run| 6000.0 / (run[6] - run[0])).collect();
    rates.sort_by(f64::total_cmp);
    let rate = *rates.get(rates.len() / 2).context("the game drew no frames")?;
    let words = format!("{rate:.1} frames a second at a cap of {CAP}");
    ensure!((rate / CAP - 1.0).abs() < 0.1, words);
    Ok(words)
}
