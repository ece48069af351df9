//! Gamepads from the kernel's events to signals, through all of gilrs. `pads.c` mocks the kernel.

use game::input::{Pads, Rumble, Signal};
use gilrs::{
    Axis::{self, LeftStickX, LeftStickY},
    Button::{self, DPadDown, DPadLeft, DPadRight, DPadUp, RightTrigger2, South},
};
use std::{
    env,
    ffi::c_long,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

const FOLDER: &str = "QUARREL_TEST_PADS";

// A vendor, a product and a version, by which gilrs looks up a pad's layout.
const XBOX: u64 = 0x045e_028e_0114;
const OLDER_XBOX: u64 = 0x045e_028e_0110;
const UNKNOWN: u64 = 0x0001_0002_0003;
/// Its d-pad is its first two axes.
const RETRO: u64 = 0x081f_e401_0110;

// An event's type and code. A hat goes to 1, and the other axes to 16.
const A: [u16; 2] = [1, 0x130];
const X: [u16; 2] = [3, 0];
const Y: [u16; 2] = [3, 1];
const TRIGGER: [u16; 2] = [3, 5];
const HAT_X: [u16; 2] = [3, 0x10];
const HAT_Y: [u16; 2] = [3, 0x11];

struct Pad {
    path: PathBuf,
    pipe: File,
}

impl Pad {
    fn plug(id: u64) -> Self {
        let path = Path::new(&env::var_os(FOLDER).unwrap()).join(format!("event{id}"));
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        Self { pipe: File::options().read(true).write(true).open(&path).unwrap(), path }
    }

    fn send(&self, [kind, code]: [u16; 2], value: i32) {
        let time = [0; 2 * size_of::<c_long>()];
        let event = [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()];
        (&self.pipe).write_all(&event.concat()).unwrap();
    }

    fn gives(&self, pads: &mut Pads, control: [u16; 2], value: i32) -> Vec<Signal> {
        self.send(control, value);
        pads.poll()
    }

    fn unplug(self) {
        fs::remove_file(self.path).unwrap();
    }

    fn was_shaken(&self) -> bool {
        self.path.with_extension("shaken").exists()
    }
}

/// Runs the calling test again in a copy of this program, as only a new one can preload the mock.
fn mocked(test: impl FnOnce()) {
    if env::var_os(FOLDER).is_some() {
        return test();
    }
    // The system's temporary folder may forbid running code.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(folder.path().join("pads.c"), include_str!("pads.c")).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "pads.so", "pads.c", "-ldl"]).current_dir(&folder);
    assert!(compiler.status().unwrap().success());
    let mut copy = Command::new(env::current_exe().unwrap());
    copy.args(["--exact", thread::current().name().unwrap()]).current_dir(&folder);
    // The loader would split a whole path at its spaces.
    copy.env("LD_PRELOAD", "./pads.so").env(FOLDER, folder.path());
    copy.env("GILRS_DISABLE_UDEV", "1").env_remove("SDL_GAMECONTROLLERCONFIG");
    let output = copy.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.contains(" 1 passed"), "{said}");
}

/// Plugs and motors are on gilrs's own threads.
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(20), "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

fn next_signals(pads: &mut Pads) -> Vec<Signal> {
    let mut signals = Vec::new();
    wait_until(|| {
        signals = pads.poll();
        !signals.is_empty()
    });
    signals
}

fn down(button: Button) -> Signal {
    Signal::from_pad_button(button, 1.0)
}

fn up(button: Button) -> Signal {
    Signal::from_pad_button(button, 0.0)
}

fn tilt(axis: Axis, value: f32) -> Signal {
    Signal::from_pad_axis(axis, value).unwrap()
}

#[test]
fn a_hat_releases_each_direction_before_it_presses_the_opposite() {
    mocked(|| {
        let plugged = [XBOX, UNKNOWN].map(Pad::plug);
        let pads = &mut Pads::open();
        for pad in plugged {
            for (axis, less, more) in [(HAT_X, DPadLeft, DPadRight), (HAT_Y, DPadUp, DPadDown)] {
                assert_eq!(pad.gives(pads, axis, -1), [down(less)]);
                assert_eq!(pad.gives(pads, axis, 0), [up(less)]);
                assert_eq!(pad.gives(pads, axis, 1), [down(more)]);
                assert_eq!(pad.gives(pads, axis, -1), [up(more), down(less)]);
                assert_eq!(pad.gives(pads, axis, 1), [up(less), down(more)]);
                assert_eq!(pad.gives(pads, axis, 0), [up(more)]);
            }
        }
    });
}

#[test]
fn a_hat_rolled_through_a_diagonal_within_a_frame_loses_nothing() {
    mocked(|| {
        let pad = Pad::plug(XBOX);
        let pads = &mut Pads::open();
        // The filter drops the first, which must not end the poll.
        for (axis, value) in [(HAT_X, 0), (HAT_Y, -1), (HAT_X, 1), (HAT_Y, 0), (HAT_X, 0)] {
            pad.send(axis, value);
        }
        assert_eq!(pads.poll(), [down(DPadUp), down(DPadRight), up(DPadUp), up(DPadRight)]);
    });
}

#[test]
fn a_dpad_made_of_axes_releases_at_its_centre() {
    mocked(|| {
        let pad = Pad::plug(RETRO);
        let pads = &mut Pads::open();
        assert_eq!(pad.gives(pads, X, 16), [down(DPadRight)]);
        assert_eq!(pad.gives(pads, X, 0), [up(DPadRight)]);
    });
}

#[test]
fn a_trigger_that_is_an_axis_gives_each_depth_once() {
    mocked(|| {
        let pad = Pad::plug(XBOX);
        let pads = &mut Pads::open();
        for depth in [1u8, 8, 16, 14, 8, 0] {
            let signal = Signal::from_pad_button(RightTrigger2, f32::from(depth) / 16.0);
            assert_eq!(pad.gives(pads, TRIGGER, depth.into()), [signal]);
        }
    });
}

#[test]
fn an_unplugged_pad_lets_go_and_comes_back_at_rest() {
    mocked(|| {
        let pad = Pad::plug(XBOX);
        let pads = &mut Pads::open();
        pad.send(HAT_X, -1);
        assert_eq!(pad.gives(pads, Y, -16), [down(DPadLeft), tilt(LeftStickY, 1.0)]);
        pad.unplug();
        assert_eq!(next_signals(pads), [up(DPadLeft), tilt(LeftStickY, 0.0), Signal::Unplugged]);
        let pad = Pad::plug(XBOX);
        pad.send(HAT_X, 1);
        assert_eq!(next_signals(pads), [down(DPadRight)]);
    });
}

#[test]
fn a_spare_pad_neither_drifts_into_play_nor_pauses_it() {
    mocked(|| {
        let [first, second] = [XBOX, OLDER_XBOX].map(Pad::plug);
        let pads = &mut Pads::open();
        assert_eq!(first.gives(pads, X, 16), [tilt(LeftStickX, 1.0)]);
        assert_eq!(first.gives(pads, TRIGGER, 16), [down(RightTrigger2)]);
        for (control, value) in [(X, 1), (TRIGGER, 1), (TRIGGER, 0)] {
            assert_eq!(second.gives(pads, control, value), []);
        }
        assert_eq!(second.gives(pads, A, 1), [down(South)]);
        assert_eq!(first.gives(pads, TRIGGER, 0), [up(RightTrigger2)]);
        first.unplug();
        assert_eq!(next_signals(pads), [tilt(LeftStickX, 0.0)]);
    });
}

#[test]
fn rumble_goes_to_the_pad_whose_stick_was_pushed_last() {
    mocked(|| {
        let [first, second] = [XBOX, OLDER_XBOX].map(Pad::plug);
        let pads = &mut Pads::open();
        first.gives(pads, A, 1);
        second.gives(pads, X, 16);
        first.gives(pads, TRIGGER, 1);
        pads.rumble(Rumble { strength: 1.0, milliseconds: 120 });
        wait_until(|| first.was_shaken() || second.was_shaken());
        assert!(!first.was_shaken());
    });
}
