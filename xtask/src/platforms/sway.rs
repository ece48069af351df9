//! A Wayland compositor with no screen.

use super::{
    desktop::{Button, Desktop, Home, Key},
    process::{Process, eventually, read},
    virtual_input::VirtualInput,
};
use serde_json::Value;
use std::{
    ffi::OsStr,
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};
use xshell::{Shell, TempDir};

pub const PACKAGES: &[&str] = &["libwayland-egl1", "sway", "xkb-data"];
const SETTINGS: &str = "xwayland disable
swaybg_command -
default_border none
output * mode 320x180@60Hz
";
const NOBODY: u32 = 65534;

pub struct Sway {
    home: Home,
    socket: PathBuf,
    input: VirtualInput,
    _server: Process,
    sockets: TempDir,
}

impl Sway {
    pub fn start(sh: &Shell, folder: &Path) -> anyhow::Result<Self> {
        let (home, sockets) = (Home::new(folder)?, sh.create_temp_dir()?);
        let own = sockets.path();
        fs::write(own.join("settings"), SETTINGS)?;
        let mut sway = home.command("sway")?;
        sway.args(["--config", "settings"])
            .current_dir(own)
            .envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, own)))
            .env("SWAYSOCK", own.join("control"))
            .env("WLR_BACKENDS", "headless")
            .env("WLR_RENDERER", "pixman");
        // It will not run as root.
        if own.metadata()?.uid() == 0 {
            chown(own, Some(NOBODY), Some(NOBODY))?;
            sway.uid(NOBODY).gid(NOBODY);
        }
        let mut server = Process::start(&mut sway)?;
        let socket = own.join("wayland-1");
        eventually("sway", || {
            server.ensure_running()?;
            Ok(socket.exists().then_some(()))
        })?;
        let input = VirtualInput::plug_in(&socket, folder)?;
        Ok(Self { home, socket, input, _server: server, sockets })
    }

    /// What sway knows of the window that has the keyboard.
    pub fn window(&self) -> anyhow::Result<Option<Value>> {
        let mut ask = self.home.command("swaymsg")?;
        ask.args(["--type", "get_tree", "--socket"]).arg(self.sockets.path().join("control"));
        let mut nodes: Vec<Value> = vec![serde_json::from_str(&read(&mut ask)?)?];
        while let Some(node) = nodes.pop() {
            if node["focused"] == true && node["pid"].is_number() {
                return Ok(Some(node));
            }
            nodes.extend(node["nodes"].as_array().into_iter().flatten().cloned());
        }
        Ok(None)
    }
}

impl Desktop for Sway {
    fn home(&self) -> &Home {
        &self.home
    }

    fn command(&self, program: &dyn AsRef<OsStr>) -> anyhow::Result<Command> {
        let mut command = self.home.command(program)?;
        command.env("WAYLAND_DISPLAY", &self.socket);
        Ok(command)
    }

    /// Sway gives a lone window the whole screen and the keyboard.
    fn focus(&self) -> anyhow::Result<bool> {
        Ok(self.window()?.is_some())
    }

    fn tap(&self, key: Key) -> anyhow::Result<()> {
        [true, false].into_iter().try_for_each(|is_down| self.input.key(key as u32, is_down))
    }

    fn hold(&self, button: Button, is_down: bool) -> anyhow::Result<()> {
        let code = match button {
            Button::Left => 0x110,
            Button::Right => 0x111,
        };
        self.input.button(code, is_down)
    }

    fn nudge(&self, right: i32, down: i32) -> anyhow::Result<()> {
        self.input.motion(right, down)
    }
}
