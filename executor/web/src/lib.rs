//! The game in a web page. `site/main.js` calls [`load`], waits for a click, and calls `run`.

#![cfg(target_family = "wasm")]

use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::{Engine, GraphicsContext},
    event_loop::EventLoop,
    platform::web::WindowExtWebSys,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use game::{
    Game,
    app::{Career, Profile, new_engine, run_engine},
    level::load::Level,
    settings::Device,
    storage::{self, DataFolder, EventFile, FileError, RecordStore, SettingsFile},
    text::{Language, Phrase},
};
use include_dir::{Dir, include_dir};
use wasm_bindgen::prelude::*;

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../data");

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// From the page's address, as a command line would give it.
    fn option(name: &str) -> Option<String>;
    /// Gives the browser a turn, to draw the loading bar.
    async fn progress(share: f32);
    fn crash(report: &str);
    #[wasm_bindgen(js_name = isForFingers)]
    fn is_for_fingers() -> bool;
}

/// One that cannot be understood is named in the menus, and the game starts without it.
fn parsed<T>(name: &str, parse: fn(&str) -> Option<T>, game: &mut Game) -> Option<T> {
    let text = option(name).filter(|text| !text.is_empty())?;
    let parsed = parse(&text);
    if parsed.is_none() {
        game.account.notices.tell(Phrase::of_two(
            "fault.option",
            Phrase::plain(name),
            Phrase::quoted(&text),
        ));
    }
    parsed
}

/// Joins this tab's save of a file with another tab's. See [`storage::merge`].
#[wasm_bindgen]
pub fn merge(path: &str, base: &[u8], ours: &[u8], stored: &[u8]) -> Option<Vec<u8>> {
    storage::merge(path.as_ref(), base, ours, stored)
}

#[wasm_bindgen]
pub struct Loaded(Engine);

#[wasm_bindgen]
pub async fn load() -> Result<Loaded, JsError> {
    Log::set_log_info(false);
    storage::build_in(&DATA);
    let mut game = Game::default();
    let language = parsed("lang", Language::named, &mut game);
    game.account.profile = Profile::new(SettingsFile::new(None)?, language);
    game.account.profile.sync();
    let language = game.account.profile.words.language;
    prepare(game).await.map_err(|error| JsError::new(&Phrase::from(error).say(language)))
}

async fn prepare(mut game: Game) -> Result<Loaded, FileError> {
    let data = DataFolder::find()?;
    let chosen = option("level");
    let level = data.level(chosen.as_deref().unwrap_or("valley").as_ref(), "".as_ref())?;
    game.venue.seed = fyrox::rand::random();
    game.frames.quality = parsed("quality", game::settings::quality_named, &mut game);
    if is_for_fingers() {
        game.interface.expect_device(Device::Touch);
    }
    game.account.career = Career::new(RecordStore::new(None)?);
    game.event_file =
        option("events").map(|_| EventFile::create("console".as_ref())).transpose()?;
    let mut engine = new_engine(&data, Default::default());
    // Only now, since the first engine sets a hook of its own.
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    engine.add_plugin(game);
    let assets = load_assets(&data, &engine.resource_manager).await;
    engine.add_plugin(Page { assets });

    let scene = Level::load(&level, &engine)?.playable(&data)?;
    Game::open(scene, level, chosen.is_none(), &data, &mut engine)?;
    Ok(Loaded(engine))
}

/// The game waits for an asset by blocking, which with one thread would never end. So all are
/// loaded first.
async fn load_assets(data: &DataFolder, resources: &ResourceManager) -> Vec<UntypedResource> {
    const BETWEEN_TURNS: usize = 16;
    while !resources.registry_is_loaded() {
        progress(0.0).await;
    }
    let levels = data.levels();
    let mut paths: Vec<_> = data.last_known_assets().into_values().collect();
    paths.retain(|path| {
        // The menus read pictures for themselves, as they show them.
        !path.starts_with("data/templates")
            && !storage::pictures::is_one(path)
            && !levels.contains(&data.root().join(path))
    });
    let mut assets = Vec::new();
    for (nth, path) in paths.iter().enumerate() {
        // The level check names any that fails.
        assets.extend(resources.request_untyped(path).await);
        if nth % BETWEEN_TURNS == 0 {
            progress(nth as f32 / paths.len() as f32).await;
        }
    }
    assets
}

#[wasm_bindgen]
impl Loaded {
    /// Call on a click, without which a browser allows no sound.
    pub fn run(self) -> Result<(), JsError> {
        run_engine(self.0, EventLoop::new()?);
        Ok(())
    }
}

#[derive(Clone, Debug, Visit, Reflect)]
#[reflect(hide_all)]
struct Page {
    /// Held so that they stay loaded.
    assets: Vec<UntypedResource>,
}

impl Plugin for Page {
    /// The engine leaves a canvas with 300 by 150 pixels, however large it is shown.
    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && let Some(canvas) = graphics.window.canvas()
        {
            let (width, height) = graphics.renderer.get_frame_size();
            if (canvas.width(), canvas.height()) != (width, height) {
                canvas.set_width(width);
                canvas.set_height(height);
            }
        }
        Ok(())
    }
}
