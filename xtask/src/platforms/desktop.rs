//! A private display, with a keyboard and a mouse that programs take for real ones.

use std::{
    ffi::OsStr,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

/// By Linux's codes.
#[derive(Clone, Copy)]
pub enum Key {
    Enter = 28,
    Down = 108,
}

#[derive(Clone, Copy)]
pub enum Button {
    Left,
    Right,
}

pub trait Desktop {
    fn home(&self) -> &Home;
    /// A program that opens its windows here.
    fn command(&self, program: &dyn AsRef<OsStr>) -> anyhow::Result<Command>;
    /// Gives the game's window the keyboard, and puts the pointer on it. False if there is none.
    fn focus(&self) -> anyhow::Result<bool>;
    fn tap(&self, key: Key) -> anyhow::Result<()>;
    fn hold(&self, button: Button, is_down: bool) -> anyhow::Result<()>;
    fn nudge(&self, right: i32, down: i32) -> anyhow::Result<()>;
}

/// A new home folder, so that the user's own files and desktop are left alone.
pub struct Home(pub PathBuf);

impl Home {
    pub fn new(folder: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(folder)?;
        Ok(Self(folder.to_owned()))
    }

    pub fn log(&self) -> PathBuf {
        self.0.join("log")
    }

    pub fn events(&self) -> PathBuf {
        self.0.join("events")
    }

    /// It prints to the log, and has no display, sound or message bus.
    pub fn command(&self, program: impl AsRef<OsStr>) -> anyhow::Result<Command> {
        let log = File::options().create(true).append(true).open(self.log())?;
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("LANG", "C.UTF-8")
            .env("HOME", &self.0)
            .env("XDG_RUNTIME_DIR", &self.0)
            .env("ALSA_CONFIG_PATH", self.0.join("no-alsa.conf"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .env("NO_AT_BRIDGE", "1")
            .stdout(log.try_clone()?)
            .stderr(log);
        Ok(command)
    }
}
