//! Puts back lost `.meta` files before the editor looks at the assets.
//!
//! The editor would give each such asset a new identity, and every scene that uses it would lose it.

use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::{append_extension, log::Log},
};
use game::storage::DataFolder;

pub fn restore(data: &DataFolder) -> anyhow::Result<()> {
    for (resource_id, asset) in data.last_known_assets() {
        let asset = data.root().join(asset);
        let meta = append_extension(&asset, ResourceMetadata::EXTENSION);
        if asset.exists() && !meta.exists() {
            let saved = ResourceMetadata { resource_id }.save_sync(&meta, &FsResourceIo);
            saved.map_err(|error| anyhow::anyhow!("{}: {error}", meta.display()))?;
            Log::warn(format!("{} was missing, and has been restored.", meta.display()));
        }
    }
    Ok(())
}
