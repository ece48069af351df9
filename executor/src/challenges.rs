//! `quarrel challenges`: prints a line for each challenge in the levels.

use crate::check;
use game::{
    rules::{handicap::Handicap, medal::Thresholds, round::Listing},
    scripts::modes::challenge,
    storage::{DataFolder, FileError, pictures},
    text::{Catalog, Language},
    tools::{check::ranges, medal_simulation::MedalSimulation, trial_level::TrialLevel},
};
use serde::Serialize;
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

#[derive(clap::Args)]
#[group(id = "challenges")]
pub struct Options {
    /// Names or files [default: every level in data/levels]
    levels: Vec<PathBuf>,
    /// Adds what simulated archers score, and the medals that this suggests
    #[arg(long)]
    archers: bool,
}

#[derive(Serialize)]
struct Line {
    name: String,
    level: String,
    mode: String,
    medals: Thresholds,
    title: String,
    /// Under `data` for the game's own levels. `None` until `quarrel pictures` has taken it.
    picture: Option<String>,
    #[serde(flatten)]
    archers: Option<Archers>,
}

/// Each one's median score.
#[derive(Serialize)]
struct Archers {
    beginner: u32,
    regular: u32,
    expert: u32,
    perfect: u32,
    suggested: Thresholds,
}

impl Archers {
    fn of(simulation: &MedalSimulation) -> Self {
        let handicaps =
            [Handicap::BEGINNER, Handicap::REGULAR, Handicap::EXPERT, Handicap::PERFECT];
        let [beginner, regular, expert, perfect] =
            handicaps.map(|handicap| simulation.reached_by(handicap, 50));
        Self { beginner, regular, expert, perfect, suggested: simulation.suggested_medals() }
    }
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    let levels = if options.levels.is_empty() { data.levels() } else { options.levels };
    let mut lines = Vec::new();
    for file in &levels {
        let path = data.level(file, "".as_ref())?;
        check::with_level(file, &data, |level, _| {
            // The archers would work with numbers that are out of range.
            if let Some(fault) = ranges::of(&level.scene.graph).faults.first() {
                return Err(FileError::new(file, fault));
            }
            let mut model = options.archers.then(|| TrialLevel::of(&level.scene));
            let listings = challenge::listings(&level.scene.graph, &challenge::level_name(file));
            for (nth, Listing { level, name, mode, terms, .. }) in listings.into_iter().enumerate()
            {
                let simulation = model.as_mut().and_then(|model| {
                    let root = model.challenges()[nth];
                    MedalSimulation::of(model.set_out(root), root)
                });
                let archers = simulation.as_ref().map(Archers::of);
                let picture = Some(pictures::of_challenge(&path, &name))
                    .filter(|file| pictures::exists(file));
                lines.push((
                    terms.order,
                    Line {
                        name,
                        level,
                        mode: mode.name,
                        medals: terms.medals(),
                        title: Catalog::of(Language::English).title(&terms.title),
                        picture: picture.map(|file| data.place_of(&file).0),
                        archers,
                    },
                ));
            }
            Ok(())
        })??;
    }
    lines.sort_by_key(|(order, _)| *order);
    for (_, line) in lines {
        writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?;
    }
    Ok(ExitCode::SUCCESS)
}
