//! Each problem that the level check knows, on a level broken in that one way.

use crate::run::data;
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::{SceneGraph, constructor::VariantResult},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, GeometrySource},
        node::Node,
    },
};
use game::{
    Game,
    level::load::Level,
    rules::{Vec3, modes::field_course::FieldCourse, movement::MovementTuning, round::Terms},
    scripts::{
        archer::player::Player,
        modes::{ModeScript, SetMatch},
        target::Target,
        world::{
            made_of::MadeOf, range_trigger::RangeTrigger, scenery::Foliage,
            travel_point::TravelPoint,
        },
    },
    storage::DataFolder,
    tools::check::ranges,
};
use std::{fs, path::Path};

const TEMPLATE: &str = "data/templates/range.rgs";

fn engine(data: &DataFolder) -> Engine {
    let mut engine = crate::run::engine(data);
    engine.add_plugin(Game::default());
    engine
}

/// Each problem's text, and the name of the node that a click on it selects.
fn check(file: &Path, data: &DataFolder) -> Vec<(String, String)> {
    let level = Level::load(file, &engine(data)).unwrap();
    let name = |node: Handle<Node>| {
        level.scene.graph.try_get(node).map(|node| node.name_owned()).unwrap_or_default()
    };
    level.problems(data).into_iter().map(|problem| (problem.text, name(problem.node))).collect()
}

struct Draft(Scene, Engine);

impl Draft {
    fn new() -> Self {
        let engine = engine(&data());
        Self(Level::load(&data().root().join(TEMPLATE), &engine).unwrap().scene, engine)
    }

    fn node(&mut self, path: &str) -> &mut Node {
        let graph = &mut self.0.graph;
        let node = path
            .split('/')
            .fold(graph.get_root(), |from, name| graph.find_by_name(from, name).unwrap().0);
        &mut graph[node]
    }

    fn delete(&mut self, path: &str) {
        let node = self.node(path).handle();
        self.0.graph.remove_node(node);
    }

    fn drop_in(&mut self, prefab: &str, position: [f32; 3]) -> &mut Node {
        let prefab = block_on(
            self.1.resource_manager.request::<Model>(format!("data/prefabs/{prefab}.rgs")),
        )
        .unwrap();
        let node = prefab.instantiate(&mut self.0);
        self.0.graph[node].set_position(position.into());
        &mut self.0.graph[node]
    }

    fn check(self) -> Vec<(String, String)> {
        check(self.save().path(), &data())
    }

    fn save(mut self) -> tempfile::NamedTempFile {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut visitor = Visitor::new();
        self.0.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(file.path()).unwrap();
        file
    }
}

#[track_caller]
fn assert_only(problems: Vec<(String, String)>, words: &str, node: &str) {
    assert!(
        matches!(&problems[..], [(text, name)] if text.contains(words) && name == node),
        "{problems:#?}"
    );
}

#[track_caller]
fn assert_finds(words: &str, node: &str, break_it: impl FnOnce(&mut Draft)) {
    let mut draft = Draft::new();
    break_it(&mut draft);
    assert_only(draft.check(), words, node);
}

#[test]
fn every_shipped_level_is_clean() {
    let levels = data().levels();
    assert!(levels.len() >= 2);
    for level in levels.into_iter().chain([data().root().join(TEMPLATE)]) {
        assert_eq!(check(&level, &data()), [], "{level:?}");
    }
}

#[test]
fn the_kit_needs_no_wiring() {
    let mut draft = Draft::new();
    for (index, prefab) in
        ["targets/large", "targets/small", "targets/ten_ring", "skies/dusk", "props/barrel"]
            .iter()
            .enumerate()
    {
        draft.drop_in(prefab, [-2.0 - 2.5 * index as f32, 0.0, 5.0]);
    }
    draft.drop_in("targets/moving", [0.0, 0.0, 12.0]);
    draft.drop_in("firing_area", [10.0, 0.0, -20.0]);
    assert_eq!(draft.check(), []);
}

#[test]
fn no_player_start_or_two() {
    assert_finds("has no player start", "", |draft| draft.delete("player"));
    assert_finds("second player start", "player", |draft| {
        _ = draft.drop_in("player", [2.0, 0.0, -20.0])
    });
}

#[test]
fn an_empty_or_dangling_handle() {
    let set_face = |draft: &mut Draft, face| {
        *draft.node("near").try_get_script_mut::<Target>().unwrap().face = face
    };
    assert_finds("Target script whose Face is empty", "near", |draft| {
        set_face(draft, Handle::NONE)
    });
    assert_finds("Face points at a node that was deleted", "near", |draft| {
        let flag = draft.node("flag").handle();
        set_face(draft, flag);
        draft.delete("flag");
    });
}

#[test]
fn a_duplicate_target_name() {
    assert_finds("more than one target", "near", |draft| {
        draft.drop_in("targets/small", [-3.0, 0.0, 0.0]).set_name("near")
    });
}

#[test]
fn a_target_with_no_collider() {
    assert_finds("has no collider", "near", |draft| {
        _ = draft.node("near/face/collider").set_enabled(false)
    });
}

#[test]
fn a_scaled_target_whose_collider_does_not_scale() {
    assert_finds("is scaled", "moving", |draft| {
        draft.drop_in("targets/moving", [0.0, 0.0, 10.0]).set_uniform_scale(2.0)
    });
}

#[test]
fn a_target_that_no_firing_area_can_hit() {
    assert_finds("its face is turned away", "near", |draft| draft.node("near").set_rotation_y(3.1));
    assert_finds("it is too far", "near", |draft| {
        draft.node("near").set_position_xyz(0.0, 20.0, 400.0)
    });
    assert_finds("\"terrain\" is in the way", "near", |draft| {
        draft.node("near").set_position_xyz(0.0, -4.0, 10.0)
    });
    assert_finds("\"tent\" is in the way", "near", |draft| {
        draft.drop_in("props/tent", [3.0, 0.0, -3.0]).set_rotation_y(1.57)
    });
    assert_finds("has no firing area", "", |draft| draft.delete("range"));
}

#[test]
fn a_track_that_enters_the_ground() {
    assert_finds("track that enters the ground at 2.35 s", "moving", |draft| {
        draft.drop_in("targets/moving", [0.0, -0.9, 10.0]).set_rotation_z(0.6);
    });
}

#[test]
fn a_travel_point_where_no_one_can_stand() {
    assert_finds("is inside \"barrel\"", "to range", |draft| {
        _ = draft.drop_in("props/barrel", [0.0, 0.0, -19.6])
    });
    assert_finds("is inside \"crate\"", "to range", |draft| {
        draft.drop_in("props/crate", [10.0, 0.0, -25.0]).set_uniform_scale(5.0);
        draft.node("to range").set_position_xyz(10.0, 0.0, -25.0);
    });
    assert_finds("is under the ground", "to range", |draft| {
        _ = draft.node("to range").local_transform_mut().offset(Vec3::y() * -3.0)
    });
    assert_finds("outside the world's bounds", "to range", |draft| {
        draft.node("to range").set_position_xyz(60.0, 20.0, 0.0)
    });
}

#[test]
fn two_travel_points_on_one_key() {
    assert_finds("is on key 1, which already leads to \"to range\"", "travel point", |draft| {
        *draft
            .drop_in("travel_point", [5.0, 0.0, -25.0])
            .try_get_script_mut::<TravelPoint>()
            .unwrap()
            .slot = 1;
    });
}

#[test]
fn a_ground_collider_that_is_unbound_offset_or_missing() {
    assert_finds("not bound to a terrain", "collider", |draft| {
        draft
            .node("ground/collider")
            .as_collider_mut()
            .set_shape(ColliderShape::heightfield(GeometrySource::default()));
    });
    assert_finds("offset 2.00 m", "collider", |draft| {
        draft.node("ground/collider").set_position_xyz(2.0, 0.0, 0.0)
    });
    assert_finds("offset 0.50 m", "collider", |draft| {
        _ = draft.node("terrain").local_transform_mut().offset(Vec3::y() * -0.5)
    });
    assert_finds("has no ground collider", "terrain", |draft| draft.delete("ground/collider"));
}

#[test]
fn a_script_that_did_not_load() {
    use fyrox::core::type_traits::TypeUuidProvider;
    let text = fs::read_to_string(data().root().join(TEMPLATE)).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        text.replace(&TravelPoint::type_uuid().to_string(), "11111111-2222-4333-8444-555555555555"),
    )
    .unwrap();
    assert_only(
        check(file.path(), &data()),
        "script that this build of the game cannot load",
        "to range",
    );
}

#[test]
fn a_missing_or_damaged_asset_or_meta_file() {
    let copy = tempfile::tempdir().unwrap();
    assert!(
        std::process::Command::new("cp")
            .arg("-R")
            .arg(data().root().join("data"))
            .arg(copy.path())
            .status()
            .unwrap()
            .success()
    );
    let check_without = |file: &str, stand_in: Option<&str>| {
        let (file, aside) = (copy.path().join(file), copy.path().join("aside"));
        fs::rename(&file, &aside).unwrap();
        stand_in.inspect(|text| fs::write(&file, text).unwrap());
        let problems = check(&copy.path().join(TEMPLATE), &DataFolder::at(copy.path()));
        fs::rename(&aside, &file).unwrap();
        problems
    };
    assert_only(
        check_without("data/prefabs/props/flag.rgs", None),
        "data/prefabs/props/flag.rgs, which is missing",
        "flag",
    );
    assert_only(
        check_without("data/models/props/flag.glb", None),
        "data/models/props/flag.glb, which is missing",
        "flag",
    );
    assert_only(
        check_without("data/models/props/flag.glb.meta", None),
        "flag.glb.meta is missing",
        "flag",
    );
    assert_only(
        check_without("data/models/props/flag.glb", Some("glTF")),
        "flag.glb, which cannot be read",
        "flag",
    );
}

#[test]
fn foliage_that_cannot_be_drawn_or_that_stands_on_a_travel_point() {
    fn conifers(draft: &mut Draft) -> &mut Foliage {
        draft.node("conifers").cast_mut().unwrap()
    }
    assert_finds("so plants are not drawn", "conifers", |draft| {
        conifers(draft).kinds.push(Default::default())
    });
    assert_finds("inside \"conifers", "travel point", |draft| {
        let point = draft.drop_in("travel_point", [6.0, 0.0, -24.0]);
        point.try_get_script_mut::<TravelPoint>().unwrap().slot.set_value_and_mark_modified(4);
        conifers(draft).plants.add([6.0, -24.0].into());
    });
}

#[test]
fn a_script_added_to_an_instance_leaves_its_others_as_the_prefab_has_them() {
    let mut draft = Draft::new();
    *draft.node("near").try_get_script_mut::<Target>().unwrap().points = 7;
    draft.node("near").add_script(MadeOf::default());
    let file = draft.save();
    assert_eq!(check(file.path(), &data()), []);
    let level = Level::load(file.path(), &engine(&data())).unwrap();
    let target = Target::named(&level.scene.graph, "near").unwrap();
    assert_eq!((*target.points, level.scene.graph[*target.face].name()), (7, "face"));
}

fn with_match(change: impl FnOnce(&mut Node)) -> impl FnOnce(&mut Draft) {
    |draft| change(draft.drop_in("challenges/match", [-1.0, 0.0, -20.0]))
}

#[test]
fn a_challenge_made_from_the_kit_is_clean_and_its_faults_are_found() {
    let mut draft = Draft::new();
    with_match(|_| {})(&mut draft);
    assert_eq!(draft.check(), []);
    let terms = |change: fn(&mut Terms)| {
        with_match(move |node| change(&mut node.try_get_script_mut::<SetMatch>().unwrap().terms))
    };
    assert_finds(
        "gold medal that cannot be reached: it needs 91, and an archer who never misses scores 90",
        "match",
        terms(|terms| terms.gold = 91),
    );
    let shared = with_match(|node| {
        let set_match = node.try_get_script_mut::<SetMatch>().unwrap();
        *set_match.rival_target = *set_match.target;
    });
    assert_finds("are the same", "match", shared);
    assert_finds("do not rise", "match", terms(|terms| terms.bronze = terms.silver));
    assert_finds("no target under it", "gallery", |draft| {
        _ = draft.drop_in("challenges/gallery", [0.0, 0.0, -20.0])
    });
    assert_finds("no firing area", "field-course", |draft| {
        _ = draft.drop_in("challenges/field_course", [0.0; 3])
    });
    assert_finds("more than one challenge", "match", |draft| {
        (0..2).for_each(|_| with_match(|_| {})(draft))
    });
    assert_finds("face is turned away", "own", |draft| {
        with_match(|node| _ = node.set_enabled(false))(draft);
        draft.node("own").set_rotation_y(3.0);
    });
}

fn movement(draft: &mut Draft) -> &mut MovementTuning {
    &mut draft.node("player").try_get_script_mut::<Player>().unwrap().movement
}

#[test]
fn a_number_outside_its_range_is_named_with_its_node_and_stops_play() {
    type Fault = (&'static str, &'static str, fn(&mut Draft));
    let faults: [Fault; 7] = [
        (") is -20. It must be from 1 to 60.", "player", |draft| movement(draft).gravity = -20.0),
        ("Walk Speed (m/s) is NaN", "player", |draft| movement(draft).walk_speed = f32::NAN),
        ("End (bolts) is 4294967295", "field-course", |draft| {
            let course = draft.drop_in("challenges/field_course", [0.0; 3]);
            *course.try_get_script_mut::<ModeScript<FieldCourse>>().unwrap().0.bolts = u32::MAX;
            let course = course.handle();
            let peg = draft.drop_in("challenges/peg", [0.0, 0.0, -20.0]).handle();
            draft.0.graph.link_nodes(peg, course);
        }),
        ("Wind (m/s) is inf", "range", |draft| {
            let area = draft.drop_in("firing_area", [10.0, 0.0, -20.0]);
            area.try_get_script_mut::<RangeTrigger>().unwrap().wind.z = f32::INFINITY;
        }),
        ("Position that is NaN", "near", |draft| {
            draft.node("near").set_position(Vec3::y() * f32::NAN)
        }),
        ("Radius that is -1", "ball", |draft| {
            let ball = ColliderBuilder::new(BaseBuilder::new().with_name("ball"));
            ball.with_shape(ColliderShape::ball(-1.0)).build(&mut draft.0.graph);
        }),
        ("Kinds > ", "conifers", |draft| {
            draft.node("conifers").cast_mut::<Foliage>().unwrap().kinds[0].weight = -3.0
        }),
    ];
    for (words, node, break_it) in faults {
        let mut draft = Draft::new();
        break_it(&mut draft);
        let file = draft.save();
        assert_only(check(file.path(), &data()), words, node);
        let refusal = Level::load(file.path(), &engine(&data())).unwrap().playable(&data());
        assert!(refusal.is_err_and(|error| error.cause.contains(words)), "{words}");
    }
}

#[test]
fn nothing_that_the_editor_creates_or_the_kit_holds_is_out_of_range() {
    let mut draft = Draft::new();
    let assets = data().last_known_assets().into_values();
    for asset in
        assets.filter(|path| path.extension().is_some_and(|kind| kind == "rgs" || kind == "glb"))
    {
        block_on(draft.1.resource_manager.request::<Model>(asset))
            .unwrap()
            .instantiate(&mut draft.0);
    }
    let kinds = draft.1.serialization_context.clone();
    for variant in kinds.node_constructors.map().values().flat_map(|kind| &kind.variants) {
        if let VariantResult::Owned(node) = (variant.constructor)(&mut draft.0.graph) {
            draft.0.graph.add_node(node);
        }
    }
    let found = ranges::of(&draft.0.graph);
    assert_eq!([found.faults, found.lesser].concat(), []);
}

/// A scripter's derived defaults are zeros, which a level may have been played with all along.
#[test]
fn a_scripts_own_default_outside_its_range_is_named_and_does_not_stop_play() {
    let mut draft = Draft::new();
    draft.node("near").add_script(game::scripts::archer::crossbow::Crossbow::default());
    let found = ranges::of(&draft.0.graph);
    assert!(found.faults.is_empty() && found.lesser[0].text.contains("Stroke (m) is 0."));
}

#[test]
fn a_value_that_cannot_be_read_is_given_with_its_line() {
    let text = fs::read_to_string(data().root().join(TEMPLATE)).unwrap();
    for (sound, broken) in [("<f32:1>", "<f32:6o>"), ("<u32:3>", "<u32:-3>"), ("<uuid:", "<uuid:z")]
    {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text.replacen(sound, broken, 1)).unwrap();
        let line = text.lines().position(|line| line.contains(sound)).unwrap() + 1;
        let cause = Level::load(file.path(), &engine(&data())).err().unwrap().cause;
        assert!(cause.starts_with(&format!("line {line}: ")) && cause.contains(broken), "{cause}");
    }
}

#[test]
fn a_practice_target_in_a_challenge_is_reported() {
    assert_finds("scores nothing. Untick Is Practice", "own", |draft| {
        with_match(|_| {})(draft);
        *draft.node("own").try_get_script_mut::<Target>().unwrap().is_practice = true;
    });
}

#[test]
fn sizes_and_gravity_that_would_hang_or_crash_the_engine_are_named() {
    let text = fs::read_to_string(data().root().join("data/levels/quarry.rgs")).unwrap();
    for (sound, broken, words) in [
        (
            "BlockSize[Value<vec2u32:33; 33>",
            "BlockSize[Value<vec2u32:0; 0>",
            "Block Size is 0 by 0",
        ),
        ("BlockSize<vec2u32:33; 33>", "BlockSize<vec2u32:1; 33>", "Block Size is 1 by 33"),
        (
            "Size[Value<vec2u32:131; 131>",
            "Size[Value<vec2u32:4000; 4000>",
            "Height Map Size is 4000",
        ),
        ("Gravity[Value<vec3f32:0; -9.81;", "Gravity[Value<vec3f32:0; NaN;", "Gravity is NaN"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text.replacen(sound, broken, 1)).unwrap();
        let level = Level::load(file.path(), &engine(&data()));
        let cause = level.and_then(|level| level.playable(&data())).err().unwrap().cause;
        assert!(cause.contains(words), "{cause}");
    }
}
