//! Chooses the sky by where the player is or by the T key, and fades the sun and fog to match.

use super::{
    sky::{PictureStamp, Sky},
    sound_cue::{Cue, SoundCue},
};
use crate::scripts::prelude::*;
use fyrox::{engine::GraphicsContext, resource::texture::TextureResource};
use scenery::light::Daylight;

/// Sent to every script that subscribes, whenever the light changes: 0 is day, and 1 is night.
#[derive(Debug)]
pub struct Darkness(pub f32);

impl ScriptMessagePayload for Darkness {}

/// Shows one of the level's skies at a time. Put it on the directional light that is the sun.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c41625b9-07c8-49b5-b4fe-2648d517f90c")]
#[visit(optional)]
pub struct SkyKeeper {
    /// How long one sky takes to turn into the next.
    #[reflect(display_name = "Fade Time (s)", min_value = 0.05, max_value = 30.0, step = 0.1)]
    pub fade_time: InheritableVariable<f32>,
    /// The mesh that shows the last sky while it fades.
    pub past_sky: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    shown: Handle<Node>,
    /// The sky in whose reach the player stood on the last tick.
    #[reflect(hidden)]
    local: Handle<Node>,
    #[reflect(hidden)]
    light: Option<Daylight>,
    #[reflect(hidden)]
    past_light: Option<Daylight>,
    #[reflect(hidden)]
    faded: f32,
    #[reflect(hidden)]
    #[visit(skip)]
    stamp: Option<PictureStamp>,
}

impl Default for SkyKeeper {
    fn default() -> Self {
        Self {
            fade_time: 1.5.into(),
            past_sky: Default::default(),
            shown: Handle::NONE,
            local: Handle::NONE,
            light: None,
            past_light: None,
            faded: 0.0,
            stamp: None,
        }
    }
}

impl SkyKeeper {
    pub fn shown<'a>(&self, graph: &'a Graph) -> Option<&'a str> {
        graph.try_get(self.shown).ok().map(|node| node.name())
    }

    /// The sky after the one shown. Copies of a sky in several places count once.
    fn next(&self, graph: &Graph) -> Option<Handle<Node>> {
        let mut skies: Vec<&Node> = Vec::new();
        for (handle, _) in find::all::<Sky>(graph) {
            if skies.iter().all(|seen| seen.name() != graph[handle].name()) {
                skies.push(&graph[handle]);
            }
        }
        let shown = skies.iter().position(|sky| Some(sky.name()) == self.shown(graph));
        skies.iter().cycle().nth(shown.map_or(0, |index| index + 1)).map(|sky| sky.handle())
    }

    fn choose(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let step = ctx.intent()?.pressed(Action::NextSky) || self.shown.is_none();
        let is_playing = ctx.is_ready()?;
        if step && is_playing {
            SoundCue::sound(Cue::Pause, &mut ctx.scene.graph)?;
        }
        let graph = &ctx.scene.graph;
        let local = Sky::nearest_in_reach(graph, Archer::viewed(graph)?.feet(graph));
        let entered = local.filter(|local| *local != self.local);
        self.local = local.unwrap_or_default();
        let chosen = entered.or_else(|| step.then(|| self.next(graph))?);
        let Some(chosen) = chosen.filter(|chosen| *chosen != self.shown) else {
            return Ok(());
        };
        (self.shown, self.past_light, self.faded) =
            (chosen, self.light.filter(|_| is_playing), 0.0);
        ctx.emit(GameEvent::Sky { sky: graph[chosen].name_owned() })?;
        let fading = self.past_light.and(ctx.scene.skybox_ref());
        self.keep_past_pictures(fading.and_then(|sky| sky.cubemap()), ctx)
    }

    fn keep_past_pictures(
        &self,
        pictures: Option<TextureResource>,
        ctx: &mut ScriptContext,
    ) -> GameResult {
        let material = tree::material(&ctx.scene.graph, *self.past_sky)?;
        let mut material = material.data_ref();
        // The renderer would keep each past sky for a minute.
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && let Some(older) = material.texture("pictures")
        {
            graphics.renderer.unload_texture(&older);
        }
        material.bind("pictures", pictures);
        Ok(())
    }

    /// One tick of the change from the past sky. Gives the light as it now is.
    fn fade(&mut self, goal: Daylight, ctx: &mut ScriptContext) -> Result<Daylight, GameError> {
        self.faded += ctx.dt / *self.fade_time;
        if self.past_light.take_if(|_| self.faded >= 1.0).is_some() {
            self.keep_past_pictures(None, ctx)?;
        }
        let graph = &mut ctx.scene.graph;
        change::visibility(graph.try_get_mut(*self.past_sky)?, self.past_light.is_some());
        let Some(past) = self.past_light else {
            return Ok(goal);
        };
        let eased = self.faded * self.faded * (3.0 - 2.0 * self.faded);
        tree::material(graph, *self.past_sky)?.data_ref().set_property("opacity", 1.0 - eased);
        Ok(past.towards(&goal, eased))
    }
}

impl ScriptTrait for SkyKeeper {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        // Travelling to where one already stands brings its own sky back too.
        if let Some(GameEvent::Travel { .. }) = message.downcast_ref() {
            self.local = Handle::NONE;
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.choose(ctx)?;
        let Ok(sky) = ctx.scene.graph.try_get_script_of::<Sky>(self.shown) else {
            return Ok(());
        };
        let (stamp, goal) = (sky.picture_stamp(), *sky.light);
        if self.stamp.replace(stamp) != Some(stamp) {
            Sky::hang(self.shown, ctx.scene)?;
        }
        let light = self.fade(goal, ctx)?;
        if self.light.replace(light) != Some(light) || !ctx.is_ready()? {
            light.shine(ctx.scene, ctx.handle)?;
            ctx.message_sender.send_global(Darkness(light.darkness));
        }
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            light.fill_air(&mut graphics.renderer);
        }
        Ok(())
    }
}
