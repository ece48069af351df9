//! The host as a desktop: real files, and a window. `browser.rs` has the same names.

use directories::ProjectDirs;
use fyrox::window::{CursorGrabMode, Fullscreen, Window};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub const IS_BROWSER: bool = false;
/// What to ask OpenGL for, to learn the driver's name.
pub const RENDERER: u32 = glow::RENDERER;

pub(super) fn settings_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Quarrel")?.config_dir().to_owned())
}

pub(super) fn records_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Quarrel")?.data_dir().to_owned())
}

pub(super) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// `None` for a folder too.
pub(super) fn size(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(|file| !file.is_dir()).map(|file| file.len())
}

pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
}

/// Writes beside the file and renames, so that a crash or a full disk leaves the old one whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link into a folder of dotfiles stays a link.
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.persist(&path).map(drop)?)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The system lets go of it when the result is dropped, or the game is killed.
pub(super) fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().create(true).append(true).open(path)?;
    file.lock().map(|()| file)
}

/// Gives the path to append to.
pub(super) fn begin_log(path: &Path) -> io::Result<PathBuf> {
    File::create(path).and_then(|_| std::path::absolute(path))
}

pub(super) fn append(path: &Path, line: &str) -> io::Result<()> {
    // One write a line, so that a reader never sees half of one.
    File::options().append(true).open(path)?.write_all(format!("{line}\n").as_bytes())
}

pub(super) fn load_fonts(fonts: &mut fontdb::Database) {
    fonts.load_system_fonts();
}

#[derive(Clone, Debug, Default)]
pub struct Brake {
    due: Option<Instant>,
}

impl Brake {
    /// Keeps the coming frame this long after the last.
    pub fn space_frames(&mut self, gap: Option<Duration>) {
        let now = Instant::now();
        let start = self.due.filter(|due| *due > now && gap.is_some()).unwrap_or(now);
        std::thread::sleep(start - now);
        // Counted from when this frame was due, so that oversleeping does not lower the rate.
        self.due = gap.map(|gap| start + gap);
    }
}

/// False if it is refused.
pub fn grab_pointer(window: &Window, mode: CursorGrabMode) -> bool {
    let is_granted = window.set_cursor_grab(mode).is_ok();
    window.set_cursor_visible(!is_granted || mode == CursorGrabMode::None);
    is_granted
}

pub fn set_full_screen(window: &Window, is_on: bool) {
    window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
}

/// A desktop has no buttons of its own for replays: one is dropped on the window.
pub fn offer_replays(_: bool) -> Option<PathBuf> {
    None
}
