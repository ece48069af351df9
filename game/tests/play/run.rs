//! A level under test, driven by steps in a scenario's own JSON.

use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    engine::Engine,
    graph::SceneGraph,
    gui::{UiNode, text::Text},
    scene::{camera::Camera, graph::Graph, node::Node},
    script::ScriptTrait,
};
use game::{
    app::{LogEntry, Order, Play, Simulation, State, new_engine},
    bus::find,
    event::{GameEvent, Hit},
    rules::Vec3,
    storage::DataFolder,
    tools::scenario::Step,
    ui::widgets::Label,
};
use serde_json::{Value, json};
use std::{cell::RefCell, path::Path};

pub fn data() -> DataFolder {
    Log::set_log_info(false);
    DataFolder::at(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap())
}

/// The engine's loaders and its resource manager hold each other, so each engine would leave
/// 100 MB of assets behind. This parts them when the test's thread ends.
struct Unloader(ResourceManager);

impl Drop for Unloader {
    fn drop(&mut self) {
        *self.0.state().loaders.lock() = Default::default();
    }
}

pub fn engine(data: &DataFolder) -> Engine {
    thread_local!(static UNLOADERS: RefCell<Vec<Unloader>> = RefCell::default());
    let engine = new_engine(data, Default::default());
    UNLOADERS.with_borrow_mut(|all| all.push(Unloader(engine.resource_manager.clone())));
    engine
}

pub fn text_of(widget: &UiNode) -> String {
    let label = widget.cast::<Label>().map(|label| label.text.to_string());
    label.unwrap_or_else(|| widget.cast::<Text>().unwrap().text())
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

pub struct Run(pub Simulation);

impl Run {
    pub fn new(level: &str) -> Self {
        let file = data().level(level.as_ref(), "".as_ref()).unwrap();
        let mut simulation = Simulation::load_into(engine(&data()), &file, &data()).unwrap();
        simulation.warm_up().unwrap();
        simulation.records.clear();
        Self(simulation)
    }

    pub fn begin(&mut self, challenge: &str, seed: u64, with_friend: bool) {
        self.0
            .order(Order::Play(Play {
                challenge: challenge.into(),
                seed,
                friends: with_friend.into(),
                ..Play::default()
            }))
            .unwrap();
    }

    /// Gives the events that the steps caused.
    pub fn play(&mut self, steps: Value) -> Vec<GameEvent> {
        for step in serde_json::from_value::<Vec<Step>>(steps).unwrap() {
            self.0.perform(&step).unwrap();
        }
        let events = self.0.records.drain(..).filter_map(|record| match record.entry {
            LogEntry::Event(event) => Some(event),
            LogEntry::State(_) => None,
        });
        events.collect()
    }

    pub fn wait(&mut self, seconds: f32) -> Vec<GameEvent> {
        self.play(json!([{"wait": seconds}]))
    }

    pub fn tap(&mut self, action: &str) -> Vec<GameEvent> {
        self.play(json!([{"tap": action}]))
    }

    pub fn place(&mut self, feet: Vec3) {
        self.play(json!([{"place": feet}]));
    }

    pub fn draw(&mut self, seconds: f32) -> Vec<GameEvent> {
        self.play(
            json!([{"press": "draw"}, {"wait": seconds}, {"release": "draw"}, {"wait": 0.02}]),
        )
    }

    /// Fires, and stops on the tick that the bolt lands.
    pub fn fire(&mut self) -> Hit {
        self.tap("fire");
        let events = (0..600).flat_map(|_| self.wait(0.02));
        let mut hits = events
            .filter_map(|event| if let GameEvent::Hit(hit) = event { Some(hit) } else { None });
        hits.next().expect("the bolt lands")
    }

    pub fn shoot(&mut self, target: &str, offset: [f32; 2]) -> Hit {
        self.draw(2.0);
        self.play(json!([{"aim": target, "offset": offset}]));
        self.fire()
    }

    pub fn state(&self) -> State {
        State::read("", self.graph(), &self.0.engine.user_interfaces, self.0.effects().counts())
            .unwrap()
    }

    pub fn graph(&self) -> &Graph {
        &self.0.scene().graph
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.0.scene_mut().graph
    }

    pub fn node(&self, name: &str) -> Handle<Node> {
        self.graph()
            .find_by_name_from_root(name)
            .unwrap_or_else(|| panic!("no node is named {name}"))
            .0
    }

    /// The one that has the picture.
    pub fn camera(&self) -> &Node {
        let is_on = |node: &&Node| node.cast::<Camera>().is_some_and(|camera| camera.is_enabled());
        let mut cameras = self.graph().linear_iter().filter(is_on);
        let only = cameras.next().unwrap();
        assert!(cameras.next().is_none());
        only
    }

    /// The first script of its kind, as a designer would change it in the Inspector.
    pub fn script<T: ScriptTrait>(&mut self) -> &mut T {
        find::the_mut(self.graph_mut()).unwrap()
    }

    pub fn widget(&self, name: &str) -> &UiNode {
        self.0
            .engine
            .user_interfaces
            .iter()
            .find_map(|ui| ui.find_by_name_from_root(name))
            .unwrap()
            .1
    }

    /// A HUD widget's text, if it is on the screen.
    pub fn shown(&self, name: &str) -> Option<String> {
        let widget = self.widget(name);
        widget.is_globally_visible().then(|| text_of(widget))
    }
}
