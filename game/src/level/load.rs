//! Loads a level file as a scene, or says why it cannot.

use crate::{
    storage::{self, DataFolder, FileError},
    text::Phrase,
    tools::check::{self, Problem},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer,
        futures::{executor::block_on, future::join_all},
    },
    engine::{Engine, SerializationContext},
    scene::Scene,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use support::{
    prefab,
    scene_file::{self, Fault, SavedLevel, SavedNode},
};

pub struct Level {
    pub scene: Scene,
    path: PathBuf,
    saved: Vec<SavedNode>,
}

impl Level {
    /// Waits for the level and every asset that it uses.
    pub fn load(path: &Path, engine: &Engine) -> Result<Self, FileError> {
        Self::load_with(
            path,
            &engine.serialization_context,
            &engine.dyn_type_constructors,
            &engine.resource_manager,
        )
    }

    /// The same for a plugin, which is lent only parts of the engine.
    pub fn load_with(
        path: &Path,
        kinds: &Arc<SerializationContext>,
        types: &Arc<DynTypeConstructorContainer>,
        resources: &ResourceManager,
    ) -> Result<Self, FileError> {
        let SavedLevel { mut contents, nodes } = storage::read_level(path)?;
        contents.blackboard.register(kinds.clone());
        contents.blackboard.register(types.clone());
        contents.blackboard.register(Arc::new(resources.clone()));
        let mut scene = scene_file::read_scene(contents)
            .map_err(|error| FileError::told(path, Fault::from(error)))?;
        // The level check names any that fail.
        block_on(join_all(scene.collect_used_resources()));
        let sky = scene.skybox_ref().into_iter().flat_map(|sky| sky.textures());
        block_on(join_all(sky.flatten()));
        let saved_count = scene.graph.node_count();
        scene.resolve();
        // The engine maps the handles in a node that a prefab has gained twice, which can misdirect them.
        if scene.graph.node_count() != saved_count {
            scene.resolve();
        }
        prefab::restore(&mut scene.graph);
        Ok(Self { scene, path: path.to_owned(), saved: nodes })
    }

    /// Everything that the level check finds.
    pub fn problems(&self, data: &DataFolder) -> Vec<Problem> {
        let mut problems = check::lost_scripts(&self.scene.graph, &self.saved);
        problems.extend(check::problems(&self.scene, data));
        problems
    }

    /// The scene, unless it has a problem that would spoil play altogether.
    pub fn playable(self, data: &DataFolder) -> Result<Scene, FileError> {
        let mut faults = check::lost_scripts(&self.scene.graph, &self.saved);
        faults.extend(check::faults(&self.scene, data));
        let cause = match faults.as_slice() {
            [] => return Ok(self.scene),
            [only] => only.to_string(),
            [first, rest @ ..] => format!("{first} (`quarrel check` lists {} more.)", rest.len()),
        };
        Err(FileError::told(&self.path, Phrase::english(cause, Phrase::new("fault.unplayable"))))
    }
}
