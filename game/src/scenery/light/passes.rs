//! Whether the ambient light needs a pass over the whole picture to itself.

use fyrox::{
    graph::SceneGraphNode,
    scene::{
        SceneContainer,
        graph::Graph,
        light::{BaseLight, directional::DirectionalLight},
    },
};

/// The picture is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Passes {
    /// The sun's pass adds the ambient light, and replaces what is under it.
    #[default]
    Joined,
    Apart,
}

impl Passes {
    /// The renderer has one set of shaders for all the scenes that it draws.
    pub fn for_all(scenes: &SceneContainer) -> Self {
        let mut drawn = scenes.iter().filter(|scene| *scene.enabled);
        if drawn.all(|scene| starts_with_its_only_sun(&scene.graph)) {
            Self::Joined
        } else {
            Self::Apart
        }
    }
}

/// The renderer draws lights in the order of their nodes.
fn starts_with_its_only_sun(graph: &Graph) -> bool {
    let mut are_suns = graph
        .linear_iter()
        .filter(|node| node.global_visibility() && node.is_globally_enabled())
        .filter(|node| node.component_ref::<BaseLight>().is_some())
        .map(|light| light.cast::<DirectionalLight>().is_some());
    are_suns.next() == Some(true) && !are_suns.any(|is_sun| is_sun)
}
