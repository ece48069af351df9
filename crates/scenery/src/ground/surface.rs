//! Makes one material for a tile from the terrain's layers and paint.

use super::Patch;
use fyrox::{
    asset::Resource,
    core::algebra::{Vector2, Vector4},
    material::{Material, MaterialResource, shader::ShaderResource},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureWrapMode,
    },
    scene::terrain::Terrain,
};
use support::paint::Paint;

/// A tile takes the layers that show most in it, so a terrain may have any number. Twelve and
/// their three masks fit the sixteen textures that every renderer has.
pub const MOST_LAYERS_IN_A_TILE: usize = 12;

pub fn material(
    terrain: &Terrain,
    paint: &Paint,
    patch: &Patch,
    cells: Vector2<usize>,
    shader: &ShaderResource,
) -> MaterialResource {
    // A texel more on each side, so that filtering at the edge sees what the neighbour sees.
    let texels = |axis: usize| {
        let [start, end] =
            [patch[axis].start, patch[axis].end].map(|cell| cell * paint.size[axis] / cells[axis]);
        start.saturating_sub(1)..end + 2
    };
    let (columns, rows) = (texels(0), texels(1));
    let each_texel =
        || rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row)));

    let shown = |layer| {
        each_texel().map(|(column, row)| paint.share_of_texel(layer, column, row)).sum::<f32>()
    };
    let mut layers: Vec<_> = (0..terrain.layers().len())
        .map(|layer| (layer, shown(layer)))
        .filter(|(_, shown)| *shown > 0.0)
        .collect();
    layers.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut layers: Vec<_> =
        layers.into_iter().take(MOST_LAYERS_IN_A_TILE).map(|(layer, _)| layer).collect();
    layers.sort();

    let mut material = Material::from_shader(shader.clone());
    for (index, four) in layers.chunks(4).enumerate() {
        let masks = each_texel().flat_map(|(column, row)| {
            [0, 1, 2, 3]
                .map(|slot| four.get(slot).map_or(0, |layer| paint.mask(*layer, column, row)))
        });
        let size =
            TextureKind::Rectangle { width: columns.len() as u32, height: rows.len() as u32 };
        let texture = Texture::from_bytes(size, TexturePixelKind::RGBA8, masks.collect()).map(
            |mut texture| {
                texture.set_anisotropy_level(1.0);
                texture.set_minification_filter(TextureMinificationFilter::Linear);
                texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
                texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
                Resource::new_embedded(texture)
            },
        );
        material.bind(format!("masks{index}"), texture);
    }
    let (size, whole) =
        (Vector2::new(columns.len(), rows.len()).cast::<f32>(), paint.size.cast::<f32>());
    let (scale, offset) = (
        whole.component_div(&size),
        -Vector2::new(columns.start, rows.start).cast::<f32>().component_div(&size),
    );
    material.set_property("maskPlace", Vector4::new(scale.x, scale.y, offset.x, offset.y));

    // The engine repeats a layer's texture so many times in each chunk.
    let chunks =
        Vector2::new(terrain.width_chunks().len(), terrain.length_chunks().len()).cast::<f32>();
    let (mut repeats, mut tints) = (Vec::new(), Vec::new());
    for (slot, layer) in layers.iter().enumerate() {
        let own = terrain.layers()[*layer]
            .material
            .state()
            .data_ref()
            .cloned()
            .unwrap_or_else(Material::standard_terrain);
        let property =
            |name| own.property_group_ref("properties").and_then(|group| group.property_ref(name));
        material.bind(format!("layer{slot}"), own.texture("diffuseTexture"));
        repeats.push(
            property("texCoordScale")
                .and_then(|scale| scale.as_vector2())
                .unwrap_or(Vector2::repeat(1.0))
                .component_mul(&chunks),
        );
        tints.push(
            property("diffuseColor")
                .and_then(|color| color.as_color())
                .unwrap_or_default()
                .as_frgba(),
        );
    }
    material.set_property("layerCount", layers.len() as i32);
    material.set_property("repeats", repeats);
    material.set_property("tints", tints);
    MaterialResource::new_embedded(material)
}
