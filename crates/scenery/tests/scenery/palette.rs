use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use scenery::{
    foliage::palette::painted,
    mesh::{Triangles, Vertex},
};
use support::Vec2;

/// The UVs that a triangle gets from a texture whose rows have these greens.
fn paint(green: impl Fn(u8) -> u8, uvs: [[f32; 2]; 3]) -> Option<Vec<[f32; 2]>> {
    let pixels = (0..16).flat_map(|row| [[2, green(row), 7]; 16]).flatten().collect();
    let size = TextureKind::Rectangle { width: 16, height: 16 };
    let texture = Texture::from_bytes(size, TexturePixelKind::RGB8, pixels).unwrap();
    let vertices = uvs.map(|uv| Vertex { uv: Vec2::from(uv) / 16.0, ..Vertex::default() }).into();
    let mesh = painted(&Triangles { vertices, corners: vec![[0, 1, 2]] }, &texture)?;
    Some(mesh.vertices.iter().map(|vertex| vertex.uv.into()).collect())
}

const DOWN_A_COLUMN: [[f32; 2]; 3] = [[4.5, 0.5], [4.5, 15.5], [4.5, 8.0]];

#[test]
fn a_gradient_moves_to_the_corners() {
    let corners = [0.0, 150.0, 75.0].map(|green| [2.0 * 256.0 + green, 7.0]);
    assert_eq!(paint(|row| row * 10, DOWN_A_COLUMN), Some(corners.into()));
}

#[test]
fn a_stripe_a_picture_and_a_repeat_keep_their_texture() {
    assert_eq!(paint(|row| if row == 5 { 200 } else { 0 }, DOWN_A_COLUMN), None);
    assert_eq!(paint(|_| 0, [[0.5, 0.5], [15.5, 0.5], [0.5, 15.5]]), None);
    assert_eq!(paint(|row| row * 10, [[4.5, 0.5], [4.5, 47.5], [4.5, 0.5]]), None);
}
