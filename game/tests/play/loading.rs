//! Our reading of a level, by pages, against the engine's own.

use crate::run::data;
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
    scene::{Scene, SceneLoader, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use game::{Game, level::load::Level, support::prefab};
use std::fs;

fn engine() -> Engine {
    let mut engine = crate::run::engine(&data());
    engine.add_plugin(Game::default());
    engine
}

fn saved(scene: &mut Scene) -> Visitor {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor
}

/// The text that each saves holds every node, gap and generation, and the order that gaps fill in.
fn assert_read_alike(text: &[u8], engine: &Engine) {
    let mut contents = Visitor::load_from_memory(text).unwrap();
    let binary = contents.save_binary_to_vec().unwrap();
    let loader = SceneLoader::load(
        "Scene",
        engine.serialization_context.clone(),
        engine.dyn_type_constructors.clone(),
        engine.resource_manager.clone(),
        &mut contents,
        None,
    );
    let mut expected = block_on(loader.unwrap().finish());
    prefab::restore(&mut expected.graph);
    let expected = saved(&mut expected).save_ascii_to_string();
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [text, &binary] {
        fs::write(&file, bytes).unwrap();
        let ours =
            saved(&mut Level::load(file.path(), engine).unwrap().scene).save_ascii_to_string();
        assert_eq!(ours.lines().zip(expected.lines()).find(|(ours, its)| ours != its), None);
        assert_eq!(ours.len(), expected.len());
    }
}

#[test]
fn each_shipped_level_reads_as_the_engine_reads_it() {
    let engine = engine();
    for level in data().levels() {
        assert_read_alike(&fs::read(level).unwrap(), &engine);
    }
}

#[test]
fn a_level_with_gaps_from_deleted_nodes_reads_as_the_engine_reads_it() {
    let (engine, mut random) = (engine(), StdRng::seed_from_u64(9));
    for edits in [0, 1, 200, 256, 700, 2500] {
        let mut scene = Scene::new();
        let mut nodes: Vec<Handle<Node>> = Vec::new();
        for edit in 0..edits {
            let named = BaseBuilder::new().with_name(format!("Item{edit} {{\"Records[]"));
            nodes.push(PivotBuilder::new(named).build(&mut scene.graph).to_base());
            if random.gen_bool(0.01) || edit + 1 == edits {
                nodes.shuffle(&mut random);
                let kept = nodes.len().saturating_sub(random.gen_range(1..30));
                nodes.drain(kept..).for_each(|node| scene.graph.remove_node(node));
            }
        }
        assert_read_alike(saved(&mut scene).save_ascii_to_string().as_bytes(), &engine);
    }
}
