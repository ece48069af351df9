//! Where the game's `data/` is, and which levels there are.

use super::{Unusable, files, own_assets::OwnAssets};
use fyrox::{
    asset::registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
    core::{futures::executor::block_on, visitor::prelude::*},
};
use std::{
    env,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct DataFolder {
    /// The folder that holds `data/`.
    root: PathBuf,
    /// The player's own.
    levels_folder: Option<PathBuf>,
    pub(super) own: OwnAssets,
}

/// Each `.rgs` file in the folder, and the level of each folder in it, in order of name.
fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let scenes = |folder: &Path| -> Vec<_> {
        let is_scene =
            |file: &PathBuf| file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("rgs"));
        // An archive from a Mac has a hidden twin of each file.
        let is_hidden = |file: &PathBuf| {
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        files::list(folder).into_iter().filter(|file| is_scene(file) && !is_hidden(file)).collect()
    };
    let mut levels = scenes(folder);
    for inner in files::list(folder) {
        // The others are its prefabs.
        let within = scenes(&inner);
        let is_alone = within.len() == 1;
        levels.extend(
            within.into_iter().find(|scene| is_alone || scene.file_stem() == inner.file_name()),
        );
    }
    levels.sort();
    levels
}

impl DataFolder {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), ..Self::default() }
    }

    /// Looks in the working folder, beside the program, then inside it, or with no data built in,
    /// in the checkout that built it.
    pub fn find() -> Result<Self, Unusable> {
        let beside_program =
            env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().map(Path::to_owned);
        [env::current_dir().ok(), beside_program, files::built_in_root().or(checkout)]
            .into_iter()
            .flatten()
            // Any folder may have a `data`; only ours has the player's prefab in it.
            .find(|root| files::is_file(&root.join("data/prefabs/player.rgs")))
            .map(Self::at)
            .ok_or_else(|| {
                Unusable::new(
                    "data".as_ref(),
                    "the game's data folder is not in the working folder or beside the program",
                )
            })
    }

    /// Adds the levels in a player's folder, and all the assets in it.
    pub fn with_levels_in(mut self, folder: PathBuf) -> Self {
        self.own.add(&folder, &self.last_known_assets());
        Self { levels_folder: Some(folder), ..self }
    }

    /// Adds the assets that came with a level: those of the project that it is in, or else those
    /// in its folder.
    pub fn with_assets_of(&self, level: &Path) -> Self {
        let level = std::path::absolute(level).unwrap_or(level.to_owned());
        let project =
            level.ancestors().find(|folder| files::is_file(&folder.join("resources.registry")));
        let mut data = self.clone();
        if let Some(folder) =
            project.or(level.parent()).filter(|folder| *folder != self.root.join("data"))
        {
            data.own.add(folder, &self.last_known_assets());
        }
        data
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file of an asset, from its path as the engine knows it.
    pub(super) fn file(&self, asset: &Path) -> PathBuf {
        self.own.file(asset).unwrap_or_else(|| self.root.join(asset))
    }

    /// Those in `data/levels`, then the player's own, and an error for each that is left out.
    pub fn levels_and_twins(&self) -> (Vec<PathBuf>, Vec<Unusable>) {
        let (mut levels, mut twins) = (Vec::<PathBuf>::new(), Vec::new());
        for level in [&self.root.join("data/levels")]
            .into_iter()
            .chain(&self.levels_folder)
            .flat_map(|folder| levels_in(folder))
        {
            // Records and replays know a level by its name.
            if levels.iter().any(|known| known.file_stem() == level.file_stem()) {
                twins.push(Unusable::new(
                    &level,
                    "another level has this name. Rename it to see it in the list.",
                ));
            } else {
                levels.push(level);
            }
        }
        (levels, twins)
    }

    pub fn levels(&self) -> Vec<PathBuf> {
        self.levels_and_twins().0
    }

    /// A bare word is the name of one of the levels. Anything else is a file, taken from `base`.
    pub fn level(&self, name_or_file: &Path, base: &Path) -> Result<PathBuf, Unusable> {
        if name_or_file.extension().is_some() || name_or_file.components().count() > 1 {
            return Ok(base.join(name_or_file));
        }
        let levels = self.levels();
        let named = levels.iter().find(|level| level.file_stem() == Some(name_or_file.as_os_str()));
        named.cloned().ok_or_else(|| {
            let names: Vec<_> =
                levels.iter().filter_map(|level| level.file_stem()?.to_str()).collect();
            Unusable::new(
                name_or_file,
                format!("no level has this name; the levels are {}", names.join(", ")),
            )
        })
    }

    /// Each asset's identity and path as the editor last saw them. Scenes hold only the identity,
    /// so this is what can name an asset that has gone.
    pub fn last_known_assets(&self) -> RegistryContainer {
        block_on(RegistryContainer::load_from_file(ResourceRegistry::DEFAULT_PATH.as_ref(), self))
            .unwrap_or_default()
    }
}
