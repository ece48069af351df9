//! The whole plugin with no window, played through the devices' own events.

use crate::run::{data, text_of};
use fyrox::{
    core::pool::Handle,
    dpi::PhysicalPosition,
    engine::{ApplicationLoopController, Engine},
    event::{
        DeviceEvent, DeviceId, ElementState, Event, MouseButton, Touch, TouchPhase, WindowEvent,
    },
    graph::SceneGraph,
    gui::{UiNode, UserInterface, message::KeyCode},
    plugin::{Plugin, PluginContext, error::GameResult},
    scene::{Scene, graph::Graph},
    window::WindowId,
};
use game::{
    Game,
    app::{Career, Profile, State, Watch},
    bus::{Archer, Bus},
    input::Signal,
    level::load::Level,
    rules::{TICK, Vec2, round::records::Records, view::View},
    scripts::archer::player::Player,
    settings::{Control, Device, Settings},
    storage::{DataFolder, EventFile, RecordStore, SettingsFile},
    text::Language,
};
use gilrs::{Axis, Button};
use serde_json::Value;
use std::{cell::Cell, fs, path::PathBuf, rc::Rc};
use tempfile::{NamedTempFile, TempDir};

type Onlooker = Box<dyn FnMut(&mut Console)>;

pub struct Console {
    pub game: Game,
    pub engine: Engine,
    pub size: Vec2,
    pub profile: Rc<TempDir>,
    events: NamedTempFile,
    last_choice: Vec2,
    pub after_each_tick: Option<Onlooker>,
    pub lag: f32,
    pub running: Cell<bool>,
    /// With no window, the engine drops the errors of scripts.
    watch: Watch,
}

impl Console {
    pub fn at_title() -> Self {
        Self::new("valley", true, &data())
    }

    pub fn playing(level: &str) -> Self {
        Self::new(level, false, &data())
    }

    pub fn new(level: &str, at_title: bool, data: &DataFolder) -> Self {
        Self::on(&tempfile::tempdir().unwrap().into(), level, at_title, data)
    }

    /// As another start of the game, or a second copy.
    pub fn on(profile: &Rc<TempDir>, level: &str, at_title: bool, data: &DataFolder) -> Self {
        let (mut engine, events) = (crate::run::engine(data), NamedTempFile::new().unwrap());
        let mut game = Game::default();
        game.account.profile =
            Profile::new(SettingsFile::new(Some(profile.path())).unwrap(), Some(Language::English));
        game.event_file = Some(EventFile::create(events.path()).unwrap());
        game.account.career = Career::new(RecordStore::new(Some(profile.path())).unwrap());
        engine.add_plugin(game);
        let file = data.level(level.as_ref(), "".as_ref()).unwrap();
        let scene = Level::load(&file, &engine).unwrap().playable(data).unwrap();
        Game::open(scene, file, at_title, data, &mut engine).unwrap();
        let game = std::mem::take(Game::among(&mut engine));
        let mut console = Self {
            game,
            engine,
            size: Vec2::new(1280.0, 800.0),
            profile: profile.clone(),
            events,
            last_choice: Vec2::zeros(),
            after_each_tick: None,
            lag: 0.0,
            running: true.into(),
            watch: Watch::default(),
        };
        console.wait(0.2);
        console
    }

    #[track_caller]
    pub fn call(&mut self, call: impl FnOnce(&mut Game, PluginContext) -> GameResult) {
        let engine = &mut self.engine;
        let (statistics, input) = (Default::default(), Default::default());
        let ctx = PluginContext {
            elapsed_time: engine.elapsed_time(),
            scenes: &mut engine.scenes,
            resource_manager: &engine.resource_manager,
            user_interfaces: &mut engine.user_interfaces,
            graphics_context: &mut engine.graphics_context,
            dt: TICK,
            lag: &mut self.lag,
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            performance_statistics: &statistics,
            script_processor: &engine.script_processor,
            loop_controller: ApplicationLoopController::Headless { running: &self.running },
            task_pool: &mut engine.task_pool,
            input_state: &input,
        };
        call(&mut self.game, ctx).unwrap();
    }

    pub fn tick(&mut self) {
        self.call(|game, mut ctx| game.update(&mut ctx));
        let scene = self.level();
        if !self.engine.has_scripted_scene(scene) {
            self.engine.register_scripted_scene(scene);
        }
        for ui in self.engine.user_interfaces.iter_mut() {
            ui.set_screen_size(self.size);
            while ui.poll_message().is_some() {}
        }
        self.watch.cover(&mut self.engine.scenes[scene].graph);
        let controller = ApplicationLoopController::Headless { running: &self.running };
        self.engine.update(TICK, controller, &mut 0.0, Default::default());
        self.watch.verdict().unwrap();
        self.call(|game, mut ctx| game.post_update(&mut ctx));
    }

    /// One frame a tick.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / TICK).round() as u32 {
            self.call(|game, mut ctx| game.advance(TICK, &mut ctx));
            self.tick();
            if let Some(mut look) = self.after_each_tick.take() {
                look(self);
                self.after_each_tick = Some(look);
            }
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        self.call(|game, mut ctx| game.receive(signal, &mut ctx));
    }

    pub fn window(&mut self, event: WindowEvent) {
        self.call(|game, ctx| {
            game.on_os_event(&Event::WindowEvent { window_id: WindowId::dummy(), event }, ctx)
        });
    }

    pub fn mouse_motion(&mut self, right: f64, down: f64) {
        let event = DeviceEvent::MouseMotion { delta: (right, down) };
        self.call(|game, ctx| {
            game.on_os_event(&Event::DeviceEvent { device_id: DeviceId::dummy(), event }, ctx)
        });
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ElementState) {
        self.window(WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button });
    }

    pub fn click(&mut self, at: Vec2) {
        let position = PhysicalPosition::new(at.x.into(), at.y.into());
        self.window(WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position });
        self.mouse_button(MouseButton::Left, ElementState::Pressed);
        self.mouse_button(MouseButton::Left, ElementState::Released);
        self.wait(0.1);
    }

    /// winit lets no one else make a key's event, so this enters one step further in.
    pub fn key(&mut self, key: KeyCode, letter: Option<char>) {
        for depth in [1.0, 0.0] {
            self.signal(Signal::Button { control: Control::Key(key), depth, letter });
        }
        self.wait(0.1);
    }

    pub fn pad_button(&mut self, button: Button, depth: f32) {
        self.signal(Signal::from_pad_button(button, depth));
    }

    pub fn pad(&mut self, button: Button) {
        self.pad_button(button, 1.0);
        self.pad_button(button, 0.0);
        self.wait(0.1);
    }

    pub fn axis(&mut self, axis: Axis, value: f32) {
        self.signal(Signal::from_pad_axis(axis, value).unwrap());
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        let location = PhysicalPosition::new(at.x.into(), at.y.into());
        self.window(WindowEvent::Touch(Touch {
            device_id: DeviceId::dummy(),
            phase,
            location,
            force: None,
            id,
        }));
    }

    /// Taps the middle of the widget with this name.
    #[track_caller]
    pub fn tap(&mut self, widget: &str) {
        let at = self.middle(widget);
        self.avoid_a_double_click(at);
        self.touch(9, TouchPhase::Started, at);
        self.wait(0.02);
        self.touch(9, TouchPhase::Ended, at);
        self.wait(0.1);
    }

    #[track_caller]
    pub fn middle(&self, widget: &str) -> Vec2 {
        self.widget(widget)
            .unwrap_or_else(|| panic!("{widget} is not on the screen"))
            .screen_bounds()
            .center()
    }

    /// `path` is names with `/` between, each inside the last.
    pub fn widget(&self, path: &str) -> Option<&UiNode> {
        self.engine.user_interfaces.iter().find_map(|ui| {
            let found = path
                .split('/')
                .try_fold(ui.root(), |from, name| Some(ui.find_by_name(from, name)?.0));
            Some(&ui[found?]).filter(|widget| widget.is_globally_visible())
        })
    }

    pub fn text(&self, path: &str) -> String {
        self.widget(path).map(text_of).unwrap_or_default()
    }

    pub fn menu(&self) -> &UserInterface {
        &self.engine.user_interfaces[self.game.interface.board().screen()]
    }

    /// The open menu's layout, or "" in play.
    pub fn page(&self) -> &str {
        self.game.interface.board().page.layout
    }

    pub fn focus(&self) -> String {
        self.game.interface.board().focus.clone()
    }

    fn level(&self) -> Handle<Scene> {
        self.engine
            .scenes
            .pair_iter()
            .find(|(_, scene)| Bus::read(&scene.graph).is_some())
            .unwrap()
            .0
    }

    pub fn graph(&mut self) -> &mut Graph {
        let level = self.level();
        &mut self.engine.scenes[level].graph
    }

    #[track_caller]
    pub fn choose(&mut self, cell: &str) {
        self.turn_to(cell, Device::Keyboard);
        self.press_cell(cell, Device::Keyboard);
    }

    /// With a finger, or else the mouse.
    #[track_caller]
    pub fn press_cell(&mut self, cell: &str, device: Device) {
        if device == Device::Touch {
            return self.tap(&format!("cell:{cell}"));
        }
        let at = self.middle(&format!("cell:{cell}"));
        self.avoid_a_double_click(at);
        self.click(at);
    }

    /// Turns pages until this cell shows.
    pub fn turn_to(&mut self, cell: &str, device: Device) {
        for _ in 0..self.game.interface.board().page.cells.len() {
            if self.widget(&format!("cell:{cell}")).is_none()
                && self.widget("cell:next_page").is_some()
            {
                self.press_cell("next_page", device);
            }
        }
    }

    /// Every widget that is meant to show, with its screen.
    pub fn panels(&self) -> impl Iterator<Item = (&UserInterface, &UiNode)> {
        let screens = self.engine.user_interfaces.iter();
        let widgets = screens.flat_map(|ui| ui.linear_iter().map(move |widget| (ui, widget)));
        widgets.filter(|(_, widget)| widget.is_globally_visible())
    }

    pub fn face(&mut self, [yaw, pitch]: [f32; 2]) {
        let viewed = Archer::viewed(self.graph()).unwrap().id;
        Player::with(self.graph(), viewed, |player, graph, _| {
            player.look(graph, View { yaw, pitch })
        })
        .unwrap();
    }

    fn avoid_a_double_click(&mut self, at: Vec2) {
        if (std::mem::replace(&mut self.last_choice, at) - at).norm()
            < 25.0 * self.game.account.profile.words.frame.scale()
        {
            self.wait(0.3);
        }
    }

    #[track_caller]
    pub fn choose_each<const N: usize>(&mut self, cells: [&str; N]) {
        for cell in cells {
            self.choose(cell);
        }
        self.wait(0.1);
    }

    /// From a card, to the end of the countdown.
    pub fn start(&mut self, with_friend: bool) {
        match with_friend {
            true => self.choose_each(["friend", "friends-2"]),
            false => self.choose("start"),
        }
        self.wait(2.7);
    }

    pub fn back_to_play(&mut self) {
        while !self.page().is_empty() {
            self.key(KeyCode::Escape, None);
        }
    }

    /// By the shortest way, from wherever the player is.
    pub fn open_challenges(&mut self) {
        while self.page() != "challenges" {
            match self.game.interface.board().page.command("challenges") {
                Some(_) => self.choose("challenges"),
                None => self.key(KeyCode::Escape, None),
            }
        }
    }

    pub fn state(&self) -> State {
        State::read(
            "",
            &self.engine.scenes[self.level()].graph,
            &self.engine.user_interfaces,
            self.game.effects().counts(),
        )
        .unwrap()
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        let text = fs::read_to_string(&self.events).unwrap();
        let events = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.filter(|event| event["event"] == name).collect()
    }

    /// As the next start would read them.
    pub fn saved(&self) -> Settings {
        SettingsFile::new(Some(self.profile.path())).unwrap().load().unwrap().0
    }

    pub fn records(&self) -> Records {
        RecordStore::new(Some(self.profile.path())).unwrap().records().unwrap().0
    }

    pub fn newest_replay(&self) -> PathBuf {
        let files = fs::read_dir(self.profile.path().join("replays")).unwrap();
        files.map(|file| file.unwrap().path()).max().unwrap()
    }

    /// A folder in the lock's place stops even root.
    pub fn bar_saving(&self, is_barred: bool) {
        let lock = self.profile.path().join("records.lock");
        fs::remove_file(&lock).or_else(|_| fs::remove_dir(&lock)).ok();
        if is_barred {
            fs::create_dir(lock).unwrap();
        }
    }
}
