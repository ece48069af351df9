//! The plugin. It hands the window's events to its parts, and runs them in order on each tick.

use super::{
    Account, Frames, Interface, LogEntry, LogLine, Venue, interface::Request,
    menu_commands::MenuCommands, round_commands::RoundCommands, session::hud_layout,
};
use crate::{
    bus::Bus,
    event::GameEvent,
    input::{Pads, Rumble, Signal},
    platform,
    scripts::{self, target::Target},
    settings::Device,
    storage::{DataFolder, EventFile, FileError},
    ui::{
        effects::Effects,
        font,
        menu::{self, Screen},
        touch, widgets,
    },
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{futures::executor::block_on, log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::{Engine, GraphicsContext},
    event::{Event, WindowEvent},
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::{Scene, SceneContainer},
};
use rules::{round::Replay, surface::Surface};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// After a stall the game catches up by at most this many seconds, or a slow machine would never draw.
const MOST_LAG: f32 = 0.25;

/// Seconds to enjoy the last hit of the lessons.
const INVITATION_DELAY: f32 = 2.5;

#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Game {
    pub account: Account,
    pub venue: Venue,
    pub interface: Interface,
    pub frames: Frames,
    pub event_file: Option<EventFile>,
    focused: bool,
    began_at_title: bool,
    /// Held so that they stay loaded.
    layouts: Vec<Resource<UserInterface>>,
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
    ) -> Result<(), FileError> {
        let mut game = std::mem::take(Self::among(engine));
        let Self { account, venue, interface, frames, .. } = &mut game;
        font::shrink_pages();
        let layouts =
            menu::LAYOUTS.map(menu::layout_path).into_iter().chain([touch::LAYOUT.into()]);
        let layouts =
            layouts.map(|path| asset(&path, &engine.resource_manager)).collect::<Result<_, _>>()?;
        venue.data = data.clone();
        venue.list_levels(account);
        account.sync();
        frames.open(&mut engine.user_interfaces);
        venue.enter(scene, level, account, &mut engine.scenes)?;
        venue.session.is_backdrop = at_title;
        frames.show_level(venue.session.scene);
        (interface.picture, interface.scale_factor) = (frames.screen(), 1.0);
        interface.begin_level(at_title, &mut engine.user_interfaces);
        *Self::among(engine) = Self { layouts, began_at_title: at_title, ..game };
        Ok(())
    }

    /// For `quarrel replay`, on the level that is open.
    pub fn open_replay(
        &mut self,
        replay: Replay,
        file: &Path,
        scenes: &SceneContainer,
    ) -> Result<(), FileError> {
        self.rounds().open_replay(replay, file, scenes)
    }

    pub fn effects(&self) -> &Effects {
        &self.venue.session.effects
    }

    /// The engine's `Game` plugin, which must have been added.
    pub fn among(engine: &mut Engine) -> &mut Self {
        let game = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>());
        game.expect("the Game plugin is added first")
    }

    /// Takes a signal from any device.
    pub fn receive(&mut self, signal: Signal, ctx: &mut PluginContext) -> GameResult {
        self.interface.waiting.push_back(signal);
        self.route(ctx)
    }

    /// Call once a frame, with its length in real seconds.
    pub fn advance(&mut self, seconds: f32, ctx: &mut PluginContext) -> GameResult {
        /// A stall is not a long push of the stick.
        const LONGEST_FRAME: f32 = 0.25;
        let seconds = seconds.min(LONGEST_FRAME);
        self.interface.pads.poll().into_iter().try_for_each(|signal| self.receive(signal, ctx))?;
        self.interface.menus.guard.advance(seconds);
        if self.interface.menus.top().is_some() {
            let repeated = self.interface.repeat(seconds, ctx.user_interfaces);
            return repeated.map_or(Ok(()), |request| self.grant(request, ctx));
        }
        let (settings, graph) =
            (&self.account.profile.words.settings, &ctx.scenes[self.venue.session.scene].graph);
        let is_on_target = settings.slow_on_target && Target::is_near_reticle(graph)?;
        self.interface.devices.advance(seconds, is_on_target, settings);
        // The engine is about to add the whole frame.
        let slowing = Bus::read(graph).map_or(0.0, |bus| bus.slowing);
        *ctx.lag -= seconds * (1.0 - settings.game_speed.0 * (1.0 - slowing));
        Ok(())
    }

    fn route(&mut self, ctx: &mut PluginContext) -> GameResult {
        while let Some(request) =
            self.interface.next_request(&mut self.account.profile, ctx.user_interfaces)?
        {
            self.grant(request, ctx)?;
        }
        Ok(())
    }

    fn grant(&mut self, request: Request, ctx: &mut PluginContext) -> GameResult {
        let Self { account, venue, interface, frames, .. } = self;
        match request {
            Request::Interrupt(screen) => interface.interrupt(screen, account, venue, ctx.scenes),
            Request::Command(command, step) => {
                MenuCommands { account, venue, interface, frames }.carry_out(command, step, ctx)
            }
        }
    }

    fn rounds(&mut self) -> RoundCommands<'_> {
        let Self { account, venue, interface, .. } = self;
        RoundCommands { account, venue, interface }
    }

    fn is_idle(&self) -> bool {
        self.venue.session.is_paused() || self.interface.menus.top().is_some() && !self.focused
    }

    fn log(&mut self, records: impl IntoIterator<Item = LogLine>) {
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
) -> Result<Resource<T>, FileError> {
    block_on(resources.request(path)).map_err(|error| FileError::new(path.as_ref(), error))
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        scenery::register::<Surface>(&context);
        widgets::register(context.widget_constructors);
        context.dyn_type_constructors.add::<Bus, Self>("Bus");
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
        scenery::register_property_editors(&editors);
        widgets::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, mut ctx: PluginContext) -> GameResult {
        self.interface.pads = Pads::open();
        // Until the first tick, or a frame would be drawn straight to the window, under no sky of ours.
        ctx.scenes[self.venue.session.scene].enabled.set_value_silent(false);
        self.frames.follow(
            &self.account.profile.words.settings,
            self.account.career.store.as_ref(),
            &mut ctx,
        )
    }

    fn on_loaded(&mut self, ctx: PluginContext) -> GameResult {
        self.interface.pads = Pads::open();
        self.account.sync();
        scenery::renew::<Surface>(
            &mut ctx.scenes[self.venue.session.scene].graph,
            ctx.resource_manager,
        )?;
        self.venue.session.effects.tick(ctx.user_interfaces.iter_mut(), ctx.resource_manager);
        let state = self.venue.session.report("reloaded", ctx.scenes, ctx.user_interfaces)?;
        self.log([self.venue.session.record(GameEvent::Reloaded), state]);
        Ok(())
    }

    /// A last try for whatever could not be saved.
    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        self.venue.try_troubles_again(&mut self.account);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        match event {
            Event::LoopExiting => self.on_deinit(ctx),
            // Before the frame's input is read, so that the wait makes none of it stale.
            Event::NewEvents(_) => {
                if std::mem::take(&mut self.interface.is_stirred) {
                    self.frames.stir();
                }
                let seconds =
                    self.frames.wait(&self.account.profile.words.settings, self.is_idle());
                self.advance(seconds, &mut ctx)
            }
            // X11 begins by saying that the new window has no focus.
            Event::WindowEvent { event: WindowEvent::Focused(focused), .. } => {
                let is_lost = std::mem::replace(&mut self.focused, *focused) && !focused;
                // The player may be back from editing the file, or from another copy of the game.
                if *focused {
                    self.account.profile.sync();
                }
                if is_lost {
                    self.grant(Request::Interrupt(Screen::Pause), &mut ctx)
                } else {
                    Ok(())
                }
            }
            Event::WindowEvent { event: WindowEvent::DroppedFile(file), .. } => {
                self.rounds().open_file(file, &mut ctx)
            }
            _ => Signal::from_window(event).map_or(Ok(()), |signal| self.receive(signal, &mut ctx)),
        }
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        self.route(ctx)?;
        if let Some(file) = platform::opened_file(self.interface.menus.top().is_some()) {
            self.rounds().open_file(&file, ctx)?;
        }
        self.rounds().show_results_when_due(ctx);
        self.rounds().invite_when_due(ctx);
        self.interface.keep_paused_behind_menus(&mut self.venue.session, ctx.scenes)?;
        platform::want_every_key(self.interface.menus.awaiting.is_some());
        if self.interface.menus.top().is_some() && self.account.notices.is_retry_due() {
            self.venue.try_troubles_again(&mut self.account);
        }
        self.account
            .take_new_notices()
            .into_iter()
            .for_each(|notice| Log::warn(notice.to_string()));
        let (frame, known) =
            (self.interface.frame(ctx.user_interfaces)?, &self.account.profile.words);
        if (frame.pixels.x > frame.pixels.y) != (known.frame.pixels.x > known.frame.pixels.y) {
            self.interface.devices.cancel_touches(&known.settings);
        }
        self.account.profile.follow(&self.interface.devices, frame);
        let words = self.account.profile.words.clone();
        self.venue.session.begin_tick(
            self.interface.devices.take_intent(&words.settings),
            &words,
            ctx.scenes,
        )?;
        self.frames.show_level(self.venue.session.scene);
        self.frames.follow(&words.settings, self.account.career.store.as_ref(), ctx)?;
        self.frames.before_tick(
            &words.settings,
            &mut ctx.scenes[self.venue.session.scene],
            ctx.user_interfaces,
        )?;
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            if let Some(is_so) =
                self.frames.follow_full_screen(words.settings.full_screen, &graphics.window)
            {
                self.account.profile.change(|settings| settings.full_screen = is_so);
            }
            // The window may have gained it before the engine began to pass events on.
            self.focused |= graphics.window.has_focus();
            self.interface.follow_window(&graphics.window);
        }
        self.interface.show_screens(&mut self.account, &self.venue, ctx)?;
        self.venue.session.effects.tick(ctx.user_interfaces.iter_mut(), ctx.resource_manager);
        // A turning medal needs more than the trickle of frames that a pause gets.
        if self.focused && self.venue.session.effects.counts().active > 0 {
            self.frames.stir();
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let mut records = Vec::new();
        for record in self.venue.session.end_tick(ctx.scenes)? {
            if let LogEntry::Event(event) = &record.entry {
                self.rounds().note_for_career(event, ctx.scenes);
            }
            match &record.entry {
                LogEntry::Event(GameEvent::Pause) => records.push(self.venue.session.report(
                    "pausing",
                    ctx.scenes,
                    ctx.user_interfaces,
                )?),
                LogEntry::Event(GameEvent::Taught) => {
                    self.account.profile.change(|settings| settings.lessons = false);
                    self.interface.invitation = Some(INVITATION_DELAY);
                }
                LogEntry::Event(event)
                    if !record.is_others
                        && self.interface.devices.last_used == Device::Pad
                        && self.account.profile.words.settings.rumble =>
                {
                    Rumble::of(event).inspect(|rumble| self.interface.pads.rumble(*rumble));
                }
                _ => {}
            }
            records.push(record);
        }
        if self.interface.menus.top().is_none() {
            let graph = &ctx.scenes[self.venue.session.scene].graph;
            hud_layout::arrange(graph, &self.account.profile.words.frame, ctx.user_interfaces)?;
        }
        self.frames.after_tick(self.venue.session.scene, ctx)?;
        if self.venue.session.is_on_the_second() && self.event_file.is_some() {
            records.push(self.venue.session.report("second", ctx.scenes, ctx.user_interfaces)?);
        }
        self.log(records);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        // A level from `--level` may be far lighter than the title's.
        let store = self.account.career.store.as_ref().filter(|_| self.began_at_title);
        let is_idle = self.is_idle();
        self.frames.note_frame(&self.account.profile.words.settings, is_idle, store);
        let moved =
            match self.venue.session.is_ready() && *ctx.scenes[self.venue.session.scene].enabled {
                true => self.frames.before_frame(
                    self.venue.session.scene,
                    self.interface.devices.intent.look,
                    &mut ctx,
                ),
                false => Ok(()),
            };
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.venue.session.film(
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
