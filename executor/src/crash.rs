//! A crash in play leaves `crash.log` in the player's folder, and says where: at once on standard
//! error, and in the menus at the next start, for a player who has no terminal.

use crate::FAILED;
use std::{
    backtrace::Backtrace,
    fs::{self, File},
    io::{self, Write},
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    path::{Path, PathBuf},
    process::{self, ExitCode},
    sync::OnceLock,
    thread,
};

const VERSION: &str = concat!("Quarrel ", env!("CARGO_PKG_VERSION"));

/// All made beforehand, since a signal's handler must not allocate.
struct Plan {
    log: PathBuf,
    /// It exists from a crash until the next start.
    marker: PathBuf,
    message: String,
}

static PLAN: OnceLock<Plan> = OnceLock::new();

/// Gives the log, if the last run crashed.
pub fn log_to(folder: &Path) -> Option<PathBuf> {
    let log = folder.join("crash.log");
    let message = format!("quarrel: the game has crashed. Its log is {}\n", log.display());
    let plan = PLAN.get_or_init(|| Plan { log, marker: folder.join("crashed"), message });
    // A folder that cannot be made is reported when there is something to save in it.
    fs::create_dir_all(folder).ok();
    #[cfg(unix)]
    signals::catch();
    let has_crashed = fs::remove_file(&plan.marker).is_ok();
    has_crashed.then(|| plan.log.clone())
}

impl Plan {
    fn write(&self, parts: &[&str]) {
        let Ok(mut log) = File::options().create(true).append(true).open(&self.log) else {
            return;
        };
        let line = [VERSION, " on ", std::env::consts::OS, ": "].iter().chain(parts).chain(&["\n"]);
        line.for_each(|part| drop(log.write_all(part.as_bytes())));
    }

    fn announce(&self) {
        let is_logged = self.log.metadata().is_ok_and(|log| log.len() > 0)
            && File::create(&self.marker).is_ok();
        let unlogged = "quarrel: the game has crashed, and its log could not be written\n";
        let message = if is_logged { &self.message } else { unlogged };
        io::stderr().write_all(message.as_bytes()).ok();
        crate::console::alert(message);
    }
}

/// Call from the panic hook. The main thread may yet catch its panic, so `guard` announces that.
pub fn note(panic: &PanicHookInfo) {
    let Some(plan) = PLAN.get() else {
        return;
    };
    plan.write(&[&format!("{panic}\n{}", Backtrace::force_capture())]);
    // The game would wait for ever on a thread that was loading for it.
    if thread::current().name() != Some("main") {
        plan.announce();
        process::exit(FAILED.into());
    }
}

pub fn guard(run: impl FnOnce() -> ExitCode) -> ExitCode {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
        PLAN.get().inspect(|plan| plan.announce());
        FAILED.into()
    })
}

/// A graphics driver crashes with one of these, and no panic.
#[cfg(unix)]
mod signals {
    use libc::c_int;

    const FATAL: [(c_int, &str); 5] = [
        (libc::SIGSEGV, "SIGSEGV"),
        (libc::SIGBUS, "SIGBUS"),
        (libc::SIGILL, "SIGILL"),
        (libc::SIGFPE, "SIGFPE"),
        (libc::SIGABRT, "SIGABRT"),
    ];

    extern "C" fn handle(signal: c_int) {
        if let Some((plan, (_, name))) =
            super::PLAN.get().zip(FATAL.iter().find(|(known, _)| *known == signal))
        {
            plan.write(&["stopped by ", name]);
            plan.announce();
        }
        // SAFETY: the handler has been reset, so this ends the program as the signal would have.
        unsafe { libc::raise(signal) };
    }

    pub fn catch() {
        // SAFETY: all zeros is a valid `sigaction`, and `handle` only makes system calls.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = handle as *const () as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
            for (signal, _) in FATAL {
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_logged_with_its_place_and_told_at_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(log_to(folder.path()), None);
        panic::set_hook(Box::new(note));
        let game = thread::Builder::new()
            .name("main".into())
            .spawn(|| guard(|| panic!("a snapped string")));
        let status = game.unwrap().join().unwrap();
        drop(panic::take_hook());
        assert_eq!(status, ExitCode::from(FAILED));
        let log = fs::read_to_string(folder.path().join("crash.log")).unwrap();
        assert!(log.contains("a snapped string") && log.contains("crash.rs"), "{log}");
        assert!(log_to(folder.path()).unwrap().ends_with("crash.log"));
        assert_eq!(log_to(folder.path()), None);
    }
}
