//! Turns a light or a glowing mesh up as the sky darkens.

use super::sky_keeper::Darkness;
use crate::scripts::prelude::*;
use fyrox::{graph::SceneGraphNode, scene::light::BaseLight};

/// Shows its node, a light or anything that glows, once it is dark enough.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a6304479-46db-440d-af1e-8823a6be8aba")]
#[visit(optional)]
pub struct Lamp {
    /// It lights at this Darkness of the sky. At 0 it always burns.
    #[reflect(display_name = "Lit From (0-1)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub lit_from: InheritableVariable<f32>,
    /// A light's intensity when it is fully up.
    #[reflect(display_name = "Brightness (x)", min_value = 0.0, max_value = 50.0, step = 0.1)]
    pub brightness: InheritableVariable<f32>,
    /// How much a light wavers, or a mesh stretches, as a flame does.
    #[reflect(display_name = "Flicker (0-1)", min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub flicker: InheritableVariable<f32>,
    #[reflect(hidden)]
    darkness: f32,
}

impl Default for Lamp {
    fn default() -> Self {
        Self { lit_from: 0.6.into(), brightness: 3.0.into(), flicker: 0.0.into(), darkness: 0.0 }
    }
}

impl Lamp {
    pub fn show(&self, node: &mut Node, darkness: f32, time: f32) {
        /// The rise in darkness over which a light comes up.
        const WARM_UP: f32 = 0.2;
        change::visibility(node, darkness >= *self.lit_from);
        // Each lamp has a beat of its own.
        let time = time + node.handle().index() as f32;
        let waver = |pace: f32| {
            1.0 + *self.flicker * ((time * pace).sin() + (time * pace * 1.73).sin()) / 2.0
        };
        if let Some(light) = node.component_mut::<BaseLight>() {
            let up = ((darkness - *self.lit_from) / WARM_UP).clamp(0.0, 1.0);
            light.set_intensity(
                *self.brightness * waver(9.0) * if *self.lit_from > 0.0 { up } else { 1.0 },
            );
        } else if *self.flicker > 0.0 {
            node.set_scale(Vec3::new(waver(6.0).sqrt(), waver(11.0), waver(7.0).sqrt()));
        }
    }
}

impl ScriptTrait for Lamp {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Darkness>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Darkness(darkness)) = message.downcast_ref() {
            self.darkness = *darkness;
            self.show(&mut ctx.scene.graph[ctx.handle], self.darkness, ctx.elapsed_time);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if *self.flicker > 0.0 {
            self.show(&mut ctx.scene.graph[ctx.handle], self.darkness, ctx.elapsed_time);
        }
        Ok(())
    }
}
