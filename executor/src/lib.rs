//! The `quarrel` program. It reads the arguments, and opens the window or runs a command.

mod bench;
mod challenges;
mod check;
mod console;
mod crash;
#[cfg(feature = "dylib")]
mod hot_plugin;
mod memory;
mod photograph;
mod pictures;
mod play;
mod profile;
mod simulate;
mod studio;
mod trajectory;
mod window;

use clap::{Parser, Subcommand};
use game::storage::FileError;
use std::{io, path::PathBuf, process::ExitCode};

/// A first-person crossbow game. With no command, it plays.
#[derive(Parser)]
#[command(name = "quarrel", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Plays a scenario with no window, as fast as it can, and prints its events
    Simulate {
        /// A scenario in JSON
        file: PathBuf,
    },
    /// Plays a scenario in a window, and saves a picture at each report
    Photograph(photograph::Options),
    /// Takes the pictures that the menus show of levels and their challenges
    Pictures(pictures::Options),
    /// Prints a bolt's flight as CSV
    Trajectory(trajectory::Options),
    /// Flies through the valley, and prints what the frames cost as one JSON object
    Bench(bench::Options),
    /// Prints each challenge as one JSON object a line
    Challenges(challenges::Options),
    /// Shows a recorded round
    Replay {
        /// A .replay file
        file: PathBuf,
        #[command(flatten)]
        play: play::Options,
    },
    /// Saves the whole profile as one file: settings, records, replays and your own levels
    Export(profile::Options),
    /// Adds a saved profile to yours
    Import(profile::Options),
    /// Lists the problems in levels, one a line
    Check {
        /// Names or files [default: every level in data/levels]
        levels: Vec<PathBuf>,
    },
}

const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let arguments: Arguments = console::arguments();
    console::start();
    // A development build reads the checkout's, so that saving a level rebuilds nothing.
    #[cfg(not(debug_assertions))]
    {
        static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data");
        game::storage::build_in(&DATA);
    }
    crash::guard(|| run(arguments))
}

fn run(arguments: Arguments) -> ExitCode {
    let outcome = match arguments.command {
        None => play::run(arguments.play, None),
        Some(Command::Replay { file, play }) => play::run(play, Some(&file)),
        Some(Command::Challenges(options)) => challenges::run(options),
        Some(Command::Simulate { file }) => simulate::run(&file),
        Some(Command::Photograph(options)) => photograph::run(options),
        Some(Command::Pictures(options)) => pictures::run(options),
        Some(Command::Trajectory(options)) => trajectory::run(&options),
        Some(Command::Bench(options)) => bench::run(options),
        Some(Command::Export(options)) => profile::export(options),
        Some(Command::Import(options)) => profile::import(options),
        Some(Command::Check { levels }) => check::run(levels),
    };
    outcome.unwrap_or_else(|error| {
        // Whoever was reading, such as `head`, has had enough.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        console::last_words(&format!("{error:#}"));
        ExitCode::from(if error.is::<FileError>() { BAD_INPUT } else { FAILED })
    })
}

/// Reads a number that must lie in a range.
fn between(least: f32, most: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("expected a number from {least} to {most}"))
    }
}
