//! `quarrel photograph`: plays a scenario, and saves a picture at each of its reports.

use crate::{console, simulate, studio::Studio, window};
use anyhow::anyhow;
use fyrox::{
    asset::io::FsResourceIo, core::futures::executor::block_on, engine::Engine, gui::UserInterface,
};
use game::{
    storage::FileError,
    tools::scenario::Step,
    ui::{frame::Frame, screen, sheet},
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
#[group(id = "photograph")]
pub struct Options {
    /// A scenario in JSON
    file: PathBuf,
    /// Gets LABEL.png for each report
    folder: PathBuf,
    /// A .ui file to show over the game, as for a look at its effects
    #[arg(long, value_name = "FILE")]
    screen: Option<PathBuf>,
    #[command(flatten)]
    window: window::Options,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let (scenario, mut simulation) = simulate::load(&options.file, options.window.graphics(false))?;
    if let Some(file) = &options.screen {
        let frame = Frame { pixels: options.window.pixels(), ..Frame::default() };
        console::loading(file, || open_screen(file, frame, &mut simulation.engine))?;
    }
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    for step in &scenario.steps {
        if let Step::Report(label) = step
            && (label.is_empty() || !label.chars().all(is_allowed))
        {
            let cause =
                format!("{label:?} cannot name a picture: use letters, digits, spaces, - and _");
            return Err(FileError::new(&options.file, cause).into());
        }
    }
    fs::create_dir_all(&options.folder).map_err(|error| FileError::new(&options.folder, error))?;
    Studio::open(simulation, &options.file, options.window.clone(), |studio| {
        for step in &scenario.steps {
            let performed = studio.simulation.perform(step);
            performed.map_err(|error| anyhow!("{}: {}", options.file.display(), error.kind))?;
            if let Step::Report(label) = step {
                let file = options.folder.join(format!("{label}.png"));
                studio.picture(true)?.save(&file).map_err(|error| FileError::new(&file, error))?;
                println!("{}", file.display());
            }
        }
        Ok(())
    })
}

fn open_screen(file: &Path, frame: Frame, engine: &mut Engine) -> Result<(), FileError> {
    let (widgets, types) =
        (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
    let load = UserInterface::load_from_file_ex(
        file,
        widgets,
        types,
        engine.resource_manager.clone(),
        &FsResourceIo,
    );
    let (mut ui, _) = block_on(load)
        .map_err(|error| FileError::new(file, format!("not a screen from the editor: {error}")))?;
    sheet::choose_form(&mut ui, frame.form());
    sheet::fit(&mut ui, frame);
    screen::add(ui, &mut engine.user_interfaces);
    Ok(())
}
