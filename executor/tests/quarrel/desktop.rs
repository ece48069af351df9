//! A private X display with a window manager, and the game's window on it.

use serde_json::Value;
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Software drawing takes every core, so the windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A process that ends, with all that it started, when the test does.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command.process_group(0).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")),
        )
    }

    pub fn signal(&self, signal: &str) -> bool {
        let kill = format!("kill -s {signal} -- -{} 2>/dev/null", self.0.id());
        Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal("TERM");
        let _ = self.0.wait();
    }
}

/// Waits on the thing itself and not on the clock. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: impl Fn() -> String, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(300), "gave up waiting for {}", what());
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    pub game: Option<Process>,
    pub folder: TempDir,
    display: String,
    events_seen: usize,
    _servers: [Process; 2],
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let arguments =
            "-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24 -fbdir".split(' ');
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(arguments)
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let started = folder.path().join("started");
        let mut manager = Command::new("openbox");
        manager
            .arg("--startup")
            .arg(format!("touch {}", started.display()))
            .env("DISPLAY", &display);
        let manager = Process::start(manager.stdout(Stdio::null()).stderr(Stdio::null()));
        eventually(|| "the window manager".into(), || started.exists().then_some(()));
        Self {
            game: None,
            folder,
            display,
            events_seen: 0,
            _servers: [manager, server],
            _turn: turn,
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Points a command at this display, and at an ALSA set-up with no device.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_CONFIG_HOME", self.path())
            .env("XDG_DATA_HOME", self.path())
            .env("ALSA_CONFIG_PATH", self.path().join("alsa.conf"))
    }

    /// Starts the game, and waits until its window has the keyboard.
    pub fn launch(&mut self, command: &mut Command, level: &str) {
        self.start(command.args(["--level", level]));
        self.expect("ready");
        self.expect("state");
    }

    pub fn start(&mut self, command: &mut Command) {
        command
            .args(["--window", "320x180", "--quality", "low", "--events"])
            .arg(self.path().join("events"));
        self.game = Some(Process::start(
            self.host(command).stderr(File::create(self.path().join("log")).unwrap()),
        ));
        eventually(
            || format!("the window\n{}", self.log()),
            || self.path().join("events").exists().then_some(()),
        );
        self.focus();
        // Where no menu has a button for it to point at.
        self.input("search --name ^Quarrel$ mousemove --window %1 100 174");
    }

    /// xdotool's own wait can end before the window has the keyboard.
    pub fn focus(&self) {
        let answer = |words: &str| {
            self.host(Command::new("xdotool").args(words.split(' '))).output().unwrap().stdout
        };
        eventually(
            || "the keyboard".into(),
            || {
                answer("search --name ^Quarrel$ windowactivate");
                (answer("getwindowfocus getwindowname") == b"Quarrel\n").then_some(())
            },
        );
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.host(Command::new(program).args(arguments.split(' '))).output().unwrap();
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn input(&self, xdotool_commands: &str) -> String {
        self.run("xdotool", xdotool_commands)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path().join("log")).unwrap()
    }

    pub fn events(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.path().join("events")).unwrap_or_default();
        text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
    }

    /// The next event of this name.
    #[track_caller]
    pub fn expect(&mut self, name: &str) -> Value {
        self.expect_that(name, |_| true)
    }

    #[track_caller]
    pub fn expect_that(&mut self, name: &str, accepts: impl Fn(&Value) -> bool) -> Value {
        let mut game = self.game.take().unwrap();
        let (index, event) = eventually(
            || format!("{name}, after {:?}\n{}", self.events().last(), self.log()),
            || {
                assert!(
                    game.0.try_wait().unwrap().is_none(),
                    "the game has ended:\n{}",
                    self.log()
                );
                let mut unseen = self.events().into_iter().enumerate().skip(self.events_seen);
                unseen.find(|(_, event)| event["event"] == name && accepts(event))
            },
        );
        (self.game, self.events_seen) = (Some(game), index + 1);
        event
    }

    /// A state written after all the input so far.
    pub fn fresh_state(&mut self) -> Value {
        self.events_seen = self.events().len();
        self.expect("state");
        self.expect("state")
    }

    /// The whole display, four bytes a pixel.
    pub fn picture(&self) -> Vec<u8> {
        fs::read(self.path().join("Xvfb_screen0")).unwrap()
    }

    /// Once it has stopped changing, as behind a pause.
    pub fn settled_picture(&self) -> Vec<u8> {
        let still = || {
            let before = self.picture();
            thread::sleep(Duration::from_secs(1));
            (self.picture() == before).then_some(before)
        };
        eventually(|| "a still picture".into(), still)
    }

    /// Looks up at the sky, and waits for half of the window to show it. Events cannot tell
    /// whether the picture has frozen.
    #[track_caller]
    pub fn assert_picture_follows_the_view(&mut self) {
        self.input("mousemove_relative -- 0 2000");
        self.fresh_state();
        let ground = self.picture();
        self.input("mousemove_relative -- 0 -2000");
        let changed = || {
            let now = self.picture();
            now.chunks(4)
                .zip(ground.chunks(4))
                .filter(|(now, was)| now[0].abs_diff(was[0]) > 16)
                .count()
        };
        eventually(
            || format!("more than {} pixels to change", changed()),
            || (changed() > 320 * 180 / 2).then_some(()),
        );
    }

    pub fn draw_fully(&mut self) {
        self.input("mousedown 1");
        self.expect_that("state", |state| state["power"] == 1.0);
        self.input("mouseup 1");
        assert_eq!(self.expect("hold")["power"], 1.0);
    }

    /// Turns the view with the mouse, at 0.08 degrees a count.
    pub fn turn_to(&mut self, yaw: f64, pitch: f64) {
        let look = &self.fresh_state()["look"];
        let [right, down] = [(0, yaw), (1, pitch)]
            .map(|(axis, to)| ((look[axis].as_f64().unwrap() - to) / 0.08).round());
        self.input(&format!("mousemove_relative -- {right} {down}"));
        let is_near = |angle: &Value, to: f64| (angle.as_f64().unwrap() - to).abs() < 0.05;
        self.expect_that("state", |state| {
            is_near(&state["look"][0], yaw) && is_near(&state["look"][1], pitch)
        });
    }
}
