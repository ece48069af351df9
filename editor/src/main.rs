use anyhow::Context;
use clap::Parser;
use fyrox::{core::log::Log, event_loop::EventLoop};
use game::storage::DataFolder;
use std::{env, path::PathBuf, process::ExitCode};

/// The Fyrox editor, with Quarrel's scripts and tools.
#[derive(Parser)]
struct Arguments {
    /// A level's name, or any scene or .ui file in the project
    #[arg(default_value = "valley")]
    scene: PathBuf,
}

fn main() -> ExitCode {
    // Mesa's software renderer is six times slower with anisotropic filtering, and tears holes in
    // the terrain. The editor makes textures that ask for it, so it is turned off at the driver.
    const OVERRIDE: &str = "MESA_EXTENSION_OVERRIDE";
    if env::var_os(OVERRIDE).is_none() {
        // SAFETY: no other thread has started.
        unsafe {
            env::set_var(
                OVERRIDE,
                "-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic",
            )
        };
    }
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
    let data = DataFolder::find()?;
    let scene = data.level(&arguments.scene, "".as_ref())?;
    let event_loop = EventLoop::new().ok().context("cannot open a window: there is no display")?;
    editor::open(&data, &scene)?.run(event_loop);
    Ok(())
}
