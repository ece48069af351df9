//! The plugin: the window's events in, ticks of a level and the event log out.

use super::{
    Entry, Frames, Record,
    pause_screen::{self, PauseScreen},
    pointer::Pointer,
    session::Session,
};
use crate::{
    bus::Bus,
    event::GameEvent,
    input::KeyboardAndMouse,
    scenery::{
        self,
        ground::{self, Ground},
    },
    scripts,
    storage::{EventFile, Unusable},
    ui::screen,
};
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::{futures::executor::block_on, log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::{Engine, GraphicsContext},
    event::{ElementState, Event, WindowEvent},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    keyboard::Key,
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::Scene,
};
use std::sync::Arc;

/// After a stall the game catches up by at most this many seconds, or a slow machine would never draw.
const MOST_LAG: f32 = 0.25;

#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
#[reflect(hide_all)]
pub struct Game {
    pub frames: Frames,
    pub event_file: Option<EventFile>,
    session: Option<Session>,
    controls: KeyboardAndMouse,
    pause_screen: PauseScreen,
    focused: bool,
    pointer: Pointer,
    /// Errors already logged. A failing script fails sixty times a second.
    #[visit(skip)]
    errors: Vec<String>,
}

impl Game {
    /// Gives a level to the `Game` among the engine's plugins. This comes before the window
    /// opens, so that a bad level shows a message and never a black window.
    pub fn open(mut scene: Scene, engine: &mut Engine) -> Result<(), Unusable> {
        Ground::replace_terrains(&mut scene.graph, &asset(ground::SHADER, engine)?);
        let mut game = std::mem::take(Self::among(engine));
        game.pause_screen = PauseScreen::new(asset(pause_screen::LAYOUT, engine)?);
        game.frames.open(&mut engine.user_interfaces);
        game.session = Some(Session::start(scene, &mut engine.scenes));
        *Self::among(engine) = game;
        Ok(())
    }

    /// The engine's `Game` plugin, which must have been added.
    pub fn among(engine: &mut Engine) -> &mut Self {
        let game = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>());
        game.expect("the Game plugin is added first")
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

fn asset<T: TypedResourceData>(path: &str, engine: &Engine) -> Result<Resource<T>, Unusable> {
    block_on(engine.resource_manager.request(path))
        .map_err(|error| Unusable::new(path.as_ref(), error))
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        scenery::register(&context.serialization_context.node_constructors);
        context.dyn_type_constructors.add::<Bus, Self>("Bus");
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
        scenery::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        self.frames.set_up_renderer(ctx)
    }

    fn on_loaded(&mut self, ctx: PluginContext) -> GameResult {
        if let Some(session) = &self.session {
            scenery::renew(&mut ctx.scenes[session.scene].graph, ctx.resource_manager)?;
            self.log([
                session.record(GameEvent::Reloaded),
                session.report("reloaded", ctx.scenes, ctx.user_interfaces)?,
            ]);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        let Some(session) = &mut self.session else {
            return Ok(());
        };
        // Before the frame's input is read, so that the wait makes none of it stale.
        if let Event::NewEvents(_) = event {
            self.frames.wait(session.is_paused());
        }
        if let Event::WindowEvent { event, .. } = event {
            match event {
                // X11 begins by saying that the new window has no focus.
                WindowEvent::Focused(focused)
                    if std::mem::replace(&mut self.focused, *focused) && !focused =>
                {
                    session.set_paused(true, ctx.scenes)?;
                }
                // The click that resumes goes no further, so it does not draw.
                WindowEvent::MouseInput { state: ElementState::Pressed, .. }
                    if session.is_paused() =>
                {
                    return session.set_paused(false, ctx.scenes);
                }
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                    if session.is_paused()
                        && event.state.is_pressed()
                        && matches!(event.logical_key.as_ref(), Key::Character("q" | "Q")) =>
                {
                    ctx.loop_controller.exit();
                }
                _ => {}
            }
        }
        // A free pointer on its way to the click that resumes is no turn.
        if !(session.is_paused() && matches!(event, Event::DeviceEvent { .. })) {
            self.controls.handle(event);
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        let Some(session) = &mut self.session else {
            return Ok(());
        };
        let mut intent = self.controls.take_intent();
        intent.look /= self.pointer.reports_per_motion();
        session.begin_tick(intent, ctx.scenes)?;
        self.frames.before_tick(&mut ctx.scenes[session.scene], ctx.user_interfaces)?;
        self.pause_screen.show(session.is_paused(), ctx.user_interfaces)?;
        ctx.user_interfaces.iter().for_each(screen::fit);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.pointer.keep(!session.is_paused(), &graphics.window);
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let Some(session) = &mut self.session else {
            return Ok(());
        };
        let mut records = session.end_tick(ctx.scenes)?;
        self.frames.after_tick(&ctx.scenes[session.scene]);
        if let Some(pause) =
            records.iter().position(|record| matches!(record.entry, Entry::Event(GameEvent::Pause)))
        {
            records.insert(pause, session.report("pausing", ctx.scenes, ctx.user_interfaces)?);
        }
        if session.is_on_the_second() {
            // The engine keeps a buffer for every depth at which it has seen a particle system.
            ctx.graphics_context.as_initialized_mut().renderer.dynamic_surface_cache =
                Default::default();
            if self.event_file.is_some() {
                records.push(session.report("second", ctx.scenes, ctx.user_interfaces)?);
            }
        }
        self.log(records);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        let Some(session) =
            self.session.as_ref().filter(|session| session.is_ready() && !session.is_paused())
        else {
            return Ok(());
        };
        let look = self.controls.take_look() / self.pointer.reports_per_motion();
        self.frames.before_frame(session.scene, look, &mut ctx)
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
