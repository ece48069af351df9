//! The host as a web page, through `executor/web/site/main.js`. `desktop.rs` has the same names,
//! and says what each is for.

use crate::text::Phrase;
use fyrox::window::{CursorGrabMode, Window};
use std::{
    collections::BTreeSet,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    time::Duration,
};

pub const IS_BROWSER: bool = true;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = page)]
    extern "C" {
        pub fn read(path: &str) -> Option<Vec<u8>>;
        pub fn paths() -> Vec<String>;
        pub fn size(path: &str) -> Option<f64>;
        pub fn write(path: &str, bytes: &[u8]);
        pub fn rename(from: &str, to: &str);
        pub fn remove(path: &str);
        #[wasm_bindgen(js_name = storageTrouble)]
        pub fn storage_trouble() -> Option<String>;
        #[wasm_bindgen(js_name = saveAs)]
        pub fn save_as(name: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = askForFile)]
        pub fn ask_for_file();
        #[wasm_bindgen(js_name = isFullScreen)]
        pub fn is_full_screen() -> bool;
        #[wasm_bindgen(js_name = wantEveryKey)]
        pub fn want_every_key(is_wanted: bool);
        #[wasm_bindgen(js_name = motionScale)]
        pub fn motion_scale() -> f32;
        #[wasm_bindgen(js_name = setLanguage)]
        pub fn set_language(tag: &str);
        pub fn log(line: &str);
        pub fn font() -> Vec<u8>;
        #[wasm_bindgen(js_name = spaceFrames)]
        pub fn space_frames(milliseconds: f64);
        #[wasm_bindgen(js_name = wantPointer)]
        pub fn want_pointer(is_wanted: bool);
        #[wasm_bindgen(js_name = setFullScreen)]
        pub fn set_full_screen(is_on: bool);
        #[wasm_bindgen(js_name = openedFile)]
        pub fn opened_file(is_menu_open: bool) -> Option<String>;
        #[wasm_bindgen(js_name = safeInsets)]
        pub fn safe_insets() -> Vec<f32>;
    }
}

pub(crate) fn settings_folder() -> Option<PathBuf> {
    Some("quarrel".into())
}

pub(crate) fn records_folder() -> Option<PathBuf> {
    settings_folder()
}

pub fn downloads_folder() -> Option<PathBuf> {
    None
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    page::read(&path.to_string_lossy()).map(Cursor::new).ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn size(path: &Path) -> Option<u64> {
    page::size(&path.to_string_lossy()).map(|bytes| bytes as u64)
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = page::paths().into_iter().map(PathBuf::from);
    let within = |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    paths.filter_map(within).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The page stores each file whole or not at all.
pub(crate) fn tidy(_: &Path) {}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes);
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    page::rename(&from.to_string_lossy(), &to.to_string_lossy());
    Ok(())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    page::remove(&path.to_string_lossy());
    Ok(())
}

/// The page keeps no times.
pub(crate) fn modified(_: &Path) -> Option<i64> {
    None
}

/// A page cannot wait. It has `storage::merge` join two tabs' saves instead.
pub(crate) fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(())
}

pub(crate) fn begin_log(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub(crate) fn append(_: &Path, line: &str) -> io::Result<()> {
    page::log(line);
    Ok(())
}

/// A page cannot read the system's fonts, so the site brings one.
pub(crate) fn load_fonts(fonts: &mut fontdb::Database) {
    fonts.load_font_data(page::font());
}

/// A page cannot sleep, so it holds back the next frame itself.
#[derive(Clone, Debug, Default)]
pub struct FrameLimiter;

impl FrameLimiter {
    pub fn space_frames(&mut self, gap: Option<Duration>) {
        page::space_frames(gap.unwrap_or_default().as_secs_f64() * 1000.0);
    }
}

/// A browser answers later, and may want a click first. The page sees to that, and a lock
/// hides the cursor by itself.
pub fn grab_pointer(_: &Window, mode: CursorGrabMode) -> bool {
    page::want_pointer(mode != CursorGrabMode::None);
    true
}

pub fn set_full_screen(_: &Window, is_on: bool) {
    page::set_full_screen(is_on);
}

pub fn is_full_screen(_: &Window) -> bool {
    page::is_full_screen()
}

pub fn want_every_key(is_wanted: bool) {
    page::want_every_key(is_wanted);
}

pub fn motion_scale() -> f32 {
    page::motion_scale()
}

pub fn set_language(tag: &str) {
    page::set_language(tag);
}

pub fn storage_trouble() -> Option<Phrase> {
    let key =
        |trouble| if trouble == "full" { "fault.browser_full" } else { "fault.browser_barred" };
    page::storage_trouble().map(|trouble| Phrase::new(key(trouble)))
}

/// Hands the player a file as a download, and gives its name.
pub fn download(name: &str, bytes: &[u8]) -> Option<PathBuf> {
    page::save_as(name, bytes);
    Some(name.into())
}

/// The file comes later, from [`opened_file`].
pub fn ask_for_file(_: &str, _: &Path) -> Result<Option<PathBuf>, Phrase> {
    pick_file();
    Ok(None)
}

pub fn pick_file() {
    page::ask_for_file();
}

pub fn opened_file(is_menu_open: bool) -> Option<PathBuf> {
    page::opened_file(is_menu_open).map(PathBuf::from)
}

pub fn safe_insets() -> [f32; 4] {
    page::safe_insets().try_into().unwrap_or_default()
}
