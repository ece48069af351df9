//! `quarrel challenges`: levels in, one line a challenge out.

use crate::check;
use game::{
    level::{challenge, check::ranges, model::Model, rehearsal::Rehearsal},
    round::{Listing, Mode},
    rules::{archer::Handicap, medal::Thresholds},
    storage::{DataFolder, Unusable},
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
    mode: Mode,
    medals: Thresholds,
    title: String,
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
    fn of(rehearsal: &Rehearsal) -> Self {
        let handicaps =
            [Handicap::BEGINNER, Handicap::REGULAR, Handicap::EXPERT, Handicap::PERFECT];
        let [beginner, regular, expert, perfect] =
            handicaps.map(|handicap| rehearsal.reached_by(handicap, 50));
        Self { beginner, regular, expert, perfect, suggested: rehearsal.suggested_medals() }
    }
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    let levels = if options.levels.is_empty() { data.levels() } else { options.levels };
    let mut lines = Vec::new();
    for file in &levels {
        check::with_level(file, &data, |level, _| {
            // The archers would work with numbers that are out of range.
            if let Some(fault) = ranges::of(&level.scene.graph).faults.first() {
                return Err(Unusable::new(file, fault));
            }
            let mut model = options.archers.then(|| Model::of(&level.scene));
            let listings = challenge::listings(&level.scene.graph, &challenge::level_name(file));
            for (nth, Listing { level, name, mode, terms, .. }) in listings.into_iter().enumerate()
            {
                let rehearsal = model.as_mut().and_then(|model| {
                    let root = model.challenges()[nth];
                    Rehearsal::of(model.set_out(root), root)
                });
                let archers = rehearsal.as_ref().map(Archers::of);
                lines.push((
                    terms.order,
                    Line { name, level, mode, medals: terms.medals(), title: terms.title, archers },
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
