//! Windows gives a windowed program no console, not even the one that it was started from.

use std::{ffi::c_void, ptr, thread};

type Handle = *mut c_void;

const PARENT: u32 = u32::MAX;
const OUTPUT: u32 = -11_i32 as u32;
const ERROR: u32 = -12_i32 as u32;
const UNKNOWN_FILE: u32 = 0;
const ERROR_ICON: u32 = 0x10;
const IN_FRONT: u32 = 0x1_0000;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn AttachConsole(process: u32) -> i32;
    fn GetFileType(file: Handle) -> u32;
    fn GetStdHandle(stream: u32) -> Handle;
    fn SetStdHandle(stream: u32, file: Handle) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: Handle, text: *const u16, title: *const u16, style: u32) -> i32;
}

/// `None` if what is written to it goes nowhere.
fn file_of(stream: u32) -> Option<Handle> {
    // SAFETY: neither call reads memory, and any value may be asked about.
    unsafe { Some(GetStdHandle(stream)).filter(|file| GetFileType(*file) != UNKNOWN_FILE) }
}

/// Has the standard streams go to the console that started the program, if one did.
pub fn join_console() {
    // Joining would take back a `>` or a `|` of the command prompt.
    let redirected = [OUTPUT, ERROR].map(|stream| (stream, file_of(stream)));
    // SAFETY: no other thread has started, and the files stay open.
    unsafe {
        AttachConsole(PARENT);
        for (stream, file) in redirected {
            file.map(|file| SetStdHandle(stream, file));
        }
    }
}

pub fn alert(message: &str) {
    if file_of(ERROR).is_some() {
        return;
    }
    let [text, title]: [Vec<u16>; 2] =
        [message.trim(), "Quarrel"].map(|text| text.encode_utf16().chain([0]).collect());
    // SAFETY: both strings end with a zero, and outlive the call.
    let show = move || unsafe {
        MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), ERROR_ICON | IN_FRONT)
    };
    // On the game's thread, the box would pass events to a game that has failed.
    thread::spawn(show).join().ok();
}
