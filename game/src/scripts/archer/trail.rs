//! Draws a fading ribbon behind the newest bolt.

use super::arrow_pool::{ArrowPool, BoltState};
use crate::{bus::Bus, scripts::prelude::*};
use fyrox::core::algebra::Vector4;

/// As many as `data/shaders/trail.shader` takes.
const POINTS: usize = 64;

/// Draws the newest bolt's arc with the mesh that it is on.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1c1b83aa-d31e-4faf-9dad-edbfd946da46")]
#[visit(optional)]
pub struct Trail {
    /// The node with the ArrowPool script.
    pub pool: InheritableVariable<Handle<Node>>,
    /// How long the trail hangs in the air.
    #[reflect(display_name = "Life (s)", min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub life: InheritableVariable<f32>,
    #[reflect(hidden)]
    bolt: Option<usize>,
    /// Position and age, newest first.
    #[reflect(hidden)]
    points: Vec<Vector4<f32>>,
}

impl Default for Trail {
    fn default() -> Self {
        Self { pool: Default::default(), life: 1.8.into(), bolt: None, points: Vec::new() }
    }
}

impl Trail {
    fn follow(&mut self, graph: &Graph) -> GameResult {
        let pool = graph.try_get_script_of::<ArrowPool>(*self.pool)?;
        let Some(bolt) = self.bolt.and_then(|slot| pool.bolts().get(slot)) else {
            return Ok(());
        };
        // The newest point rides with the bolt until it is far enough from the next to be left.
        if let [newest, next, ..] = self.points[..]
            && next.w - newest.w < *self.life / (POINTS - 2) as f32
        {
            self.points.remove(0);
        }
        self.points.insert(0, graph.try_get(bolt.node())?.local_transform().position().push(0.0));
        self.bolt.take_if(|_| bolt.state() != BoltState::Flying);
        Ok(())
    }
}

impl ScriptTrait for Trail {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(GameEvent::Shot { bolt, .. }) = message.downcast_ref() {
            self.bolt = Some(*bolt);
            self.points.clear();
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        self.points.iter_mut().for_each(|point| point.w += ctx.dt);
        self.points.retain(|point| point.w < *self.life);
        self.follow(graph)?;
        change::visibility(&mut graph[ctx.handle], !self.points.is_empty());
        self.points.first().inspect(|newest| pose::put(graph, ctx.handle, newest.xyz()));
        if let Some(oldest) = self.points.last() {
            let fading =
                self.points.iter().map(|point| point.xyz().push(1.0 - point.w / *self.life));
            let points: Vec<_> =
                fading.chain(std::iter::repeat(oldest.xyz().push(0.0))).take(POINTS).collect();
            // From the eye it must not hide the target. A camera that chases the bolt flies along it.
            let is_chased = Bus::read(graph).is_some_and(|bus| bus.is_outside);
            let (width, fading) =
                if is_chased { (0.011, [0.15, 0.5]) } else { (0.0022, [1.0, 5.0]) };
            let material = tree::material(graph, ctx.handle)?;
            let mut material = material.data_ref();
            material.set_property("points", points);
            material.set_property("width", width);
            material.set_property("fading", Vec2::from(fading));
        }
        Ok(())
    }
}
