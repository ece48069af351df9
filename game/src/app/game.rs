//! The plugin: the window's events in, ticks of a level and the event log out.

use super::{
    Career, Entry, Frames, Profile, Record, menus::Menus, notices::Notices, pointer::Pointer,
    session::Session,
};
use crate::{
    bus::Bus,
    event::GameEvent,
    input::{Device, Devices, Pads, Rumble, Signal},
    level::sighting,
    scenery,
    scripts::{self, range_trigger::RangeTrigger, travel_point::TravelPoint},
    storage::{DataFolder, EventFile, Unusable, host},
    ui::{
        effects::{EffectImage, Effects},
        font,
        menu::{self, Board, Question, Screen},
        touch::{self, TouchScreen},
    },
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{futures::executor::block_on, log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::{Engine, GraphicsContext},
    event::{Event, WindowEvent},
    gui::{UiContainer, UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::{Scene, SceneContainer},
};
use std::{collections::VecDeque, path::PathBuf, sync::Arc};

/// After a stall the game catches up by at most this many seconds, or a slow machine would never draw.
const MOST_LAG: f32 = 0.25;

#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Game {
    pub frames: Frames,
    pub event_file: Option<EventFile>,
    pub profile: Profile,
    pub career: Career,
    /// Decides the gusts and rivals of the rounds to come.
    pub seed: u64,
    /// Pixels to a point.
    pub scale_factor: f32,
    /// Where a profile is saved as one file, and looked for.
    pub downloads: PathBuf,
    #[visit(skip)]
    pub notices: Notices,
    pub(super) data: DataFolder,
    pub(super) level: PathBuf,
    pub(super) levels: Vec<PathBuf>,
    pub(super) are_listings_stale: bool,
    pub(super) question: Question,
    pub(super) session: Session,
    pub(super) devices: Devices,
    pub(super) menus: Menus,
    pub(super) touch: TouchScreen,
    pub(super) pointer: Pointer,
    focused: bool,
    began_at_title: bool,
    /// Held so that they stay loaded.
    layouts: Vec<Resource<UserInterface>>,
    #[visit(skip)]
    pub(super) pads: Pads,
    #[visit(skip)]
    pub(super) waiting: VecDeque<Signal>,
    /// Errors already logged. A failing script fails sixty times a second.
    #[visit(skip)]
    errors: Vec<String>,
}

impl Game {
    /// Gives a level to the `Game` among the engine's plugins. This comes before the window
    /// opens, so that a bad level shows a message and never a black window.
    pub fn open(
        scene: Scene,
        level: PathBuf,
        at_title: bool,
        data: &DataFolder,
        engine: &mut Engine,
    ) -> Result<(), Unusable> {
        let mut game = std::mem::take(Self::among(engine));
        font::shrink_pages();
        let layouts = menu::LAYOUTS
            .map(menu::layout_path)
            .into_iter()
            .chain(touch::LAYOUTS.map(String::from));
        game.layouts =
            layouts.map(|path| asset(&path, &engine.resource_manager)).collect::<Result<_, _>>()?;
        (game.data, game.scale_factor, game.began_at_title) = (data.clone(), 1.0, at_title);
        game.list_levels();
        game.profile.sync();
        game.career.sync();
        game.frames.open(&mut engine.user_interfaces);
        game.begin(
            scene,
            level,
            at_title,
            &mut engine.scenes,
            &mut engine.user_interfaces,
            &engine.resource_manager,
        )?;
        *Self::among(engine) = game;
        Ok(())
    }

    pub(super) fn begin(
        &mut self,
        scene: Scene,
        level: PathBuf,
        at_title: bool,
        scenes: &mut SceneContainer,
        screens: &mut UiContainer,
        resources: &ResourceManager,
    ) -> Result<(), Unusable> {
        let titles = scene.graph.linear_iter().filter_map(|node| {
            let place = node.try_get_script::<TravelPoint>().map(|point| &point.title);
            Some(
                place
                    .or(node.try_get_script::<RangeTrigger>().map(|range| &range.title))?
                    .to_string(),
            )
        });
        self.profile.learn_names(titles);
        let seen = sighting::of(&scene.graph, &level, &self.levels, &self.data);
        self.career.note_levels(vec![seen], &self.data);
        // The last level's scripts are not told that it has gone, so its HUD is closed here.
        let others: Vec<_> = screens
            .pair_iter()
            .map(|(screen, _)| screen)
            .filter(|screen| *screen != self.frames.screen())
            .collect();
        others.into_iter().for_each(|screen| screens.remove(screen));
        (self.menus.board, self.touch) = Default::default();
        self.menus.close();
        self.frames.begin_level();
        let effects = std::mem::take(&mut self.session.effects);
        (self.session, self.level) = (Session::start(scene, &level, scenes), level);
        self.session.effects = effects;
        self.learn_names_in(&self.session.stage.listings(scenes));
        self.session.is_backdrop = at_title;
        if at_title {
            self.menus.open(Screen::Title);
        }
        scenery::take_over(&mut scenes[self.session.scene].graph, resources)
    }

    /// Shows this device's hints and controls until another is used.
    pub fn expect_device(&mut self, device: Device) {
        self.devices.last_used = device;
    }

    /// The open menu's cells and focus.
    pub fn board(&self) -> &Board {
        &self.menus.board
    }

    pub fn effects(&self) -> &Effects {
        &self.session.effects
    }

    /// The engine's `Game` plugin, which must have been added.
    pub fn among(engine: &mut Engine) -> &mut Self {
        let game = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>());
        game.expect("the Game plugin is added first")
    }

    fn is_idle(&self) -> bool {
        self.session.is_paused() || self.menus.top().is_some() && !self.focused
    }

    fn log(&mut self, records: impl IntoIterator<Item = Record>) {
        let Some(file) = &self.event_file else {
            return;
        };
        if let Err(error) =
            records.into_iter().try_for_each(|record| file.append(&record.to_string()))
        {
            Log::err(format!("{error}. No more events will be written."));
            self.event_file = None;
        }
    }
}

fn asset<T: TypedResourceData>(
    path: &str,
    resources: &ResourceManager,
) -> Result<Resource<T>, Unusable> {
    block_on(resources.request(path)).map_err(|error| Unusable::new(path.as_ref(), error))
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        scenery::register(&context.serialization_context.node_constructors);
        context.widget_constructors.add::<EffectImage>();
        context.dyn_type_constructors.add::<Bus, Self>("Bus");
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
        scenery::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, mut ctx: PluginContext) -> GameResult {
        self.pads = Pads::open();
        // Until the first tick, or a frame would be drawn straight to the window, under no sky of ours.
        ctx.scenes[self.session.scene].enabled.set_value_silent(false);
        self.frames.follow(&self.profile.words.settings, self.career.logbook.as_ref(), &mut ctx)
    }

    fn on_loaded(&mut self, ctx: PluginContext) -> GameResult {
        self.pads = Pads::open();
        self.profile.sync();
        self.career.sync();
        scenery::renew(&mut ctx.scenes[self.session.scene].graph, ctx.resource_manager)?;
        self.session.effects.tick(ctx.user_interfaces.iter_mut(), ctx.resource_manager);
        let state = self.session.report("reloaded", ctx.scenes, ctx.user_interfaces)?;
        self.log([self.session.record(GameEvent::Reloaded), state]);
        Ok(())
    }

    /// A last try for whatever could not be saved.
    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        self.try_troubles_again();
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        match event {
            Event::LoopExiting => self.on_deinit(ctx),
            // Before the frame's input is read, so that the wait makes none of it stale.
            Event::NewEvents(_) => {
                let seconds = self.frames.wait(&self.profile.words.settings, self.is_idle());
                self.advance(seconds, &mut ctx)
            }
            // X11 begins by saying that the new window has no focus.
            Event::WindowEvent { event: WindowEvent::Focused(focused), .. } => {
                let is_lost = std::mem::replace(&mut self.focused, *focused) && !focused;
                // The player may be back from editing the file, or from another copy of the game.
                if *focused {
                    self.profile.sync();
                }
                if is_lost { self.interrupt(Screen::Pause, &mut ctx) } else { Ok(()) }
            }
            Event::WindowEvent { event: WindowEvent::DroppedFile(file), .. } => {
                self.open_file(file, &mut ctx)
            }
            _ => Signal::from_window(event).map_or(Ok(()), |signal| self.receive(signal, &mut ctx)),
        }
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        self.route(ctx)?;
        if let Some(file) = host::offer_replays(self.menus.top().is_some()) {
            self.open_file(&file, ctx)?;
        }
        self.show_results_when_due(ctx);
        self.keep_paused_behind_menus(ctx)?;
        host::want_every_key(self.menus.awaiting.is_some());
        if self.menus.top().is_some() {
            self.look_again_when_due();
        }
        self.take_new_notices().into_iter().for_each(|notice| Log::warn(notice.to_string()));
        self.profile.follow(&self.devices);
        let words = self.profile.words.clone();
        self.session.begin_tick(self.devices.take_intent(&words.settings), &words, ctx.scenes)?;
        self.frames.follow(&words.settings, self.career.logbook.as_ref(), ctx)?;
        self.frames.before_tick(
            &words.settings,
            &mut ctx.scenes[self.session.scene],
            ctx.user_interfaces,
        )?;
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.scale_factor = graphics.window.scale_factor() as f32;
            if let Some(is_so) =
                self.frames.follow_full_screen(words.settings.full_screen, &graphics.window)
            {
                self.profile.change(|settings| settings.full_screen = is_so);
            }
            // The window may have gained it before the engine began to pass events on.
            self.focused |= graphics.window.has_focus();
            self.pointer.keep(
                self.menus.top().is_none() && words.device != Device::Touch,
                &graphics.window,
            );
        }
        self.show_screens(ctx)?;
        self.session.effects.tick(ctx.user_interfaces.iter_mut(), ctx.resource_manager);
        // A turning medal needs more than the trickle of frames that a pause gets.
        if self.focused && self.session.effects.counts().active > 0 {
            self.frames.stir();
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let mut records = Vec::new();
        for record in self.session.end_tick(ctx.scenes)? {
            if let Entry::Event(event) = &record.entry {
                self.note_for_career(event, ctx.scenes);
            }
            match &record.entry {
                Entry::Event(GameEvent::Pause) => {
                    records.push(self.session.report("pausing", ctx.scenes, ctx.user_interfaces)?)
                }
                Entry::Event(GameEvent::Taught) => {
                    self.profile.change(|settings| settings.lessons = false)
                }
                Entry::Event(event)
                    if self.devices.last_used == Device::Pad
                        && self.profile.words.settings.rumble =>
                {
                    Rumble::of(event).inspect(|rumble| self.pads.rumble(*rumble));
                }
                _ => {}
            }
            records.push(record);
        }
        self.frames.after_tick(self.session.scene, ctx)?;
        if self.session.is_on_the_second() && self.event_file.is_some() {
            records.push(self.session.report("second", ctx.scenes, ctx.user_interfaces)?);
        }
        self.log(records);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        // A level from `--level` may be far lighter than the title's.
        let logbook = self.career.logbook.as_ref().filter(|_| self.began_at_title);
        let is_idle = self.is_idle();
        self.frames.note_frame(&self.profile.words.settings, is_idle, logbook);
        let moved = match self.session.is_ready() && *ctx.scenes[self.session.scene].enabled {
            true => {
                self.frames.before_frame(self.session.scene, self.devices.take_look(), &mut ctx)
            }
            false => Ok(()),
        };
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.session.film(
                ctx.scenes,
                &mut graphics.renderer,
                ctx.resource_manager,
                ctx.elapsed_time,
            )?;
        }
        moved
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        const MOST_REMEMBERED: usize = 100;
        let text = error.kind.to_string();
        let is_repeat = self.errors.contains(&text) || self.errors.len() >= MOST_REMEMBERED;
        if !is_repeat {
            self.errors.push(text);
        }
        is_repeat
    }
}
