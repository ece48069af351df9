//! Describes one sky and its light. The sky keeper shows it.

use super::prelude::*;
use crate::rules::view::View;
use fyrox::{
    core::color::Color,
    resource::texture::{Texture, TextureKind, TextureResource},
    scene::skybox::SkyBox,
};

/// A sky with light to match. It comes on when the player gets near, and T steps through all of
/// them. The node's name is the sky's name.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b30514a8-f6b7-48a4-a3ed-1537c406e80b")]
#[visit(optional)]
pub struct Sky {
    /// The sky comes on when the player is this near the node. At 0, only T shows it.
    #[reflect(display_name = "Reach (m)", min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub reach: InheritableVariable<f32>,
    /// The six pictures of the sky. They also light whatever the sun does not.
    pub pictures: InheritableVariable<SkyBox>,
    /// The strength of the light from those pictures.
    #[reflect(display_name = "Sky Light (x)", min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub sky_light: InheritableVariable<f32>,
    /// The colour of the sun or moon.
    pub sun_color: InheritableVariable<Color>,
    /// The strength of the sun or moon.
    #[reflect(display_name = "Sun Light (x)", min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub sun_light: InheritableVariable<f32>,
    /// Where the sun stands: 0 is towards +Z, and 90 towards +X.
    #[reflect(display_name = "Sun Yaw (deg)", min_value = 0.0, max_value = 360.0, step = 1.0)]
    pub sun_yaw: InheritableVariable<f32>,
    /// The sun's height above the horizon.
    #[reflect(display_name = "Sun Height (deg)", min_value = 1.0, max_value = 89.0, step = 1.0)]
    pub sun_height: InheritableVariable<f32>,
}

impl Default for Sky {
    fn default() -> Self {
        Self {
            reach: 20.0.into(),
            pictures: Default::default(),
            sky_light: 1.0.into(),
            sun_color: Color::WHITE.into(),
            sun_light: 1.0.into(),
            sun_yaw: 225.0.into(),
            sun_height: 25.0.into(),
        }
    }
}

impl Sky {
    /// A small copy of the pictures, from their mip levels. The renderer blurs the sky to light the
    /// scene with it, and at full size that takes sixty draws and a stutter.
    pub fn light_map(&self) -> Option<TextureResource> {
        const SIZE: u32 = 16;
        let (mut texels, mut pixel_kind) = (Vec::new(), None);
        for picture in self.pictures.textures() {
            let picture = picture?;
            let picture = picture.state();
            let picture = picture.data_ref()?;
            let level = (0..picture.mip_count()).find(|level| {
                picture.kind().rectangle_size().is_some_and(|size| size.x >> level == SIZE)
            })?;
            texels.extend(picture.mip_level_data(level as usize));
            pixel_kind = Some(picture.pixel_kind());
        }
        Texture::from_bytes(TextureKind::Cube { size: SIZE }, pixel_kind?, texels)
            .map(TextureResource::new_embedded)
    }

    pub fn towards_sun(&self) -> Vec3 {
        View { yaw: *self.sun_yaw, pitch: *self.sun_height }.direction()
    }
}

impl ScriptTrait for Sky {}
