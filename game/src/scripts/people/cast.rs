//! Gives a figure to each archer who can be seen.

use super::figure::Figure;
use crate::{
    bus::Controller,
    round::{Round, Show},
    scripts::{prelude::*, world::scenery::faces},
};
use fyrox::{
    core::color::Color,
    material::{MaterialResource, MaterialResourceExtension},
    resource::model::{ModelResource, ModelResourceExtension},
    scene::mesh::{Mesh, RenderPath},
};
use rules::{acting::Act, view::View};
use scenery::props::Props;

/// Makes a figure for each rival, friend and ghost, and for the player in a round or a replay.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c9d14-7b62-4a8f-a3d5-2c81f6e94b07")]
#[visit(optional)]
pub struct Cast {
    /// A prefab with a Figure script on its root.
    pub figure: InheritableVariable<Option<ModelResource>>,
    /// What a ghost and its bolts are drawn with.
    pub see_through: InheritableVariable<MaterialResource>,
}

impl Cast {
    pub fn make_see_through(material: &MaterialResource, node: Handle<Node>, graph: &mut Graph) {
        for part in tree::family(graph, node) {
            if let Some(mesh) = graph[part].cast_mut::<Mesh>() {
                mesh.set_render_path(RenderPath::Forward);
                mesh.set_cast_shadows(false);
                mesh.surfaces_mut().iter_mut().for_each(|each| each.set_material(material.clone()));
            }
        }
    }

    /// An unseen twin of each mesh fills in the depth first, so that only the nearest surface is drawn.
    fn hide_insides(&self, figure: Handle<Node>, graph: &mut Graph) {
        let clear = self.see_through.deep_copy_as_embedded();
        clear.data_ref().set_property("color", Color::TRANSPARENT);
        for part in tree::family(graph, figure) {
            if let Some(mesh) = graph[part].cast::<Mesh>() {
                // Its bones place it. Its own position only sorts it first, as seen from behind.
                let mut twin = mesh.clone();
                twin.set_position(Vec3::z() * 0.2);
                let twin = graph.add_node(Node::new(twin));
                graph.link_nodes(twin, figure);
                Self::make_see_through(&clear, twin, graph);
            }
        }
    }

    fn make_figure(&self, id: ArcherId, ctx: &mut ScriptContext) -> GameResult {
        let prefab = self.figure.as_ref().ok_or_else(|| GameError::str("Cast has no figure"))?;
        let node = prefab.instantiate(ctx.scene);
        let graph = &mut ctx.scene.graph;
        let outdated = std::mem::replace(&mut Archer::of_mut(graph, id)?.figure, node);
        if outdated.is_some() {
            graph.remove_node(outdated);
        }
        Figure::dress(node, id, graph)?;
        let archer = Archer::of(graph, id)?;
        if archer.is_rival() && Round::of(graph).is_some_and(Round::has_time_for_a_bow) {
            let facing = View::along(Archer::viewed(graph)?.feet(graph) - archer.feet(graph));
            graph.try_get_script_of_mut::<Figure>(node)?.present(facing.yaw, Act::Bow);
        } else if matches!(archer.controller, Controller::Ghost) {
            Self::make_see_through(&self.see_through, node, graph);
            self.hide_insides(node, graph);
        }
        Ok(())
    }
}

impl ScriptTrait for Cast {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let is_staged = Round::of(graph).is_some() || Show::of(graph).is_some();
        let lacking = Archer::all(graph).filter(|archer| {
            let figure = graph.try_get_script_of::<Figure>(archer.figure);
            (is_staged || archer.id != ArcherId::PLAYER)
                && !figure.is_ok_and(|figure| figure.look() == archer.look)
        });
        let lacking: Vec<_> = lacking.map(|archer| archer.id).collect();
        if !lacking.is_empty() {
            lacking.into_iter().try_for_each(|id| self.make_figure(id, ctx))?;
            // Like targets' faces, figures glow a little, so that they read against the sun and by night.
            let graph = &mut ctx.scene.graph;
            let lit: Vec<_> =
                Archer::all(graph).map(|archer| archer.figure).chain(faces(graph)).collect();
            Props::adopt(graph, &lit);
        }
        Ok(())
    }
}
