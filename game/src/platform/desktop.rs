//! The host as a desktop: real files, and a window. `browser.rs` has the same names.

use crate::text::Phrase;
use directories::{ProjectDirs, UserDirs};
use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Fullscreen, Window},
};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, UNIX_EPOCH},
};

pub const IS_BROWSER: bool = false;

pub(crate) fn settings_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Quarrel")?.config_dir().to_owned())
}

pub(crate) fn records_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Quarrel")?.data_dir().to_owned())
}

/// Where a file that the player saves goes, and where one that they fetched will be.
pub fn downloads_folder() -> Option<PathBuf> {
    let folders = UserDirs::new()?;
    // Browsers use this one where the desktop names none.
    let usual = folders.home_dir().join("Downloads");
    let known = folders.download_dir().into_iter().chain([&*usual]).find(|folder| folder.is_dir());
    Some(known.unwrap_or(folders.home_dir()).to_owned())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// `None` for a folder too.
pub(crate) fn size(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(|file| !file.is_dir()).map(|file| file.len())
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
}

const UNFINISHED: &str = ".quarrel-saving-";

/// Removes the files that a `replace` began and never finished.
pub(crate) fn tidy(folder: &Path) {
    for path in list(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The first release used this name, as other programs do, so the contents must be ours too.
        let may_be_ours = name.starts_with(".tmp") && name.len() == 10;
        if !may_be_ours && !name.starts_with(UNFINISHED) || size(&path).is_none() {
            continue;
        }
        let Some(file) = File::open(&path).ok().filter(|file| file.try_lock().is_ok()) else {
            continue;
        };
        let mut start = Vec::new();
        let is_ours = |start: &[u8]| {
            let stamps = [&b"{\"format\":\"quarrel-"[..], b"version = 1\nmouse_"];
            stamps.iter().any(|stamp| stamp.iter().zip(start).all(|(ours, its)| ours == its))
        };
        if !may_be_ours || file.take(32).read_to_end(&mut start).is_ok() && is_ours(&start) {
            fs::remove_file(path).ok();
        }
    }
}

/// Writes beside the file and renames, so that a crash or a full disk leaves the old one whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link into a folder of dotfiles stays a link.
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
    // It tells `tidy` that the file is in use. Where files cannot be locked, `tidy` removes none.
    file.as_file().lock().ok();
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.persist(&path).map(drop)?)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// In seconds since 1970 began in UTC.
pub(crate) fn modified(path: &Path) -> Option<i64> {
    let time = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    time.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
}

/// The system lets go of it when the result is dropped, or the game is killed.
pub(crate) fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Windows locks only a file that is open to read or to write, and appending is neither.
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    file.lock().map(|()| file)
}

/// Gives the path to append to.
pub(crate) fn begin_log(path: &Path) -> io::Result<PathBuf> {
    File::create(path).and_then(|_| std::path::absolute(path))
}

pub(crate) fn append(path: &Path, line: &str) -> io::Result<()> {
    // One write a line, so that a reader never sees half of one.
    File::options().append(true).open(path)?.write_all(format!("{line}\n").as_bytes())
}

pub(crate) fn load_fonts(fonts: &mut fontdb::Database) {
    fonts.load_system_fonts();
}

#[derive(Clone, Debug, Default)]
pub struct FrameLimiter {
    due: Option<Instant>,
}

impl FrameLimiter {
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
    // macOS locks the cursor where it lies, so a click might land in another window.
    if cfg!(target_os = "macos") && mode == CursorGrabMode::Locked {
        let size = window.inner_size();
        window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2)).ok();
    }
    let is_granted = window.set_cursor_grab(mode).is_ok();
    window.set_cursor_visible(!is_granted || mode == CursorGrabMode::None);
    is_granted
}

pub fn set_full_screen(window: &Window, is_on: bool) {
    window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
}

pub fn is_full_screen(window: &Window) -> bool {
    window.fullscreen().is_some()
}

/// A page leaves some keys to its browser, unless a menu is waiting for one.
pub fn want_every_key(_: bool) {}

/// Turns the mouse's reported motion into its counts.
pub fn motion_scale() -> f32 {
    1.0
}

/// A desktop has no text outside the game's own.
pub fn set_language(_: &str) {}

/// Why writes that seemed to work are not stored yet. Here each write says so itself.
pub fn storage_trouble() -> Option<Phrase> {
    None
}

/// Hands the player a file as a download, and gives its name. A desktop has no such thing.
pub fn download(_: &str, _: &[u8]) -> Option<PathBuf> {
    None
}

/// The newest file that was handed over under this name. A desktop shows no dialog, which a gamepad
/// could not work.
pub fn ask_for_file(name: &str, downloads: &Path) -> Result<Option<PathBuf>, Phrase> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
    let is_one = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(stem) && name.ends_with(extension)
    };
    let files = list(downloads).into_iter().filter(is_one);
    let newest = files.max_by_key(|file| file.metadata().and_then(|file| file.modified()).ok());
    let missing = || {
        Phrase::of_two("profile.missing", Phrase::plain(name), Phrase::plain(downloads.display()))
    };
    newest.map(Some).ok_or_else(missing)
}

/// Asks a browser for a file, which comes later from [`opened_file`].
pub fn pick_file() {}

/// A file that the player has given to a page. A desktop's come as events of the window.
pub fn opened_file(_is_menu_open: bool) -> Option<PathBuf> {
    None
}

/// What a notch or a system's bar takes of the window, in points: left, top, right and bottom.
pub fn safe_insets() -> [f32; 4] {
    [0.0; 4]
}
