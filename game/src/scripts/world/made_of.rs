//! Says what a body is made of at a given point.

use crate::scripts::prelude::*;
use fyrox::scene::terrain::Terrain;
use rules::surface::Surface;
use std::sync::Arc;
use support::{heights::Heights, paint::Paint};

/// Says what the bodies at and under its node are made of. Without it, a body is wood.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c822a179-f9e3-40b8-88f3-18af2cc758b7")]
#[visit(optional)]
pub struct MadeOf {
    /// It picks the burst and sound of a hit, and the sound of a step.
    pub surface: InheritableVariable<Surface>,
    /// For a terrain under this node: the surface of each painted layer, from the first.
    pub terrain_layers: InheritableVariable<Vec<Surface>>,
    #[reflect(hidden)]
    #[visit(skip)]
    terrain: Option<Arc<(Heights, Paint)>>,
}

impl MadeOf {
    pub fn new(surface: Surface) -> Self {
        Self { surface: surface.into(), ..Self::default() }
    }

    pub fn at(graph: &Graph, body: Handle<Node>, point: Vec3) -> Surface {
        let script = tree::lineage(graph, body).find_map(|node| node.try_get_script::<Self>());
        script.map_or_else(Surface::default, |script| {
            script.painted(point).unwrap_or(*script.surface)
        })
    }

    fn painted(&self, point: Vec3) -> Option<Surface> {
        let (heights, paint) = &**self.terrain.as_ref()?;
        let across = heights.across(point)?;
        let share = |layer: &usize| paint.share(*layer, across);
        let layer = (0..self.terrain_layers.len()).max_by(|a, b| share(a).total_cmp(&share(b)))?;
        Some(self.terrain_layers[layer])
    }
}

impl ScriptTrait for MadeOf {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let terrain = ctx.scene.graph.find_component::<Terrain>(ctx.handle);
        self.terrain = terrain
            .and_then(|(_, terrain)| Heights::of(terrain).zip(Paint::of(terrain)))
            .map(Arc::new);
        Ok(())
    }
}
