//! An X display with a window manager, played by xdotool.

use super::{
    desktop::{Button, Desktop, Home, Key},
    process::{Process, eventually, read},
};
use anyhow::Context;
use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

pub const PACKAGES: &[&str] = &["openbox", "x11-utils", "xdotool", "xvfb"];
/// X numbers a key this much higher than Linux does.
const KEY_OFFSET: u32 = 8;

pub struct Xvfb {
    home: Home,
    display: String,
    _servers: [Process; 2],
}

impl Xvfb {
    pub fn start(folder: &Path, [width, height]: [u32; 2]) -> anyhow::Result<Self> {
        let home = Home::new(folder)?;
        let arguments =
            format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {width}x{height}x24");
        let mut server = Process::start(
            home.command("Xvfb")?.args(arguments.split(' ')).stdout(Stdio::piped()),
        )?;
        let number = server.0.stdout.take().and_then(|said| BufReader::new(said).lines().next());
        let display = format!(":{}", number.context("Xvfb did not start")??);
        let manager = Process::start(
            home.command("openbox")?
                .args(["--startup", "touch started"])
                .current_dir(folder)
                .env("DISPLAY", &display),
        )?;
        eventually("the window manager", || Ok(folder.join("started").exists().then_some(())))?;
        Ok(Self { home, display, _servers: [manager, server] })
    }

    pub fn run(&self, program: &str, arguments: &str) -> anyhow::Result<String> {
        read(self.command(&program)?.args(arguments.split(' ')))
    }

    /// The numbers and titles of those that are shown.
    pub fn windows(&self) -> anyhow::Result<Vec<(String, String)>> {
        let list = self.run("xprop", "-root _NET_CLIENT_LIST")?;
        let numbers = list.split([' ', ',', '\n']).filter(|word| word.starts_with("0x"));
        // One may close meanwhile.
        let title = |number: &str| self.run("xdotool", &format!("getwindowname {number}")).ok();
        Ok(numbers
            .filter_map(|number| Some((number.into(), title(number)?.trim().into())))
            .collect())
    }
}

impl Desktop for Xvfb {
    fn home(&self) -> &Home {
        &self.home
    }

    fn command(&self, program: &dyn AsRef<OsStr>) -> anyhow::Result<Command> {
        let mut command = self.home.command(program)?;
        command.env("DISPLAY", &self.display);
        Ok(command)
    }

    fn focus(&self) -> anyhow::Result<bool> {
        let is_game = |title: &str| title.starts_with("Quarrel");
        let Some((window, _)) = self.windows()?.into_iter().find(|(_, title)| is_game(title))
        else {
            return Ok(false);
        };
        // Low on the right, where no menu or page has a button.
        let size = self.run("xdotool", &format!("getwindowgeometry --shell {window}"))?;
        let [x, y] = ["WIDTH=", "HEIGHT="].map(|name| {
            let side = size.lines().find_map(|line| line.strip_prefix(name)?.parse::<u32>().ok());
            side.unwrap_or_default() * 3 / 4
        });
        self.run(
            "xdotool",
            &format!("windowactivate {window} mousemove --window {window} {x} {y}"),
        )?;
        Ok(self.run("xdotool", "getwindowfocus getwindowname").is_ok_and(|title| is_game(&title)))
    }

    fn tap(&self, key: Key) -> anyhow::Result<()> {
        self.run("xdotool", &format!("key --delay 0 {}", key as u32 + KEY_OFFSET)).map(drop)
    }

    fn hold(&self, button: Button, is_down: bool) -> anyhow::Result<()> {
        let number = match button {
            Button::Left => 1,
            Button::Right => 3,
        };
        let action = if is_down { "mousedown" } else { "mouseup" };
        self.run("xdotool", &format!("{action} {number}")).map(drop)
    }

    fn nudge(&self, right: i32, down: i32) -> anyhow::Result<()> {
        self.run("xdotool", &format!("mousemove_relative -- {right} {down}")).map(drop)
    }
}
