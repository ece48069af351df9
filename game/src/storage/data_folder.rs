//! Where the game's `data/` is, and which levels there are.

use super::{
    FileError, files,
    level_list::levels_in,
    own_assets::{self, OwnAssets},
};
use crate::text::Phrase;
use fyrox::{
    asset::registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
    core::{futures::executor::block_on, uuid::Uuid, visitor::prelude::*},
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

const PLAYER: &str = "data/prefabs/player.rgs";

impl DataFolder {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), ..Self::default() }
    }

    /// Looks in the working folder, beside the program, then inside it, or with no data built in,
    /// in the checkout that built it.
    pub fn find() -> Result<Self, FileError> {
        let beside_program =
            env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().map(Path::to_owned);
        [env::current_dir().ok(), beside_program, files::built_in_root().or(checkout)]
            .into_iter()
            .flatten()
            // Any folder may have a `data`; only ours has the player's prefab in it.
            .find(|root| files::is_file(&root.join(PLAYER)))
            .map(Self::at)
            .ok_or_else(|| {
                FileError::new(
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
    pub fn file(&self, asset: &Path) -> PathBuf {
        self.own.file(asset).unwrap_or_else(|| self.root.join(asset))
    }

    /// Those in `data/levels`, then the player's own, and an error for each that is left out.
    pub fn levels_and_troubles(&self) -> (Vec<PathBuf>, Vec<FileError>) {
        let (mut levels, mut troubles) = (Vec::<PathBuf>::new(), Vec::new());
        let player = own_assets::identity_of(&self.root.join(PLAYER));
        for folder in [&self.root.join("data/levels")].into_iter().chain(&self.levels_folder) {
            let (found, unlisted) = levels_in(folder, player);
            troubles.extend(unlisted);
            for level in found {
                // The list and `--level` know a level by its name.
                if levels.iter().any(|known| known.file_stem() == level.file_stem()) {
                    troubles.push(FileError::told(&level, Phrase::new("fault.twin_level")));
                } else {
                    levels.push(level);
                }
            }
        }
        (levels, troubles)
    }

    pub fn levels(&self) -> Vec<PathBuf> {
        self.levels_and_troubles().0
    }

    /// A bare word is the name of one of the levels, dots and all. Anything else is a file, taken from `base`.
    pub fn level(&self, name_or_file: &Path, base: &Path) -> Result<PathBuf, FileError> {
        let (file, has_extension) = (base.join(name_or_file), name_or_file.extension().is_some());
        if name_or_file.components().count() > 1 || has_extension && files::is_file(&file) {
            return Ok(file);
        }
        let levels = self.levels();
        // Letter case counts only where it must: people type a name as they would say it.
        let typed = name_or_file.as_os_str();
        let spellings = levels.iter().flat_map(|level| {
            [level.file_stem(), level.file_name()]
                .into_iter()
                .flatten()
                .map(move |name| (name, level))
        });
        let alike = spellings.filter(|(name, _)| name.eq_ignore_ascii_case(typed));
        let is_file_name =
            name_or_file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("rgs"));
        match alike.min_by_key(|(name, _)| *name != typed) {
            Some((_, level)) => Ok(level.clone()),
            None if is_file_name || files::exists(&file) && has_extension => Ok(file),
            None => {
                let names: Vec<_> =
                    levels.iter().filter_map(|level| level.file_stem()?.to_str()).collect();
                let cause = Phrase::of("fault.no_such_level", Phrase::plain(names.join(", ")));
                Err(FileError::told(name_or_file, cause))
            }
        }
    }

    /// One spelling for each level file, and whether it is one of the game's own. Those go from the
    /// game's folder, which moves with the program.
    pub fn place_of(&self, level: &Path) -> (String, bool) {
        let [level, root] =
            [level, &self.root].map(|path| path.canonicalize().unwrap_or(path.to_owned()));
        match level.strip_prefix(root).ok().filter(|within| within.starts_with("data/levels")) {
            Some(within) => (within.to_string_lossy().replace('\\', "/"), true),
            None => (level.to_string_lossy().into(), false),
        }
    }

    /// For a place that [`Self::place_of`] gave.
    pub fn has_level_at(&self, place: &str) -> bool {
        files::is_file(&self.root.join(place))
    }

    /// The identity in the `.meta` file beside an asset.
    pub fn asset_id(asset: &Path) -> Option<Uuid> {
        own_assets::identity_of(asset)
    }

    /// Each asset's identity and path as the editor last saw them. Scenes hold only the identity,
    /// so this is what can name an asset that has gone.
    pub fn last_known_assets(&self) -> RegistryContainer {
        block_on(RegistryContainer::load_from_file(ResourceRegistry::DEFAULT_PATH.as_ref(), self))
            .unwrap_or_default()
    }
}
