//! Stretches a model between two nodes.

use crate::scripts::prelude::*;
use rules::view::View;

/// Stretches its node, a model 1 m long on its blue axis, to reach another.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "fae58c27-93a1-4d1a-be97-474bccb957bd")]
#[visit(optional)]
pub struct Rope {
    /// What the far end is tied to.
    pub tied_to: InheritableVariable<Handle<Node>>,
}

impl Rope {
    pub fn stretch(&self, graph: &mut Graph, node: Handle<Node>) {
        let end = pose::next(graph, *self.tied_to).column(3).xyz();
        let Some(end) = pose::to_local(&pose::next(graph, graph[node].parent()), end) else {
            return;
        };
        let span = end - **graph[node].local_transform().position();
        let rope = graph[node].local_transform_mut();
        let scale = rope.scale().xy().push(span.norm());
        rope.set_rotation(View::along(span).rotation()).set_scale(scale);
    }
}

impl ScriptTrait for Rope {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        // A challenge puts the free-play targets away.
        let is_tied = graph.try_get(*self.tied_to)?.is_globally_enabled();
        change::visibility(&mut graph[ctx.handle], is_tied);
        self.stretch(graph, ctx.handle);
        Ok(())
    }
}
