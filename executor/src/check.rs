//! `quarrel check`: prints a line for each problem in the levels.

use crate::{BAD_INPUT, FAILED, console};
use game::{
    Game,
    app::new_engine,
    level::load::Level,
    storage::{DataFolder, FileError},
};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

pub fn run(mut levels: Vec<PathBuf>) -> anyhow::Result<ExitCode> {
    let data = DataFolder::find()?;
    if levels.is_empty() {
        levels = data.levels();
    }
    let mut status = 0;
    for level in &levels {
        match with_level(level, &data, Level::problems) {
            Ok(problems) => {
                for problem in problems {
                    writeln!(io::stdout(), "{}: {problem}", level.display())?;
                    status = status.max(FAILED);
                }
            }
            Err(error) => {
                eprintln!("quarrel: {error}");
                status = BAD_INPUT;
            }
        }
    }
    Ok(status.into())
}

pub fn with_level<T>(
    level: &Path,
    data: &DataFolder,
    read: impl FnOnce(&Level, &DataFolder) -> T,
) -> Result<T, FileError> {
    let file = data.level(level, "".as_ref())?;
    let data = &data.with_assets_of(&file);
    console::loading(&file, || {
        let mut engine = new_engine(data, Default::default());
        engine.add_plugin(Game::default());
        Ok(read(&Level::load(&file, &engine)?, data))
    })
}
