//! Installs the system packages that are missing, on Debian and Ubuntu; elsewhere, names them.

use anyhow::Context;
use xshell::{Shell, cmd};

pub const BUILD: &[&str] = &["build-essential", "pkg-config", "libasound2-dev", "libudev-dev"];

/// The window and OpenGL libraries, which the engine opens only when it runs.
pub const PLAY: &[&str] = &[
    "libegl1",
    "libgl1",
    "libgl1-mesa-dri",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "libxrandr2",
];

/// For screenshots on a machine with no display.
pub const NO_DISPLAY: &[&str] = &["xauth", "xvfb"];

/// A display, a window manager, a keyboard, a mouse and a sound server for the window tests, a
/// Chinese font, and Python for its linters.
pub const TEST: &[&str] = &[
    "fonts-wqy-microhei",
    "libasound2-plugins",
    "openbox",
    "pulseaudio",
    "pulseaudio-utils",
    "python3-venv",
    "x11-xkb-utils",
    "xdotool",
    "xvfb",
];

/// A browser lets no page read the system's fonts, so the site takes this one along.
pub const WEB: &[&str] = &["build-essential", "fonts-wqy-microhei"];

pub fn install(sh: &Shell, groups: &[&[&str]]) -> anyhow::Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let wanted = groups.concat();
    if !sh.path_exists("/etc/debian_version") {
        eprintln!(
            "Quarrel needs your system's equivalents of these Debian packages: {}",
            wanted.join(" ")
        );
        return Ok(());
    }
    let format = "${db:Status-Status} ${Package}\n";
    let known = cmd!(sh, "dpkg-query --show --showformat={format} {wanted...}");
    let known = known.quiet().ignore_status().ignore_stderr().read()?;
    let is_installed =
        |name: &str| known.lines().any(|line| line.strip_prefix("installed ") == Some(name));
    let missing: &Vec<_> =
        &groups.concat().into_iter().filter(|name| !is_installed(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = cmd!(sh, "id -u").quiet().read()? == "0";
    let as_root = if is_root { "env" } else { "sudo" };
    // One unreachable source fails the update, and need not fail the install.
    cmd!(sh, "{as_root} apt-get update -qq").ignore_status().run()?;
    cmd!(sh, "{as_root} DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends {missing...}")
        .run()
        .with_context(|| format!("install these packages, then try again: {}", missing.join(" ")))
}
