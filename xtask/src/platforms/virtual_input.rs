//! A keyboard and a mouse for a wlroots compositor. Debian's tools send neither keys by position
//! nor relative motion, and a Wayland library would slow the first build of every command.

use anyhow::{Context, ensure};
use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read, Write},
    os::{fd::AsRawFd, unix::net::UnixStream},
    path::Path,
    time::Instant,
};

/// Our objects, in the order that they are made.
#[derive(Clone, Copy)]
enum Object {
    Display = 1,
    Registry,
    Listed,
    Seat,
    Keyboards,
    Pointers,
    Keyboard,
    Pointer,
}

const KEYMAP: &str = "xkb_keymap {
    xkb_keycodes { include \"evdev\" };
    xkb_types { include \"complete\" };
    xkb_compat { include \"complete\" };
    xkb_symbols { include \"pc+us\" };
};\0";

pub struct VirtualInput {
    socket: UnixStream,
    start: Instant,
}

impl VirtualInput {
    pub fn plug_in(socket: &Path, folder: &Path) -> anyhow::Result<Self> {
        use Object::*;
        let input = Self { socket: UnixStream::connect(socket)?, start: Instant::now() };
        let [sync, get_registry] = [0, 1];
        input.send(Display, get_registry, &[Registry as u32])?;
        input.send(Display, sync, &[Listed as u32])?;
        let globals = input.globals()?;
        let [bind, create, set_keymap] = [0; 3];
        for (object, interface) in [
            (Seat, "wl_seat"),
            (Keyboards, "zwp_virtual_keyboard_manager_v1"),
            (Pointers, "zwlr_virtual_pointer_manager_v1"),
        ] {
            let name = *globals.get(interface).with_context(|| format!("no {interface}"))?;
            let version = 1;
            let arguments = [vec![name], text(interface), vec![version, object as u32]].concat();
            input.send(Registry, bind, &arguments)?;
        }
        input.send(Keyboards, create, &[Seat as u32, Keyboard as u32])?;
        input.send(Pointers, create, &[Seat as u32, Pointer as u32])?;

        let (keymap, xkb_format) = (folder.join("keymap"), 1);
        fs::write(&keymap, KEYMAP)?;
        let request = message(Keyboard, set_keymap, &[xkb_format, KEYMAP.len() as u32]);
        send_with_file(&input.socket, &request, &File::open(keymap)?)?;
        Ok(input)
    }

    pub fn key(&self, code: u32, is_down: bool) -> anyhow::Result<()> {
        let key = 1;
        self.send(Object::Keyboard, key, &[self.time(), code, is_down.into()])
    }

    pub fn button(&self, code: u32, is_down: bool) -> anyhow::Result<()> {
        let button = 2;
        self.point(button, [code, is_down.into()])
    }

    pub fn motion(&self, right: i32, down: i32) -> anyhow::Result<()> {
        let (motion, fraction_bits) = (0, 8);
        self.point(motion, [right, down].map(|counts| (counts << fraction_bits) as u32))
    }

    fn point(&self, request: u32, [first, second]: [u32; 2]) -> anyhow::Result<()> {
        let frame = 4;
        self.send(Object::Pointer, request, &[self.time(), first, second])?;
        self.send(Object::Pointer, frame, &[])
    }

    fn time(&self) -> u32 {
        self.start.elapsed().as_millis() as u32
    }

    fn send(&self, object: Object, request: u32, arguments: &[u32]) -> anyhow::Result<()> {
        Ok((&self.socket).write_all(&message(object, request, arguments))?)
    }

    /// The number that the compositor gives each of its interfaces.
    fn globals(&self) -> anyhow::Result<HashMap<String, u32>> {
        let word = || {
            let mut bytes = [0; 4];
            (&self.socket).read_exact(&mut bytes).map(|()| u32::from_ne_bytes(bytes))
        };
        let mut globals = HashMap::new();
        loop {
            let (object, size) = (word()?, word()? >> 16);
            let body: Vec<u32> = (2..size / 4).map(|_| word()).collect::<io::Result<_>>()?;
            ensure!(object != Object::Display as u32, "the compositor refused a request");
            let [name, _length, interface @ .., _version] = &body[..] else {
                return Ok(globals);
            };
            let interface = String::from_utf8(bytes(interface))?;
            globals.insert(interface.trim_end_matches('\0').to_owned(), *name);
        }
    }
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_ne_bytes()).collect()
}

fn message(object: Object, request: u32, arguments: &[u32]) -> Vec<u8> {
    let size = 8 + 4 * arguments.len() as u32;
    bytes(&[&[object as u32, size << 16 | request], arguments].concat())
}

/// Its length with a closing zero, then its bytes, filled to whole words.
fn text(text: &str) -> Vec<u32> {
    let filled = format!("{text}\0\0\0\0");
    let words = filled.as_bytes().as_chunks().0.iter().map(|word| u32::from_ne_bytes(*word));
    [text.len() as u32 + 1].into_iter().chain(words).collect()
}

fn send_with_file(socket: &UnixStream, bytes: &[u8], file: &File) -> anyhow::Result<()> {
    let mut data = libc::iovec { iov_base: bytes.as_ptr().cast_mut().cast(), iov_len: bytes.len() };
    let mut control = [0_u64; 4];
    let size = size_of::<libc::c_int>() as u32;
    // SAFETY: `control` is aligned and has room for one descriptor. All outlive the call.
    let sent = unsafe {
        let mut message: libc::msghdr = std::mem::zeroed();
        (message.msg_iov, message.msg_iovlen) = (&raw mut data, 1);
        message.msg_control = control.as_mut_ptr().cast();
        message.msg_controllen = libc::CMSG_SPACE(size) as _;
        let header = libc::CMSG_FIRSTHDR(&message);
        ((*header).cmsg_level, (*header).cmsg_type) = (libc::SOL_SOCKET, libc::SCM_RIGHTS);
        (*header).cmsg_len = libc::CMSG_LEN(size) as _;
        libc::CMSG_DATA(header).cast::<libc::c_int>().write(file.as_raw_fd());
        libc::sendmsg(socket.as_raw_fd(), &message, 0)
    };
    ensure!(sent == bytes.len() as isize, io::Error::last_os_error());
    Ok(())
}
