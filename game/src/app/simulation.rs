//! The real scene, scripts, physics and animation, stepped by hand with no window.

use super::{
    Game, LogLine, Order, Play, new_engine,
    script_errors::Watch,
    session::{Session, hud_layout},
};
use crate::{
    bus::{Archer, Bus},
    level::load::Level,
    round::Json,
    scripts::archer::player::Player,
    settings::Settings,
    storage::{DataFolder, FileError},
    tools::scenario::{self, Scenario, Step},
    ui::{effects::Effects, frame::Frame, words::Words},
};
use fyrox::{
    engine::{ApplicationLoopController, Engine},
    plugin::error::{GameError, GameResult},
    scene::Scene,
};
use rules::{TICK, Vec2, intent::Intent, round::Listing};
use scenery::Drawing;
use std::{cell::Cell, path::Path, sync::Arc};

pub struct Simulation {
    pub engine: Engine,
    pub intent: Intent,
    /// What has happened and has not yet been taken.
    pub records: Vec<LogLine>,
    /// With `None` the screens are filled in, and not laid out or drawn.
    pub screen_size: Option<Vec2>,
    pub words: Arc<Words>,
    session: Session,
    watch: Watch,
}

impl Simulation {
    pub fn load(level: &Path, data: &DataFolder) -> Result<Self, FileError> {
        Self::load_into(new_engine(data, Default::default()), level, data)
    }

    pub fn load_into(
        mut engine: Engine,
        level: &Path,
        data: &DataFolder,
    ) -> Result<Self, FileError> {
        engine.add_plugin(Game::default());
        let scene = Level::load(level, &engine)?.playable(data)?;
        Self::of(scene, level, engine)
    }

    /// For a scene that this engine has loaded from `level`.
    pub fn of(scene: Scene, level: &Path, mut engine: Engine) -> Result<Self, FileError> {
        let mut session = Session::start(scene, level, &mut engine.scenes)?;
        session.effects.waits_for_loads = true;
        engine.register_scripted_scene(session.scene);
        Ok(Self {
            engine,
            session,
            intent: Intent::default(),
            records: Vec::new(),
            words: Arc::new(Words {
                settings: Settings { lessons: false, ..Settings::default() },
                ..Words::default()
            }),
            screen_size: Some(Frame::default().pixels),
            watch: Watch::default(),
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.engine.scenes[self.session.scene]
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.session.scene]
    }

    pub fn effects(&self) -> &Effects {
        &self.session.effects
    }

    /// Call before drawing a frame, once the engine has a window.
    pub fn film(&mut self, drawing: &mut Drawing) -> GameResult {
        let (time, engine) = (self.engine.elapsed_time(), &mut self.engine);
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        drawing.follow(self.session.scene, &engine.scenes, renderer)?;
        self.session.film(&mut engine.scenes, renderer, &engine.resource_manager, time)
    }

    /// Runs until the level takes input.
    pub fn warm_up(&mut self) -> GameResult {
        while !self.session.is_ready() {
            self.tick()?;
        }
        Ok(())
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.session.stage.listings(&self.engine.scenes)
    }

    /// At once, with no tick.
    pub fn order(&mut self, order: Order) -> GameResult {
        self.session.order = Some(order);
        self.session.obey_order(&mut self.engine.scenes)
    }

    /// Warms up, and starts the scenario's challenge. An error in the scenario itself is the inner one.
    pub fn begin(&mut self, scenario: &Scenario) -> Result<Result<(), String>, GameError> {
        self.warm_up()?;
        Bus::of(&mut self.scene_mut().graph)?.seed = scenario.seed;
        if let Some(challenge) = scenario.challenge.clone() {
            let names: Vec<_> = self.listings().into_iter().map(|listing| listing.name).collect();
            if !names.contains(&challenge) {
                let names = if names.is_empty() { "none".into() } else { names.join(", ") };
                return Ok(Err(format!(
                    "no challenge is named {challenge:?} in this level, which has: {names}"
                )));
            }
            let is_timed =
                self.listings().iter().any(|each| each.name == challenge && each.mode.is_timed());
            let pace = scenario.raced.as_ref().map(|raced| raced.pace(is_timed));
            self.order(Order::Play(Play {
                challenge,
                seed: scenario.seed,
                friends: scenario.friends(),
                ghost: Json(scenario.raced.clone().map(Box::new)),
                pace: pace.unwrap_or_default(),
                ..Play::default()
            }))?;
        }
        Ok(scenario.suits(&self.scene().graph))
    }

    pub fn tick(&mut self) -> GameResult {
        if let Some(pixels) = self.screen_size.filter(|size| *size != self.words.frame.pixels) {
            Arc::make_mut(&mut self.words).frame.pixels = pixels;
        }
        let engine = &mut self.engine;
        self.session.begin_tick(self.intent.take(), &self.words, &mut engine.scenes)?;
        self.session.effects.tick(engine.user_interfaces.iter_mut(), &engine.resource_manager);
        self.watch.cover(&mut engine.scenes[self.session.scene].graph);
        let running = Cell::new(true);
        let controller = ApplicationLoopController::Headless { running: &running };
        engine.pre_update(TICK, controller, &mut 0.0, Default::default());
        if self.screen_size.is_some() {
            engine.post_update(TICK, &Default::default(), &mut 0.0, controller);
        }
        // Only an executor delivers widgets their messages.
        for ui in engine.user_interfaces.iter_mut() {
            self.screen_size.inspect(|size| ui.set_screen_size(*size));
            while ui.poll_message().is_some() {}
        }
        if self.screen_size.is_some() {
            let graph = &engine.scenes[self.session.scene].graph;
            hud_layout::arrange(graph, &self.words.frame, &mut engine.user_interfaces)?;
        }
        self.records.extend(self.session.end_tick(&mut engine.scenes)?);
        self.watch.verdict()
    }

    pub fn perform(&mut self, step: &Step) -> GameResult {
        let graph = &mut self.engine.scenes[self.session.scene].graph;
        let viewed = Archer::viewed(graph)?.id;
        match step {
            Step::Press(action) => self.intent.press(*action),
            Step::Release(action) => self.intent.release(*action),
            Step::Tap(action) => {
                self.intent.press(*action);
                self.tick()?;
                self.intent.release(*action);
            }
            Step::Wait { ticks } => (0..*ticks).try_for_each(|_| self.tick())?,
            Step::Move(stick) => self.intent.stick = *stick,
            Step::Look(view) => {
                Player::with(graph, viewed, |player, graph, _| player.look(graph, *view))?
            }
            Step::Place(feet) => {
                Player::with(graph, viewed, |player, graph, body| player.place(graph, body, *feet))?
            }
            Step::Aim { target, offset } => scenario::aim(graph, target, *offset)?,
            Step::Report(label) => self.records.push(self.session.report(
                label,
                &self.engine.scenes,
                &self.engine.user_interfaces,
            )?),
        }
        Ok(())
    }
}
