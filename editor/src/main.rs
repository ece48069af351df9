mod anisotropy;

use anyhow::Context;
use clap::Parser;
use fyrox::{core::log::Log, event_loop::EventLoop};
use game::storage::DataFolder;
use std::{path::PathBuf, process::ExitCode};

/// The Fyrox editor, with Quarrel's scripts and tools.
#[derive(Parser)]
struct Arguments {
    /// A level's name, or any scene or .ui file in the project
    #[arg(default_value = "valley")]
    scene: PathBuf,
    /// Prints the graphics driver's name, and stops
    #[arg(long, hide = true)]
    print_renderer: bool,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("editor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    Log::set_log_info(false);
    let event_loop = || EventLoop::new().ok().context("cannot open a window: there is no display");
    if arguments.print_renderer {
        return anisotropy::print_renderer(event_loop()?);
    }
    // SAFETY: no other thread has started.
    unsafe { anisotropy::turn_off_in_software() };
    let data = DataFolder::find()?;
    let scene = data.level(&arguments.scene, "".as_ref())?;
    let event_loop = event_loop()?;
    editor::open(&data, &scene)?.run(event_loop);
    Ok(())
}
