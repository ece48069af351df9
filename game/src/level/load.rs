//! A level file in; a scene out, or the reason why there is none.

use super::{
    check::{self, Problem},
    inherit,
    saved::{self, SavedLevel, SavedNode},
};
use crate::{
    storage::{DataFolder, Unusable},
    ui::phrase::Phrase,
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

pub struct Level {
    pub scene: Scene,
    path: PathBuf,
    saved: Vec<SavedNode>,
}

impl Level {
    /// Waits for the level and every asset that it uses.
    pub fn load(path: &Path, engine: &Engine) -> Result<Self, Unusable> {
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
    ) -> Result<Self, Unusable> {
        let SavedLevel { mut contents, nodes } = SavedLevel::read(path)?;
        contents.blackboard.register(kinds.clone());
        contents.blackboard.register(types.clone());
        contents.blackboard.register(Arc::new(resources.clone()));
        let mut scene = saved::read_scene(contents)
            .map_err(|error| Unusable::told(path, saved::explain(error)))?;
        // The level check names any that fail.
        block_on(join_all(scene.collect_used_resources()));
        let sky = scene.skybox_ref().into_iter().flat_map(|sky| sky.textures());
        block_on(join_all(sky.flatten()));
        scene.resolve();
        inherit::restore(&mut scene.graph);
        Ok(Self { scene, path: path.to_owned(), saved: nodes })
    }

    /// Everything that the level check finds.
    pub fn problems(&self, data: &DataFolder) -> Vec<Problem> {
        let mut problems = check::lost_scripts(&self.scene.graph, &self.saved);
        problems.extend(check::problems(&self.scene, data));
        problems
    }

    /// The scene, unless it has a problem that would spoil play altogether.
    pub fn playable(self, data: &DataFolder) -> Result<Scene, Unusable> {
        let mut faults = check::lost_scripts(&self.scene.graph, &self.saved);
        faults.extend(check::faults(&self.scene, data));
        let cause = match faults.as_slice() {
            [] => return Ok(self.scene),
            [only] => only.to_string(),
            [first, rest @ ..] => format!("{first} (`quarrel check` lists {} more.)", rest.len()),
        };
        Err(Unusable::told(&self.path, Phrase::english(cause, Phrase::new("fault.unplayable"))))
    }
}
