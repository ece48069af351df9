//! A level file in; a scene out, or the reason why there is none.

use super::{
    check::{self, Problem},
    saved::{self, SavedLevel, SavedNode},
};
use crate::storage::{DataFolder, Unusable};
use fyrox::{
    core::futures::executor::block_on,
    engine::Engine,
    scene::{Scene, SceneLoader},
};
use std::path::{Path, PathBuf};

pub struct Level {
    pub scene: Scene,
    path: PathBuf,
    saved: Vec<SavedNode>,
}

impl Level {
    /// Waits for the level and every asset that it uses.
    pub fn load(path: &Path, engine: &Engine) -> Result<Self, Unusable> {
        let SavedLevel { mut contents, nodes } = SavedLevel::read(path)?;
        let loader = SceneLoader::load(
            "Scene",
            engine.serialization_context.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
            &mut contents,
            None,
        )
        .map_err(|error| Unusable::new(path, saved::explain(error)))?;
        Ok(Self { scene: block_on(loader.finish()), path: path.to_owned(), saved: nodes })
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
        match faults.as_slice() {
            [] => Ok(self.scene),
            [only] => Err(Unusable::new(&self.path, only)),
            [first, rest @ ..] => {
                let cause = format!("{first} (`quarrel check` lists {} more.)", rest.len());
                Err(Unusable::new(&self.path, cause))
            }
        }
    }
}
