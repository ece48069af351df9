//! The host as a web page, through `executor/web/site/main.js`. `desktop.rs` has the same names,
//! and says what each is for.

use fyrox::window::{CursorGrabMode, Window};
use std::{
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    time::Duration,
};

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = page)]
    extern "C" {
        pub fn read(path: &str) -> Option<Vec<u8>>;
        pub fn paths() -> Vec<String>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn rename(from: &str, to: &str) -> Result<(), JsValue>;
        pub fn log(line: &str);
        pub fn font() -> Vec<u8>;
        #[wasm_bindgen(js_name = spaceFrames)]
        pub fn space_frames(milliseconds: f64);
        #[wasm_bindgen(js_name = wantPointer)]
        pub fn want_pointer(is_wanted: bool);
        #[wasm_bindgen(js_name = setFullScreen)]
        pub fn set_full_screen(is_on: bool);
        #[wasm_bindgen(js_name = offerReplays)]
        pub fn offer_replays(is_offered: bool) -> Option<String>;
    }
}

pub const IS_BROWSER: bool = true;
/// `UNMASKED_RENDERER_WEBGL`. The usual question is answered with the browser's name.
pub const RENDERER: u32 = 0x9246;

fn refusal(cause: wasm_bindgen::JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}

pub(super) fn settings_folder() -> Option<PathBuf> {
    Some("quarrel".into())
}

pub(super) fn records_folder() -> Option<PathBuf> {
    settings_folder()
}

pub(super) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    page::read(&path.to_string_lossy()).map(Cursor::new).ok_or(io::ErrorKind::NotFound.into())
}

pub(super) fn size(path: &Path) -> Option<u64> {
    page::read(&path.to_string_lossy()).map(|bytes| bytes.len() as u64)
}

pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = page::paths().into_iter().map(PathBuf::from);
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes).map_err(refusal)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    page::rename(&from.to_string_lossy(), &to.to_string_lossy()).map_err(refusal)
}

/// Only the tab in front plays, so two never save at once.
pub(super) fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(())
}

pub(super) fn begin_log(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub(super) fn append(_: &Path, line: &str) -> io::Result<()> {
    page::log(line);
    Ok(())
}

/// A page cannot read the system's fonts, so the site brings one.
pub(super) fn load_fonts(fonts: &mut fontdb::Database) {
    fonts.load_font_data(page::font());
}

/// A page cannot sleep, so it holds back the next frame itself.
#[derive(Clone, Debug, Default)]
pub struct Brake;

impl Brake {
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

/// Shows or hides the page's button for replays. Gives one that the player has opened with it.
pub fn offer_replays(is_offered: bool) -> Option<PathBuf> {
    page::offer_replays(is_offered).map(PathBuf::from)
}
