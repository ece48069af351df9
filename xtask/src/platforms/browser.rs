//! The site in a browser's own window. The input comes from the display, as a player's does:
//! WebDriver would make up the mouse's motion, and WebKit's forgets its storage.

use super::{
    Finding,
    desktop::{Desktop, Key},
    player::{self, MOST_MOTION, Player},
    server,
    xvfb::{self, Xvfb},
};
use crate::packages;
use anyhow::{Context, ensure};
use std::{env::consts::ARCH, fs, os::unix::fs::MetadataExt, path::Path, process::Command};
use xshell::Shell;

#[derive(Clone, Copy)]
pub enum Browser {
    Chromium,
    Firefox,
    Webkit,
}

/// In the page's pixels.
const SCREEN: [u32; 2] = [500, 300];
const CHROMIUM_FLAGS: &[&str] = &[
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--kiosk",
    "--no-first-run",
    "--password-store=basic",
    "--use-angle=swiftshader",
];

pub fn check(
    sh: &Shell,
    browser: Browser,
    site: &Path,
    logs: &Path,
) -> anyhow::Result<Vec<Finding>> {
    let browsers = [browser, Browser::Chromium].map(Browser::packages).concat();
    packages::install(sh, &[packages::PLAY, xvfb::PACKAGES, &browsers])?;
    let round = Visit::new(browser, site, &logs.join("round"), 1)
        .and_then(|visit| player::keep_a_round(|| visit.open("")));
    Ok(vec![round, compare_turns(browser, site, logs)])
}

fn compare_turns(browser: Browser, site: &Path, logs: &Path) -> Finding {
    let turn = |browser, name: &str| {
        Visit::new(browser, site, &logs.join(name), 2)?.open("&level=gym")?.measure_turn()
    };
    let own = turn(browser, "turn").context("at pixel ratio 2")?;
    let wanted = turn(Browser::Chromium, "chromium").context("in Chromium")?;
    let words = format!(
        "at pixel ratio 2, {MOST_MOTION} counts turn {own:.2} degrees, and {wanted:.2} in Chromium"
    );
    ensure!((own / wanted - 1.0).abs() < 0.05, words);
    Ok(words)
}

impl Browser {
    fn packages(self) -> &'static [&'static str] {
        match self {
            Self::Chromium => &["chromium"],
            Self::Firefox => &["firefox-esr"],
            Self::Webkit => &["gstreamer1.0-plugins-good", "libgles2", "libwebkit2gtk-4.1-0"],
        }
    }
}

/// A browser's profile and screen, which outlast each start of it.
struct Visit {
    browser: Browser,
    desktop: Xvfb,
    port: u16,
    pixel_ratio: u32,
}

impl Visit {
    fn new(browser: Browser, site: &Path, folder: &Path, pixel_ratio: u32) -> anyhow::Result<Self> {
        let desktop = Xvfb::start(folder, SCREEN.map(|side| side * pixel_ratio))?;
        let port = server::serve(site, desktop.home().events())?;
        Ok(Self { browser, desktop, port, pixel_ratio })
    }

    /// Loads the page, and starts the game.
    fn open(&self, options: &str) -> anyhow::Result<Player<'_>> {
        let address =
            format!("http://127.0.0.1:{}/index.html?events&quality=low{options}", self.port);
        let mut player = Player::start(&self.desktop, self.command()?.arg(address))?;
        let ratio = &player.expect("loaded")?["ratio"];
        ensure!(ratio == self.pixel_ratio, "the page's pixel ratio is {ratio}");
        player.press(&[Key::Enter])?;
        player.expect(if options.is_empty() { "menu" } else { "ready" })?;
        Ok(player)
    }

    fn command(&self) -> anyhow::Result<Command> {
        let (home, ratio) = (&self.desktop.home().0, self.pixel_ratio);
        let mut command;
        match self.browser {
            Browser::Chromium => {
                command = self.desktop.command(&"chromium")?;
                command.args(CHROMIUM_FLAGS).arg(format!("--force-device-scale-factor={ratio}"));
                command.args((home.metadata()?.uid() == 0).then_some("--no-sandbox"));
            }
            Browser::Firefox => {
                let profile = home.join("profile");
                fs::create_dir_all(&profile)?;
                fs::write(profile.join("user.js"), firefox_preferences(self.port))?;
                command = self.desktop.command(&"firefox-esr")?;
                command.args(["--no-remote", "--kiosk", "--profile"]).arg(profile);
                command.env("GDK_SCALE", ratio.to_string()).env("MOZ_CRASHREPORTER_DISABLE", "1");
            }
            Browser::Webkit => {
                let program = format!("/usr/lib/{ARCH}-linux-gnu/webkit2gtk-4.1/MiniBrowser");
                command = self.desktop.command(&program)?;
                command.arg(format!("--geometry={}x{}", SCREEN[0], SCREEN[1]));
                command.env("GDK_SCALE", ratio.to_string());
            }
        }
        Ok(command)
    }
}

/// No first-run pages, and no calls home. Any that remain go to our server, which refuses them.
fn firefox_preferences(port: u16) -> String {
    let off = [
        "app.normandy.enabled",
        "app.update.auto",
        "browser.aboutwelcome.enabled",
        "browser.preonboarding.enabled",
        "browser.region.update.enabled",
        "browser.safebrowsing.downloads.enabled",
        "browser.safebrowsing.malware.enabled",
        "browser.safebrowsing.phishing.enabled",
        "browser.sessionstore.resume_from_crash",
        "browser.shell.checkDefaultBrowser",
        "datareporting.healthreport.uploadEnabled",
        "datareporting.policy.dataSubmissionEnabled",
        "datareporting.usage.uploadEnabled",
        "dom.push.connection.enabled",
        "extensions.update.enabled",
        "media.gmp-manager.updateEnabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
        "network.proxy.allow_bypass",
        "network.proxy.failover_direct",
        "toolkit.telemetry.unified",
    ];
    let on = ["network.dns.disabled", "termsofuse.bypassNotification", "webgl.force-enabled"];
    let port = port.to_string();
    let others = [
        ("browser.startup.homepage_override.mstone", "\"ignore\""),
        ("network.proxy.http", "\"127.0.0.1\""),
        ("network.proxy.http_port", &port),
        ("network.proxy.ssl", "\"127.0.0.1\""),
        ("network.proxy.ssl_port", &port),
        ("network.proxy.type", "1"),
        ("toolkit.startup.max_resumed_crashes", "-1"),
    ];
    let all = [&off.map(|name| (name, "false"))[..], &on.map(|name| (name, "true")), &others];
    all.concat().iter().map(|(name, value)| format!("user_pref(\"{name}\", {value});\n")).collect()
}
