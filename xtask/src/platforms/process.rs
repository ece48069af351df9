//! Starting programs, waiting on them, and leaving none behind.

use anyhow::{Context, bail, ensure};
use std::{
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// It only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(300);
const TIME_TO_END: Duration = Duration::from_secs(30);
const POLL_TIME: Duration = Duration::from_millis(50);

/// It ends, with all that it started, when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> anyhow::Result<Self> {
        // Ctrl+C does not reach a group of its own, so it is told when we end.
        // SAFETY: the closure makes one system call.
        unsafe {
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
                Ok(())
            })
        };
        let child = command.process_group(0).stdin(Stdio::null()).spawn();
        Ok(Self(child.with_context(|| format!("cannot start {:?}", command.get_program()))?))
    }

    pub fn ensure_running(&mut self) -> anyhow::Result<()> {
        self.0.try_wait()?.map_or(Ok(()), |status| bail!("the program ended ({status})"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let id = self.0.id() as libc::pid_t;
        // SAFETY: it reads no memory.
        let signal = |id, signal| unsafe { libc::kill(id, signal) };
        // A browser saves its storage only if it outlives its helpers.
        if matches!(self.0.try_wait(), Ok(None)) {
            signal(id, libc::SIGTERM);
        }
        let start = Instant::now();
        while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_END {
            thread::sleep(POLL_TIME);
        }
        signal(-id, libc::SIGKILL);
        self.0.wait().ok();
    }
}

pub fn eventually<T>(
    what: &str,
    mut attempt: impl FnMut() -> anyhow::Result<Option<T>>,
) -> anyhow::Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt().with_context(|| format!("while waiting for {what}"))? {
            return Ok(found);
        }
        thread::sleep(POLL_TIME);
    }
    bail!("gave up waiting for {what}")
}

/// What a command prints. It must succeed.
pub fn read(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().to_owned();
    let output = command.stdout(Stdio::piped()).output();
    let output = output.with_context(|| format!("cannot start {program:?}"))?;
    ensure!(output.status.success(), "{program:?} failed ({})", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
