//! `cargo xtask platforms`: checks on other systems and browsers, which are too slow for CI.

mod browser;
mod desktop;
mod lint;
mod linux;
mod player;
mod process;
mod server;
mod sway;
mod toolchain;
mod virtual_input;
mod wine;
mod xvfb;

use crate::packages;
use browser::Browser;
use clap::ValueEnum;
use std::{
    path::{self, Path, PathBuf},
    process::ExitCode,
    time::Instant,
};
use xshell::{Shell, cmd};

#[derive(Clone, Copy, ValueEnum)]
enum Platform {
    /// Checks the GitHub Actions workflow with actionlint
    Workflow,
    /// Plays under Xvfb, and checks the window's class
    X11,
    /// Plays under headless sway, and checks the app id and the frame cap
    Wayland,
    /// Plays the site, and compares its mouse with Chromium's
    Firefox,
    /// The same in WebKitGTK, which has Safari's engine
    Webkit,
    /// Runs clippy for x86_64-pc-windows-msvc
    WindowsLint,
    /// Runs clippy for aarch64-apple-darwin
    MacosLint,
    /// Builds for Windows, plays under Wine, and checks the console
    Wine,
}

#[derive(clap::Args)]
pub struct Options {
    /// [default: all]
    names: Vec<Platform>,
    /// A Linux program to play, in place of building one
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// A site to play, in place of building one
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// A Windows program to play, in place of building one
    #[arg(long, value_name = "FILE")]
    exe: Option<PathBuf>,
}

/// What one check saw, or why it failed.
type Finding = anyhow::Result<String>;

pub fn run(sh: &Shell, mut options: Options) -> anyhow::Result<ExitCode> {
    for given in [&mut options.program, &mut options.site, &mut options.exe].into_iter().flatten() {
        anyhow::ensure!(given.exists(), "{} does not exist", given.display());
        *given = path::absolute(&given)?;
    }
    let target = crate::enter_checkout(sh)?;
    let platforms =
        if options.names.is_empty() { Platform::value_variants() } else { &options.names };
    let (mut lines, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for platform in platforms {
        let name = platform.to_possible_value().unwrap_or_default().get_name().to_owned();
        let (logs, start) = (target.join("platforms").join(&name), Instant::now());
        eprintln!("Checking {name}");
        sh.remove_path(&logs)?;
        let findings = check(sh, *platform, &options, &target, &logs);
        let findings = findings.unwrap_or_else(|error| vec![Err(error)]);
        let has_passed = findings.iter().all(Result::is_ok);
        let mut words: Vec<_> = findings
            .into_iter()
            .map(|finding| finding.unwrap_or_else(|error| format!("FAILED: {error:#}")))
            .collect();
        if !has_passed {
            status = ExitCode::FAILURE;
            words.extend(logs.exists().then(|| format!("logs are in {}", logs.display())));
        }
        let (verdict, seconds) = (if has_passed { "ok" } else { "FAILED" }, start.elapsed());
        lines.push(format!(
            "{name:12} {verdict:6} {:5} s  {}",
            seconds.as_secs(),
            words.join("; ")
        ));
    }
    // Together, so that no build's output comes between them.
    println!("{}", lines.join("\n"));
    Ok(status)
}

fn check(
    sh: &Shell,
    platform: Platform,
    options: &Options,
    target: &Path,
    logs: &Path,
) -> anyhow::Result<Vec<Finding>> {
    let program = || options.program.clone().map_or_else(|| build_program(sh, target), Ok);
    let site = || options.site.clone().map_or_else(|| build_site(target), Ok);
    let exe = || options.exe.clone().map_or_else(|| wine::build(target), Ok);
    match platform {
        Platform::Workflow => Ok(vec![check_workflow(sh, target)]),
        Platform::X11 => linux::check_x11(sh, &program()?, logs),
        Platform::Wayland => linux::check_wayland(sh, &program()?, logs),
        Platform::Firefox => browser::check(sh, Browser::Firefox, &site()?, logs),
        Platform::Webkit => browser::check(sh, Browser::Webkit, &site()?, logs),
        Platform::WindowsLint => Ok(vec![lint::check(target, lint::WINDOWS)]),
        Platform::MacosLint => Ok(vec![lint::check(target, lint::MACOS)]),
        Platform::Wine => wine::check(sh, &exe()?, logs),
    }
}

fn build_program(sh: &Shell, target: &Path) -> anyhow::Result<PathBuf> {
    packages::install(sh, &[packages::BUILD])?;
    cmd!(sh, "cargo build --locked --package executor --bin quarrel").run()?;
    Ok(target.join("debug/quarrel"))
}

fn build_site(target: &Path) -> anyhow::Result<PathBuf> {
    let sh = toolchain::for_web(target)?;
    cmd!(sh, "cargo xtask web").run()?;
    Ok(sh.current_dir().join(crate::web::SITE))
}

fn check_workflow(sh: &Shell, target: &Path) -> Finding {
    let actionlint = toolchain::actionlint(sh, target)?;
    cmd!(sh, "{actionlint}").run()?;
    Ok("actionlint passes it".into())
}
