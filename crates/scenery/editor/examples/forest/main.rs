//! A bare Fyrox game with a forest, and an editor that paints it. The README says how to run it.

use fyrox::{
    core::{futures::executor::block_on, reflect::prelude::*, visitor::prelude::*},
    engine::executor::Executor,
    event_loop::EventLoop,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    resource::model::Model,
};
use fyroxed_base::{Editor, StartupData};
use scenery::foliage::{self, Plant};
use std::{env, error::Error, sync::Arc};

const SCENE: &str = "data/forest.rgs";

#[derive(Clone, Debug, Visit, Reflect)]
struct Forest;

impl Plugin for Forest {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        scenery::register::<Plant>(&ctx);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scenery::register_property_editors(&editors);
    }

    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        let level = block_on(ctx.resource_manager.request::<Model>(SCENE))?;
        let (mut scene, _) = level.data_ref().get_scene().clone_one_to_one();
        foliage::solidify::<Plant>(&mut scene.graph);
        foliage::set_wind(&mut scene.graph, [3.0, 0.0, 1.0].into());
        scenery::take_over(&mut scene.graph, &[]);
        ctx.scenes.add(scene);
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/forest"))?;
    if env::args().any(|word| word == "edit") {
        let (working_directory, scenes) = (env::current_dir()?, vec![SCENE.into()]);
        let start = StartupData { working_directory, scenes, named_objects: false };
        let mut editor = Editor::new(Some(start));
        editor.add_game_plugin(Forest);
        editor.add_editor_plugin(scenery_editor::FoliageTool::default());
        editor.run(EventLoop::new()?);
    } else {
        let mut game = Executor::new(Some(EventLoop::new()?));
        game.add_plugin(Forest);
        game.run();
    }
    Ok(())
}
