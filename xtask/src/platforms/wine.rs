//! The Windows program: built with MinGW, and run under Wine.

use super::{
    Finding,
    desktop::{Desktop, Key},
    linux::SMALL,
    player::{self, Player},
    process::{Process, eventually, read},
    toolchain,
    xvfb::{self, Xvfb},
};
use crate::packages;
use anyhow::ensure;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use xshell::{Shell, cmd};

const SYSTEM: &str = "x86_64-pc-windows-gnu";
const MINGW: &[&str] = &["gcc-mingw-w64-x86-64-win32"];
/// The main thread's stack as Microsoft's linker sets it, which is half of MinGW's.
const STACK: &str = "-Clink-arg=-Wl,--stack,1048576";
/// Rust's standard library asks this of Windows 10, and Debian 12's Wine lacks it.
const RANDOM_BYTES: &str =
    "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n";
/// It starts the program as Explorer does, with no console and no streams.
const DOUBLE_CLICK: [&str; 3] = ["start", "/wait", "quarrel.exe"];

pub fn build(target: &Path) -> anyhow::Result<PathBuf> {
    let sh = toolchain::for_system(target, SYSTEM)?;
    packages::install(&sh, &[MINGW])?;
    // Of the Windows targets, conda-forge has only Microsoft's.
    let standard_library = toolchain::has_micromamba(&sh).then_some("-Zbuild-std");
    cmd!(sh, "cargo rustc --locked --release --target {SYSTEM} {standard_library...} --package executor --bin quarrel -- {STACK}")
        .run()?;
    Ok(Path::new(&sh.var("CARGO_TARGET_DIR")?).join(SYSTEM).join("release/quarrel.exe"))
}

pub fn check(sh: &Shell, exe: &Path, logs: &Path) -> anyhow::Result<Vec<Finding>> {
    packages::install(sh, &[packages::PLAY, xvfb::PACKAGES, MINGW, &["wine", "wine64"]])?;
    let wine = Wine::start(exe, logs)?;
    let round = player::keep_a_round(|| wine.play(&["quarrel.exe"]));
    let checks = [Wine::could_lock, Wine::has_no_console, Wine::prints, Wine::shows_errors];
    let others = checks.map(|check| {
        wine.end_programs();
        check(&wine)
    });
    Ok([round].into_iter().chain(others).collect())
}

struct Wine {
    desktop: Xvfb,
}

impl Wine {
    fn start(exe: &Path, folder: &Path) -> anyhow::Result<Self> {
        let wine = Self { desktop: Xvfb::start(folder, [800, 600])? };
        fs::copy(exe, folder.join("quarrel.exe"))?;
        fs::write(folder.join("random.def"), RANDOM_BYTES)?;
        let link = "-shared -o bcryptprimitives.dll random.def".split(' ');
        read(wine.command("x86_64-w64-mingw32-gcc")?.args(link))?;
        ensure!(wine.command("wineboot")?.status()?.success(), "Wine did not start");
        Ok(wine)
    }

    fn folder(&self) -> &Path {
        &self.desktop.home().0
    }

    fn command(&self, program: &str) -> anyhow::Result<Command> {
        let mut command = self.desktop.command(&program)?;
        command
            .current_dir(self.folder())
            .env("WINEDEBUG", "-all,+file,+msgbox")
            // Or Wine would offer to download its .NET and its browser.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        Ok(command)
    }

    fn play(&self, words: &[&str]) -> anyhow::Result<Player<'_>> {
        self.end_programs();
        let mut game = self.command("wine")?;
        Player::start(&self.desktop, game.args(words).args(SMALL).args(["--events", "events"]))
    }

    /// The lines of Wine's trace that have both these words.
    fn traced(&self, words: [&str; 2]) -> anyhow::Result<Vec<String>> {
        let log = fs::read(self.desktop.home().log())?;
        let log = String::from_utf8_lossy(&log);
        let lines = log.lines().filter(|line| words.iter().all(|word| line.contains(word)));
        Ok(lines.map(str::to_owned).collect())
    }

    /// Wine locks any open file. Windows locks only one that is open to read or to write.
    fn could_lock(&self) -> Finding {
        let opened = self.traced([".lock\"", " creation "])?;
        ensure!(!opened.is_empty(), "no lock file was opened");
        let has_access =
            |line: &String| line.contains("GENERIC_READ") || line.contains("GENERIC_WRITE");
        ensure!(opened.iter().all(has_access), "Windows would refuse to lock the records");
        Ok("Windows would grant its locks".into())
    }

    fn has_no_console(&self) -> Finding {
        let mut player = self.play(&[&DOUBLE_CLICK[..], &["--level", "gym"]].concat())?;
        player.expect("ready")?;
        let titles: Vec<_> = self.desktop.windows()?.into_iter().map(|(_, title)| title).collect();
        ensure!(titles == ["Quarrel"], "a double click opens the windows {titles:?}");
        Ok("no console opens".into())
    }

    fn prints(&self) -> Finding {
        let (command, heading) =
            ("quarrel.exe trajectory --speed 60 --angle 1 --at 10", "distance_m");
        let piped = read(self.command("wine")?.args(command.split(' ')))?;
        ensure!(piped.starts_with(heading), "a command prints {piped:?} to a pipe");
        // Wine makes a console of the terminal that `script` gives it.
        let prompt = |line: &str| {
            read(self.command("script")?.args(["--quiet", "--command", line, "/dev/null"]))
        };
        for (line, wanted) in [
            (command, heading),
            ("quarrel.exe --help", "Usage"),
            ("quarrel.exe check nowhere.rgs", "nowhere.rgs"),
        ] {
            // `start` hands on no streams, so the program must join the console itself.
            let shown = prompt(&format!("wine start /wait {line}"))?;
            ensure!(shown.contains(wanted), "`{line}` prints {shown:?} to a console");
        }
        prompt(&format!("wine cmd /c '{command} > table.csv'"))?;
        let table = fs::read_to_string(self.folder().join("table.csv"))?;
        ensure!(table.starts_with(heading), "a command prints {table:?} to a file");
        Ok("commands print to a console, a pipe and a file".into())
    }

    fn shows_errors(&self) -> Finding {
        for (mistake, wanted) in [("--level=nowhere", "no level has"), ("--colour", "unexpected")] {
            let mut game = Process::start(self.command("wine")?.args(DOUBLE_CLICK).arg(mistake))?;
            eventually(&format!("a message box about {mistake}"), || {
                game.ensure_running()?;
                let is_said = !self.traced(["msgbox", wanted])?.is_empty();
                Ok((is_said && self.desktop.focus()?).then_some(()))
            })?;
            self.desktop.tap(Key::Enter)?;
            let status = eventually("the message box to close", || Ok(game.0.try_wait()?))?;
            ensure!(status.code() == Some(2), "{mistake} ends with {status}");
        }
        Ok("errors show in a message box".into())
    }

    /// Wine's programs are its server's children, and not ours.
    fn end_programs(&self) {
        for option in ["--kill", "--wait"] {
            self.command("wineserver").map(|mut server| server.arg(option).status()).ok();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.end_programs();
        // Most of a gigabyte, of no use as a log.
        fs::remove_dir_all(self.folder().join(".wine/drive_c/windows")).ok();
    }
}
