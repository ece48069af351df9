//! Moves colours from a palette texture to the vertices, for a mesh that takes only flat colours and
//! gradients from it. It then needs no texture, which is a third of the cost of its pixels in software.

use crate::{
    mesh::{Triangles, Vertex},
    shader_variant,
};
use fyrox::{
    material::shader::{ShaderDefinition, ShaderResource},
    resource::texture::{Texture, TexturePixelKind},
};
use image::{ImageBuffer, Rgb, imageops::sample_bilinear};
use std::sync::Mutex;
use support::{Vec2, Vec3};

/// The most that any colour may change, out of 255.
const TOLERANCE: f32 = 12.0;
const PAINTED: &str = "PAINTED";

/// The variant for painted meshes, or `None` for a designer's own shader that has none.
pub fn shader(plain: &ShaderResource) -> Option<ShaderResource> {
    // Layers share it, since a driver may hold megabytes for each.
    static LAST: Mutex<Option<(ShaderDefinition, ShaderResource)>> = Mutex::new(None);
    let (state, mut last) = (plain.state(), LAST.lock().ok()?);
    let plain = state.data_ref()?;
    plain.definition.passes.iter().find(|pass| pass.vertex_shader.0.contains(PAINTED))?;
    last.take_if(|(source, _)| *source != plain.definition);
    let make = || (plain.definition.clone(), shader_variant::of(plain, PAINTED, 1));
    Some(last.get_or_insert_with(make).1.clone())
}

/// Each vertex's UV becomes 256 times its red plus its green, and its blue.
pub fn painted(mesh: &Triangles, texture: &Texture) -> Option<Triangles> {
    let size = texture.kind().rectangle_size()?;
    let pixels = (texture.pixel_kind() == TexturePixelKind::RGB8).then(|| texture.data())?;
    let image = ImageBuffer::<Rgb<u8>, _>::from_raw(size.x, size.y, pixels)?;
    let color =
        |uv: Vec2| sample_bilinear(&image, uv.x, uv.y).map(|it| Vec3::from(it.0.map(f32::from)));
    let is_gradient = |from: Vec2, to: Vec2| {
        let (start, end) = (color(from)?, color(to)?);
        let texels = (to - from).component_mul(&size.cast()).amax().ceil() as u32;
        (1..texels).map(|texel| texel as f32 / texels as f32).try_for_each(|share| {
            let change = color(from.lerp(&to, share))? - start.lerp(&end, share);
            (change.amax() <= TOLERANCE).then_some(())
        })
    };
    for corners in &mesh.corners {
        let [a, b, c] = corners.map(|corner| mesh.vertices[corner as usize].uv);
        // With no area in the texture, its sides pass over all that it shows.
        let texels = (b - a).perp(&(c - a)).abs() * size.cast::<f32>().product();
        (texels < 0.1).then_some(())?;
        [(a, b), (b, c), (c, a)].into_iter().try_for_each(|(from, to)| is_gradient(from, to))?;
    }
    let paint = |vertex: &Vertex| {
        let color = color(vertex.uv)?;
        Some(Vertex { uv: Vec2::new(color.x * 256.0 + color.y, color.z), ..*vertex })
    };
    let vertices = mesh.vertices.iter().map(paint).collect::<Option<_>>()?;
    Some(Triangles { vertices, corners: mesh.corners.clone() })
}
