//! Swaps the running game for its rebuilt library.
//!
//! The engine's own loader reacts as cargo removes the old library, finds no file, and panics.
//! It also unloads code that textures, messages and widgets may still point into.

use fyrox::{
    core::log::Log,
    plugin::{DynamicPlugin, Plugin, dylib::DyLibDynamicPlugin},
};
use std::{
    cell::RefCell,
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

const LIBRARY: &str = "game_dylib";
/// A library that has not changed for this long is whole.
const SETTLE_TIME: Duration = Duration::from_millis(100);

pub struct HotPlugin {
    /// At first the copy that is linked into the program, so that starting needs no library.
    built_in: Box<dyn Plugin>,
    /// Never unloaded: each costs a few megabytes, in development only.
    loaded: Option<&'static mut DyLibDynamicPlugin>,
    library: PathBuf,
    next: RefCell<Next>,
}

struct Next {
    last_tried: Option<SystemTime>,
    ready: Option<DyLibDynamicPlugin>,
}

impl HotPlugin {
    pub fn new(built_in: impl Plugin) -> Self {
        let name = format!("{}{LIBRARY}{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
        let library = env::current_exe().unwrap_or_default().with_file_name(name);
        let next = Next { last_tried: modified(&library), ready: None };
        Self { built_in: Box::new(built_in), loaded: None, library, next: next.into() }
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
}

/// Loads a copy under a new name, since the system hands back the old code for a name it has seen.
fn load(library: &Path) -> anyhow::Result<DyLibDynamicPlugin> {
    let folder = library.parent().unwrap_or(library);
    let copy =
        tempfile::Builder::new().suffix(consts::DLL_SUFFIX).tempfile_in(folder)?.into_temp_path();
    fs::copy(library, &copy)?;
    DyLibDynamicPlugin::new(copy, false, false).map_err(anyhow::Error::msg)
}

impl DynamicPlugin for HotPlugin {
    fn display_name(&self) -> String {
        LIBRARY.into()
    }

    // The new library is loaded before the answer is yes: by `reload` the engine has taken the
    // scripts apart, and there is no way back to the old code.
    fn is_reload_needed_now(&self) -> bool {
        let mut next = self.next.borrow_mut();
        let settled = modified(&self.library)
            .filter(|time| time.elapsed().map_or(true, |age| age > SETTLE_TIME));
        if settled.is_some() && settled != next.last_tried {
            next.last_tried = settled;
            next.ready = load(&self.library)
                .inspect_err(|error| {
                    Log::err(format!(
                        "The new build did not load, so the old one plays on: {error}"
                    ))
                })
                .ok();
        }
        next.ready.is_some()
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        self.loaded.as_ref().map_or(&*self.built_in, |loaded| loaded.as_loaded_ref())
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        self.loaded.as_mut().map_or(&mut *self.built_in, |loaded| loaded.as_loaded_mut())
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        fill_and_register: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        let next = self.next.get_mut().ready.take().ok_or("no new build is waiting")?;
        fill_and_register(self.loaded.insert(Box::leak(Box::new(next))).as_loaded_mut())
    }
}
