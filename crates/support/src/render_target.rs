//! A texture for a camera to draw in.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode},
};

/// The UV rectangle for a flipped `Image`, which reads downwards from its corner.
pub fn flipped() -> Rect<f32> {
    Rect::new(0.0, 1.0, 1.0, 1.0)
}

/// The engine's own repeats, so that each edge would show a line of the opposite one.
pub fn new(size: Vector2<u32>) -> TextureResource {
    let target = TextureResource::new_render_target(size.x, size.y);
    target.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    target.data_ref().set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    target.data_ref().set_anisotropy_level(1.0);
    target
}
