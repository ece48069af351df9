//! Whether the ambient light needs a pass over the whole picture to itself.

use fyrox::{
    core::color::Color,
    graph::SceneGraphNode,
    graphics::{BlendFactor, BlendFunc, BlendParameters},
    renderer::Renderer,
    scene::{
        Scene, SceneContainer,
        light::{BaseLight, directional::DirectionalLight},
    },
};

/// The picture is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Passes {
    /// The sun's pass adds the ambient light too, so it needs one sun, and black to add to.
    #[default]
    Joined,
    /// For any number of suns.
    Apart,
}

impl Passes {
    /// The renderer has one set of shaders for all the scenes that it draws.
    pub fn for_all(scenes: &SceneContainer) -> Self {
        let can_join = |scene: &Scene| {
            scene.rendering_options.clear_color.is_none_or(|color| color == Color::BLACK)
                && which_are_suns(scene).filter(|is_sun| *is_sun).count() == 1
        };
        if drawn(scenes).all(can_join) { Self::Joined } else { Self::Apart }
    }

    /// Blending is slow in software, and a joined pass needs it only over a lamp's light.
    pub fn blend_as_needed(self, scenes: &SceneContainer, renderer: &mut Renderer) {
        let is_first = self == Self::Joined
            && drawn(scenes).all(|scene| which_are_suns(scene).next() == Some(true));
        let (one, zero) = (BlendFactor::One, BlendFactor::Zero);
        let func = BlendFunc::new_separate(one, one, zero, one);
        let blend = (!is_first).then(|| BlendParameters { func, ..Default::default() });
        let sun = &mut renderer.renderer_resources.shaders.directional_light;
        sun.render_passes.values_mut().for_each(|pass| pass.draw_params.blend = blend.clone());
    }
}

fn drawn(scenes: &SceneContainer) -> impl Iterator<Item = &Scene> {
    scenes.iter().filter(|scene| *scene.enabled)
}

/// For each light that is on, in the order in which the renderer draws them.
fn which_are_suns(scene: &Scene) -> impl Iterator<Item = bool> {
    (scene.graph.linear_iter())
        .filter(|node| node.global_visibility() && node.is_globally_enabled())
        .filter(|node| node.component_ref::<BaseLight>().is_some())
        .map(|light| light.cast::<DirectionalLight>().is_some())
}
