//! Turns anisotropic filtering off where Mesa draws in software. There it is six times slower, and
//! tears holes in the terrain.
//!
//! The editor makes textures that ask for it, so only the driver can refuse. Mesa reads that wish as
//! it starts, before it can be asked its name. So a second copy of the editor asks.

use fyrox::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    graphics_gl::server::GlGraphicsServer,
    window::{WindowAttributes, WindowId},
};
use game::scenery::Quality;
use std::{env, process::Command};

const OVERRIDE: &str = "MESA_EXTENSION_OVERRIDE";
const WITHOUT: &str = "-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic";

/// What to tell Mesa, for the driver of this name.
fn override_for(renderer: &str) -> Option<&'static str> {
    Quality::is_software(renderer).then_some(WITHOUT)
}

/// # Safety
///
/// No other thread may have started.
pub unsafe fn turn_off_in_software() {
    let is_wanted = cfg!(target_os = "linux") && env::var_os(OVERRIDE).is_none();
    let ask = || Command::new(env::current_exe().ok()?).arg("--print-renderer").output().ok();
    let answer = is_wanted.then(ask).flatten();
    if let Some(wish) =
        answer.and_then(|answer| override_for(&String::from_utf8_lossy(&answer.stdout)))
    {
        // SAFETY: the caller has promised.
        unsafe { env::set_var(OVERRIDE, wish) };
    }
}

pub fn print_renderer(event_loop: EventLoop<()>) -> anyhow::Result<()> {
    Ok(event_loop.run_app(&mut Probe)?)
}

struct Probe;

impl ApplicationHandler for Probe {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let unseen = WindowAttributes::default().with_visible(false);
        if let Ok((_window, server)) = GlGraphicsServer::new(false, None, event_loop, unseen, false)
        {
            println!("{}", Quality::driver_name(&*server));
        }
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_software_renderer_loses_its_anisotropy() {
        assert_eq!(override_for("llvmpipe (LLVM 15.0.6, 256 bits)\n"), Some(WITHOUT));
        for name in ["AMD Radeon 780M Graphics (radeonsi, LLVM 17.0.6)", "Mesa Intel(R) UHD", ""] {
            assert_eq!(override_for(name), None);
        }
    }
}
