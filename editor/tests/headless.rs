//! The real editor with no window, on a copy of the project's data. The editor moves the whole
//! process to its folder, so this file holds one test.

use editor::CheckPanel;
use fyrox::{
    core::{
        futures::executor::block_on, log::Log, reflect::prelude::*, type_traits::TypeUuidProvider,
        visitor::Visitor,
    },
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::list_view::ListViewMessage,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, animation::AnimationPlayer},
};
use fyroxed_base::{
    Editor, Message,
    interaction::InteractionMode,
    plugin::EditorPlugin,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};
use game::{
    Game,
    app::new_engine,
    bus::find,
    level::load::Level,
    rules::{Vec2, surface::Surface},
    scenery::foliage::{Brush, Kind},
    scripts::{
        target::Target,
        world::{scenery::Foliage, travel_point::TravelPoint},
    },
    storage::DataFolder,
};
use scenery_editor::FoliageBrush;
use std::{
    any::Any,
    cell::Cell,
    collections::VecDeque,
    fs,
    path::{Path, PathBuf},
    process::Command,
    rc::Rc,
    time::{Duration, Instant},
};

/// Runs once a frame until it returns true.
type Step = Box<dyn FnMut(&mut Editor) -> bool>;

struct Designer {
    steps: VecDeque<Step>,
    finished: Rc<Cell<bool>>,
    deadline: Instant,
}

impl Designer {
    fn wait(&mut self, step: impl FnMut(&mut Editor) -> bool + 'static) {
        self.steps.push_back(Box::new(step));
    }

    fn then(&mut self, mut step: impl FnMut(&mut Editor) + 'static) {
        self.wait(move |editor| (step(editor), true).1);
    }

    fn open(&mut self, path: &Path) {
        let (path, same) = (path.to_owned(), path.to_owned());
        self.then(move |editor| editor.message_sender.send(Message::LoadScene(path.clone())));
        self.wait(move |editor| {
            editor.scenes.current_scene_entry_ref().path.as_ref() == Some(&same)
        });
    }

    fn save(&mut self) {
        self.then(|editor| {
            let tab = editor.scenes.current_scene_entry_ref();
            fs::remove_file(tab.path.as_ref().unwrap()).unwrap();
            editor
                .message_sender
                .send(Message::SaveScene { id: tab.id, path: tab.path.clone().unwrap() });
        });
    }

    fn drop_in(&mut self, prefab: &'static str) {
        self.then(move |editor| {
            let root = editor
                .scenes
                .current_scene_controller_ref()
                .downcast_ref::<GameScene>()
                .unwrap()
                .scene_content_root;
            let prefab = block_on(editor.engine.resource_manager.request::<Model>(prefab)).unwrap();
            let instance = prefab.instantiate(scene(editor));
            scene(editor).graph.link_nodes(instance, root);
            editor.message_sender.send(Message::ForceSync);
        });
    }
}

impl EditorPlugin for Designer {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        assert!(Instant::now() < self.deadline, "stuck with {} steps left", self.steps.len());
        match self.steps.front_mut().map(|step| step(editor)) {
            Some(true) => drop(self.steps.pop_front()),
            Some(false) => {}
            None => {
                self.finished.set(true);
                controller.exit();
            }
        }
    }
}

fn scene(editor: &mut Editor) -> &mut Scene {
    let handle =
        editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().unwrap().scene;
    &mut editor.engine.scenes[handle]
}

/// Every value in a level as the game loads it, a line each. The order of hash maps and the ids of
/// embedded copies may change in a save, so lines are sorted and ids blanked.
fn contents(level: &Path, data: &DataFolder) -> Vec<String> {
    let mut engine = new_engine(data, Default::default());
    engine.add_plugin(Game::default());
    let mut scene = Level::load(level, &engine).unwrap().playable(data).unwrap();
    let assets = data.last_known_assets();
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    // The mixer's last listening point is saved too, and is replaced on the first tick.
    let text = visitor.save_ascii_to_string();
    let text: String =
        text.lines().filter(|line| !line.trim_start().starts_with("Listener[Basis")).collect();
    let is_passing_id = |field: &str| {
        field.split_once("<uuid:").is_some_and(|(name, id)| {
            !name.ends_with("TypeUuid") && !assets.contains_key(&id[..36].parse().unwrap())
        })
    };
    let mut fields: Vec<_> = text
        .split('>')
        .filter(|field| !is_passing_id(field))
        .map(|field| field.split_whitespace().collect::<String>())
        .collect();
    fields.sort();
    fields
}

fn assert_inspector_can_show(value: &dyn Reflect, editor: &Editor) {
    value.fields_ref(&mut |fields| {
        for field in fields {
            let kind = Any::type_id(field.value.field_value_as_any_ref());
            assert!(
                editor.property_editors.definitions().contains_key(&kind),
                "the Inspector cannot show {}",
                field.name
            );
        }
    });
}

fn conifers(editor: &mut Editor) -> &mut Foliage {
    let graph = &mut scene(editor).graph;
    let node = graph.find_by_name_from_root("conifers").unwrap().0;
    graph[node].cast_mut().unwrap()
}

/// One drag of the mouse over cleared ground, seen from above.
fn paint_undo_and_redo(designer: &mut Designer) {
    designer.then(|editor| {
        conifers(editor).plants = Default::default();
        let selection = GraphSelection::single_or_empty(conifers(editor).handle());
        editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(selection)));
    });
    designer.wait(|editor| {
        editor.scenes.current_scene_entry_ref().current_interaction_mode
            == Some(FoliageBrush::<Surface>::type_uuid())
    });
    designer.then(|editor| {
        let (tab, frame) = (editor.scenes.current_scene_entry_mut(), Vec2::new(800.0, 600.0));
        let level = tab.controller.downcast_ref::<GameScene>().unwrap();
        let camera = &mut editor.engine.scenes[level.scene].graph[level.camera_controller.camera];
        camera.calculate_matrices(frame);
        let brush = tab.interaction_modes.of_type_mut::<FoliageBrush<Surface>>().unwrap();
        let (selection, level) = (&tab.selection, &mut *tab.controller);
        let (engine, settings) = (&mut editor.engine, &editor.settings);
        let along = |step: u8| Vec2::new(f32::from(step) * 80.0, 300.0);
        brush.on_left_mouse_button_down(selection, level, engine, along(0), frame, settings);
        for step in 1..=10 {
            brush.on_mouse_move(
                Vec2::zeros(),
                along(step),
                selection,
                level,
                engine,
                frame,
                settings,
            );
        }
        brush.on_left_mouse_button_up(selection, level, engine, along(10), frame, settings);
    });
    let painted = Rc::new(Cell::new(0));
    let noted = painted.clone();
    designer.then(move |editor| {
        noted.set(conifers(editor).plants.count());
        assert!(noted.get() > 20, "{noted:?}");
        editor.message_sender.send(Message::UndoCurrentSceneCommand);
    });
    designer.then(|editor| {
        assert_eq!(conifers(editor).plants.count(), 0);
        editor.message_sender.send(Message::RedoCurrentSceneCommand);
    });
    designer.then(move |editor| assert_eq!(conifers(editor).plants.count(), painted.get()));
}

#[test]
fn a_designers_round_of_work() {
    Log::set_log_info(false);
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let copy = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp")
            .arg("-R")
            .arg(checkout.join("data"))
            .arg(copy.path())
            .status()
            .unwrap()
            .success()
    );
    let (shipped, data) = (DataFolder::at(checkout), DataFolder::at(copy.path()));
    let levels: Vec<PathBuf> =
        shipped.levels().iter().map(|level| level.strip_prefix(checkout).unwrap().into()).collect();
    fs::remove_file(copy.path().join("data/models/props/tent.glb.meta")).unwrap();
    let mut editor = editor::open(&data, &copy.path().join(&levels[0])).unwrap();

    let finished = Rc::new(Cell::new(false));
    let mut designer = Designer {
        steps: VecDeque::new(),
        finished: finished.clone(),
        deadline: Instant::now() + Duration::from_secs(600),
    };
    designer.then(|editor| {
        let scripts = editor.engine.serialization_context.clone();
        scripts
            .script_constructors
            .map()
            .values_mut()
            .for_each(|script| assert_inspector_can_show(&(script.constructor)(), editor));
    });
    designer.then(|editor| {
        assert_inspector_can_show(&Foliage::default(), editor);
        assert_inspector_can_show(&Brush::default(), editor);
        assert_inspector_can_show(&Kind::default(), editor);
    });
    for level in &levels {
        designer.open(level);
        designer.save();
    }

    let mine = editor::create_level(" my range ").unwrap();
    assert!(editor::create_level("my range").unwrap_err().to_string().contains("already"));
    assert!(editor::create_level("../escape").unwrap_err().to_string().contains("letters"));
    designer.open(&mine);
    for prefab in [
        "data/prefabs/targets/moving.rgs",
        "data/prefabs/targets/moving.rgs",
        "data/prefabs/travel_point.rgs",
    ] {
        designer.drop_in(prefab);
    }
    designer.then(|editor| {
        let graph = &scene(editor).graph;
        let names: Vec<_> =
            find::all::<Target>(graph).map(|(node, _)| graph[node].name()).collect();
        assert_eq!(names, ["near", "moving", "moving-2"]);
        assert_eq!(
            find::all::<TravelPoint>(graph).map(|(_, point)| *point.slot).collect::<Vec<_>>(),
            [1, 2]
        );
        let keys = |name| {
            let player = graph
                .find_component::<AnimationPlayer>(graph.find_by_name_from_root(name).unwrap().0)
                .unwrap()
                .1;
            player.animations().iter().next().unwrap().tracks_data().key()
        };
        assert_ne!(keys("moving"), keys("moving-2"));
    });
    designer.save();

    paint_undo_and_redo(&mut designer);

    designer.drop_in("data/prefabs/player.rgs");
    designer.then(CheckPanel::open);
    designer.then(|editor| {
        let panel = editor.plugins.get::<CheckPanel>();
        assert!(
            matches!(&panel.problems[..], [only] if only.text.contains("second player start")),
            "{:?}",
            panel.problems
        );
        editor.engine.user_interfaces.first().send(panel.list, ListViewMessage::Selection(vec![0]));
    });
    designer.wait(|editor| {
        let selected = editor
            .scenes
            .current_scene_entry_ref()
            .selection
            .as_graph()
            .map(|selection| selection.nodes().to_vec());
        selected == Some(vec![editor.plugins.get::<CheckPanel>().problems[0].node])
    });

    let foreign = fs::read_to_string(&mine).unwrap().replace("91e3f286-", "00000000-");
    fs::write("data/levels/foreign.rgs", &foreign).unwrap();
    designer.open("data/levels/foreign.rgs".as_ref());
    designer.then(CheckPanel::open);
    designer.then(|editor| {
        assert!(editor.plugins.get::<CheckPanel>().problems[0].text.contains("cannot load"))
    });
    designer.save();

    designer.open("data/ui/pause.ui".as_ref());
    designer.then(editor::add_effect_image);
    designer.wait(|editor| editor.scenes.current_scene_entry_ref().has_unsaved_changes);
    designer.save();

    editor.add_editor_plugin(designer);
    editor.run_headless();
    assert!(finished.get());

    for level in &levels {
        let (before, after) = (contents(&checkout.join(level), &shipped), contents(level, &data));
        let differences: Vec<_> =
            before.iter().zip(&after).filter(|(before, after)| before != after).take(3).collect();
        assert!(
            before.len() > 1000 && before.len() == after.len() && differences.is_empty(),
            "{level:?}: {differences:.200?}"
        );
    }
    let has_effect = |root: &Path| {
        fs::read_to_string(root.join("data/ui/pause.ui")).unwrap().contains("PlaysByItself")
    };
    assert!(has_effect(data.root()) && !has_effect(checkout));
    assert!(contents(&mine, &data).iter().any(|field| field.contains("moving-2")));
    assert_eq!(fs::read_to_string("data/levels/foreign.rgs.whole-1").unwrap(), foreign);
}
