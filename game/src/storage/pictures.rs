//! The pictures on the menus' cards. They lie beside their level, in `LEVEL.pictures`.

use super::{files, read_limited, record_store::file_stem};
use fyrox::{
    asset::Resource,
    resource::texture::{CompressionOptions, Texture, TextureImportOptions, TextureResource},
};
use image::{ImageFormat, ImageReader};
use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

/// What `quarrel pictures` writes.
pub const SIZE: [u32; 2] = [640, 360];
const FOLDER_EXTENSION: &str = "pictures";
/// A designer may put in a picture of their own, up to these.
const MOST_MEGABYTES: u64 = 4;
const LONGEST_SIDE: u32 = 2048;

pub fn of_level(level: &Path) -> PathBuf {
    level.with_extension(FOLDER_EXTENSION).join("level.jpg")
}

pub fn of_challenge(level: &Path, name: &str) -> PathBuf {
    of_level(level).with_file_name(format!("challenge-{}.jpg", file_stem(name)))
}

pub fn exists(file: &Path) -> bool {
    files::is_file(file)
}

pub fn is_one(file: &Path) -> bool {
    file.parent().and_then(Path::extension).is_some_and(|kind| kind == FOLDER_EXTENSION)
}

/// A card whose picture is missing or unreadable shows its plain backing.
pub fn read(file: &Path) -> Option<TextureResource> {
    let bytes = read_limited(file, MOST_MEGABYTES).ok()?;
    let (width, height) =
        ImageReader::with_format(Cursor::new(&bytes), ImageFormat::Jpeg).into_dimensions().ok()?;
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::NoCompression)
        .with_anisotropy(1.0);
    let texture =
        (width.max(height) <= LONGEST_SIDE).then(|| Texture::load_from_memory(&bytes, options));
    Some(Resource::new_embedded(texture?.ok()?))
}
