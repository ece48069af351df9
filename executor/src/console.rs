//! What reaches standard error: warnings and errors, and one plain message in place of a panic
//! where the engine answers bad input with one.

#[cfg(windows)]
mod windows;

use crate::BAD_INPUT;
use fyrox::core::log::Log;
use std::{fs::File, io, panic, path::Path, process, sync::Mutex};

/// What a panic means just now, and the status to leave with.
static EXCUSE: Mutex<Option<(String, u8)>> = Mutex::new(None);

/// Call first. It prints help or a mistake, and then ends the program.
pub fn arguments<T: clap::Parser>() -> T {
    #[cfg(windows)]
    windows::join_console();
    T::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            alert(&error.to_string());
        }
        error.exit()
    })
}

/// Says why the program is about to end.
pub fn last_words(message: &str) {
    eprintln!("quarrel: {message}");
    alert(message);
}

/// After a double click on Windows nobody sees standard error, so this waits on a message box.
pub fn alert(_message: &str) {
    #[cfg(windows)]
    windows::alert(_message);
}

pub fn start() {
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    Log::set_file(standard_error().ok());
    silence_alsa();

    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        match EXCUSE.lock().ok().and_then(|excuse| excuse.clone()) {
            Some((excuse, status)) => {
                let cause = panic.payload_as_str().and_then(|text| text.lines().next());
                last_words(&format!("{excuse} ({})", cause.unwrap_or("no cause given")));
                process::exit(status.into());
            }
            None => {
                report_bug(panic);
                crate::crash::note(panic);
            }
        }
    }));
}

/// Until it is set again, a panic on any thread prints this and ends the program.
pub fn blame_panics_on(excuse: Option<(String, u8)>) {
    *EXCUSE.lock().expect("nothing panics with the lock held") = excuse;
}

/// Runs `load` with the engine's log off, since our one message says what its many would.
pub fn loading<T>(level: &Path, load: impl FnOnce() -> T) -> T {
    let set_logging = |on| {
        Log::set_log_warning(on);
        Log::set_log_error(on);
    };
    blame_panics_on(Some((
        format!("{}: the level, or an asset in it, is damaged", level.display()),
        BAD_INPUT,
    )));
    set_logging(false);
    let loaded = load();
    set_logging(true);
    blame_panics_on(None);
    loaded
}

fn standard_error() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stderr()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stderr()).try_clone_to_owned();
    copy.map(File::from)
}

/// With no sound card ALSA prints eight lines of its own, before the engine's one.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int, c_void};
        type Handler =
            extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: *mut c_void,
        ) {
        }
        #[link(name = "asound")]
        unsafe extern "C" {
            safe fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
        }
        snd_lib_error_set_local(ignore);
    }
}
