//! `quarrel simulate`: plays a scenario with no window, and prints its events.

use crate::console;
use anyhow::anyhow;
use game::{
    app::{Simulation, new_engine},
    fyrox::{engine::GraphicsContextParams, plugin::error::GameResult},
    storage::{DataFolder, FileError},
    tools::scenario::Scenario,
};
use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

pub fn load(
    file: &Path,
    graphics: GraphicsContextParams,
) -> anyhow::Result<(Scenario, Simulation)> {
    let scenario = Scenario::read(file)?;
    let data = DataFolder::find()?;
    let folder = file.parent().unwrap_or(file);
    let level = data.level(&scenario.level, folder).map_err(|error| FileError::new(file, error))?;
    let data = data.with_assets_of(&level);
    let mut simulation = console::loading(&level, || {
        Simulation::load_into(new_engine(&data, graphics), &level, &data)
    })?;
    let begun = simulation
        .begin(&scenario)
        .map_err(|error| anyhow!("{}: {}", file.display(), error.kind))?;
    begun.map_err(|cause| FileError::new(file, cause))?;
    Ok((scenario, simulation))
}

pub fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let (scenario, mut simulation) = load(file, Default::default())?;
    simulation.screen_size = None;
    let mut output = io::stdout().lock();
    let mut print = |outcome: GameResult, simulation: &mut Simulation| {
        simulation.records.drain(..).try_for_each(|record| writeln!(output, "{record}"))?;
        outcome.map_err(|error| anyhow!("{}: {}", file.display(), error.kind))
    };
    print(Ok(()), &mut simulation)?;
    for step in &scenario.steps {
        print(simulation.perform(step), &mut simulation)?;
    }
    Ok(ExitCode::SUCCESS)
}
