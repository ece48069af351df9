//! A small scene, and the render target that it is filmed into.

use super::{
    effect_scene::EffectScene,
    image::Picture,
    size::{Pixels, SizeClass},
};
use fyrox::{
    graphics::framebuffer::GpuFrameBuffer, material::MaterialResource,
    resource::texture::TextureResource,
};
use support::render_target;

pub struct Producer {
    pub class: SizeClass,
    pub set: EffectScene,
    /// The corner of the target that is in use.
    pub view: Pixels,
    pub target: TextureResource,
    /// Made when it is first filmed, and so never without a window.
    pub frame_buffer: Option<GpuFrameBuffer>,
}

impl Producer {
    pub fn new(class: SizeClass) -> Self {
        let target = render_target::new(class.0);
        Self { class, set: EffectScene::new(), view: class.0, target, frame_buffer: None }
    }

    pub fn picture(&self, material: MaterialResource) -> Picture {
        Picture { texture: self.target.clone(), class: self.class, view: self.view, material }
    }
}
