//! Describes one sky and its light. The sky keeper shows it.

use crate::scripts::prelude::*;
use fyrox::scene::{Scene, skybox::SkyBox};
use scenery::light::Daylight;

/// A sky with light and fog to match. It comes on when the player gets near, and T steps through
/// all of them. The node's name is the sky's name.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b30514a8-f6b7-48a4-a3ed-1537c406e80b")]
#[visit(optional)]
pub struct Sky {
    /// The sky comes on when the player is this near the node. At 0, only T shows it.
    #[reflect(display_name = "Reach (m)", min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub reach: InheritableVariable<f32>,
    /// The six pictures of the sky.
    pub pictures: InheritableVariable<SkyBox>,
    /// Its sun, ambient light and fog.
    pub light: InheritableVariable<Daylight>,
}

impl Default for Sky {
    fn default() -> Self {
        Self { reach: 20.0.into(), pictures: Default::default(), light: Default::default() }
    }
}

/// Differs between skies, and changes when one of a sky's pictures is reloaded.
pub type PictureStamp = [Option<usize>; 6];

impl Sky {
    pub fn nearest_in_reach(graph: &Graph, point: Vec3) -> Option<Handle<Node>> {
        let distance = |node: Handle<Node>| (graph[node].global_position() - point).xz().norm();
        find::all::<Self>(graph)
            .filter(|(node, sky)| distance(*node) < *sky.reach)
            .map(|(node, _)| node)
            .min_by(|a, b| distance(*a).total_cmp(&distance(*b)))
    }

    pub fn picture_stamp(&self) -> PictureStamp {
        self.pictures
            .textures()
            .map(|picture| Some(picture?.state().data_ref()?.data().as_ptr().addr()))
    }

    /// Gives the scene the pictures of the sky at `node`.
    pub fn hang(node: Handle<Node>, scene: &mut Scene) -> GameResult {
        let mut pictures = (*scene.graph.try_get_script_of::<Self>(node)?.pictures).clone();
        pictures.create_cubemap().map_err(GameError::user)?;
        // Software renderers are slow with any more, and draw a line where two pictures meet.
        pictures.cubemap_ref().inspect(|cube| cube.data_ref().set_anisotropy_level(1.0));
        scene.set_skybox(Some(pictures));
        Ok(())
    }
}

impl ScriptTrait for Sky {}
