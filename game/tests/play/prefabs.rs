//! A level that was saved before one of its prefabs changed.

use crate::run::data;
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, graph::Graph, node::Node},
};
use game::{
    Game,
    level::load::Level,
    scripts::{
        archer::{crossbow::Crossbow, gloves::Gloves},
        target::Target,
        targets::{knockdown::Knockdown, rope::Rope},
    },
    storage::DataFolder,
    support::prefab,
};
use std::{fs, path::Path};
use walkdir::WalkDir;

struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        let (folder, shipped) = (tempfile::tempdir().unwrap(), data());
        for entry in WalkDir::new(shipped.root().join("data")).into_iter().flatten() {
            let copy = folder.path().join(entry.path().strip_prefix(shipped.root()).unwrap());
            match entry.file_type().is_dir() {
                true => fs::create_dir_all(copy).unwrap(),
                false => drop(fs::copy(entry.path(), copy).unwrap()),
            }
        }
        Self(folder)
    }

    /// With a new engine each time, as a new run of the game has.
    fn engine(&self) -> Engine {
        let mut engine = crate::run::engine(&DataFolder::at(self.0.path()));
        engine.add_plugin(Game::default());
        engine
    }

    fn open(&self, file: &str) -> Scene {
        Level::load(&self.0.path().join("data").join(file), &self.engine()).unwrap().scene
    }

    /// As the editor does it.
    fn edit(&self, file: &str, change: impl FnOnce(&mut Graph)) {
        let (mut scene, mut visitor) = (self.open(file), Visitor::new());
        let root = scene.graph.get_root();
        prefab::note_first_structure(&mut scene.graph, root);
        change(&mut scene.graph);
        prefab::note_own_changes(&mut scene.graph);
        prefab::keep_whole(&mut scene.graph);
        scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(self.0.path().join(Path::new("data").join(file))).unwrap();
    }
}

fn named(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).unwrap().0
}

fn parent_of<'a>(graph: &'a Graph, name: &str) -> &'a str {
    graph[graph[named(graph, name)].parent()].name()
}

const GYM: &str = "levels/gym.rgs";
const PLAYER: &str = "prefabs/player.rgs";

#[test]
fn a_new_script_and_a_moved_node_reach_an_old_level_unless_its_designer_undoes_them() {
    let project = Project::new();
    project.edit(PLAYER, |graph| {
        let [crossbow, eye, sight] = ["crossbow", "eye", "sight"].map(|name| named(graph, name));
        graph[crossbow].add_script(Rope { tied_to: eye.into() });
        graph.link_nodes(sight, eye);
    });
    let has_followed = |graph: &Graph| {
        let crossbow = &graph[named(graph, "crossbow")];
        assert_eq!(
            *crossbow.try_get_script::<Crossbow>().unwrap().pool,
            named(graph, "arrow pool")
        );
        let rope = crossbow.try_get_script::<Rope>().map(|rope| *rope.tied_to);
        [rope == Some(named(graph, "eye")), parent_of(graph, "sight") == "eye"]
    };
    assert_eq!(has_followed(&project.open(GYM).graph), [true; 2]);
    project.edit(GYM, |_| {});
    let again = project.open(GYM).graph;
    assert_eq!(
        (has_followed(&again), again[named(&again, "crossbow")].script_count()),
        ([true; 2], 2)
    );

    project.edit(GYM, |graph| {
        let [crossbow, sight, kit] = ["crossbow", "sight", "kit"].map(|name| named(graph, name));
        *graph[crossbow].script_mut(1).unwrap() = fyrox::script::Script::new(Knockdown::default());
        graph.link_nodes(sight, kit);
    });
    assert_eq!(has_followed(&project.open(GYM).graph), [false; 2]);
}

#[test]
fn the_handles_in_nodes_that_a_prefab_has_gained_point_right_in_a_small_level() {
    let project = Project::new();
    let file = project.0.path().join("data").join(PLAYER);
    let whole = fs::read(&file).unwrap();
    project.edit(PLAYER, |graph| {
        for name in ["gloves", "people", "announcer", "outside camera"] {
            graph.remove_node(named(graph, name));
        }
    });
    project.edit(GYM, |graph| {
        let player = named(graph, "player");
        let others = graph[graph[player].parent()].children().to_vec();
        others.into_iter().filter(|node| *node != player).for_each(|node| graph.remove_node(node));
    });
    fs::write(&file, whole).unwrap();
    let graph = project.open(GYM).graph;
    let gloves = graph[named(&graph, "gloves")].try_get_script::<Gloves>().unwrap();
    assert_eq!(
        [*gloves.crank, *gloves.on_stock, *gloves.on_bolt, *gloves.elbow]
            .map(|node| graph[node].name()),
        ["crank", "left_hand_stock", "left_hand_bolt", "left_elbow"]
    );
}

#[test]
fn a_script_reaches_through_a_prefab_inside_a_prefab() {
    let (project, outer) = (Project::new(), "prefabs/challenges/match.rgs");
    let range = project.open(outer).graph;
    let target = range.linear_iter().find(|node| node.has_script::<Target>()).unwrap();
    let inner = &data().last_known_assets()[&target.resource().unwrap().resource_uuid()];
    project.edit(GYM, |graph| {
        let mut scene = Scene::default();
        std::mem::swap(&mut scene.graph, graph);
        let engine = project.engine();
        let model = block_on(engine.resource_manager.request::<Model>(format!("data/{outer}")));
        let placed = model.unwrap().instantiate(&mut scene);
        scene.graph[placed].set_name("placed");
        *graph = scene.graph;
    });
    project.edit(inner.strip_prefix("data").unwrap().to_str().unwrap(), |graph| {
        let root = graph.get_root();
        graph[root].add_script(Rope { tied_to: root.into() });
    });
    let graph = project.open(GYM).graph;
    let (face, node) = graph.find_by_name(named(&graph, "placed"), target.name()).unwrap();
    assert_eq!(*node.try_get_script::<Rope>().unwrap().tied_to, face);
}

/// Or a script that is added to one outside the editor would not reach the levels that use it.
#[test]
fn every_shipped_prefab_notes_its_first_structure() {
    let prefabs = WalkDir::new(data().root().join("data/prefabs")).into_iter().flatten();
    let mut prefabs =
        prefabs.filter(|file| file.path().extension().is_some_and(|kind| kind == "rgs")).peekable();
    assert!(prefabs.peek().is_some());
    for file in prefabs {
        assert!(fs::read_to_string(file.path()).unwrap().contains("first structure"), "{file:?}");
    }
}

#[test]
fn a_script_that_a_prefab_tried_and_dropped_leaves_a_level_that_was_saved_meanwhile() {
    let project = Project::new();
    let file = project.0.path().join("data").join(PLAYER);
    let before = fs::read(&file).unwrap();
    project.edit(PLAYER, |graph| {
        let crossbow = named(graph, "crossbow");
        graph[crossbow].add_script(Knockdown::default());
    });
    project.edit(GYM, |_| {});
    fs::write(&file, before).unwrap();
    let graph = project.open(GYM).graph;
    let crossbow = &graph[named(&graph, "crossbow")];
    assert_eq!(crossbow.script_count(), 1);
    assert_eq!(*crossbow.try_get_script::<Crossbow>().unwrap().pool, named(&graph, "arrow pool"));
}
