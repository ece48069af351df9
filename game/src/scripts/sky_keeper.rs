//! Where the player is, and the T key, in; the scene's sky and sun out.

use super::{player::Player, prelude::*, sky::Sky};
use fyrox::{
    core::algebra::UnitQuaternion,
    engine::GraphicsContext,
    scene::{Scene, camera::Camera, light::directional::DirectionalLight},
};

/// Shows one of the level's skies at a time. Put it on the directional light that is the sun.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c41625b9-07c8-49b5-b4fe-2648d517f90c")]
#[visit(optional)]
pub struct SkyKeeper {
    #[reflect(hidden)]
    shown: Handle<Node>,
    /// The sky in whose reach the player stood on the last tick.
    #[reflect(hidden)]
    local: Handle<Node>,
    /// Changes when a picture of the shown sky is reloaded, or the sky's settings are.
    #[reflect(hidden)]
    #[visit(skip)]
    stamp: Option<Stamp>,
}

#[derive(Clone, Debug, PartialEq)]
struct Stamp {
    pictures: [Option<usize>; 6],
    light: (Vec3, fyrox::core::color::Color, f32, f32),
}

impl Stamp {
    fn of(sky: &Sky) -> Self {
        let pictures = sky.pictures.textures();
        Self {
            pictures: pictures
                .map(|picture| Some(picture?.state().data_ref()?.data().as_ptr().addr())),
            light: (sky.towards_sun(), *sky.sun_color, *sky.sun_light, *sky.sky_light),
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
}

fn nearest_in_reach(graph: &Graph, feet: Vec3) -> Option<Handle<Node>> {
    let distance = |node: Handle<Node>| (graph[node].global_position() - feet).xz().norm();
    find::all::<Sky>(graph)
        .filter(|(node, sky)| distance(*node) < *sky.reach)
        .map(|(node, _)| node)
        .min_by(|a, b| distance(*a).total_cmp(&distance(*b)))
}

/// Gives the scene this sky, and the light at `sun` its sun.
pub fn apply(sky: &Sky, scene: &mut Scene, sun: Handle<Node>) -> GameResult {
    let mut pictures = (*sky.pictures).clone();
    pictures.create_cubemap().map_err(GameError::user)?;
    scene.set_skybox(Some(pictures));
    scene.rendering_options.environment_lighting_brightness = *sky.sky_light;
    // A directional light shines down its own Y axis.
    let rotation = UnitQuaternion::rotation_between(&Vec3::y(), &sky.towards_sun());
    scene.graph.set_global_rotation(sun, rotation.unwrap_or_default());
    let light = scene.graph.try_get_mut_of_type::<DirectionalLight>(sun)?.base_light_mut();
    light.set_color(*sky.sun_color);
    light.set_intensity(*sky.sun_light);
    Ok(())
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
        let step = ctx.intent()?.pressed(Action::NextSky) || self.shown.is_none();
        let graph = &ctx.scene.graph;
        let local = nearest_in_reach(graph, Player::feet(graph)?);
        let entered = local.filter(|local| *local != self.local);
        self.local = local.unwrap_or_default();
        let chosen = entered.or_else(|| step.then(|| self.next(graph))?);
        if let Some(chosen) = chosen.filter(|chosen| *chosen != self.shown) {
            self.shown = chosen;
            ctx.emit(GameEvent::Sky { sky: graph[chosen].name_owned() })?;
        }

        let Ok(sky) = ctx.scene.graph.try_get_script_of::<Sky>(self.shown) else {
            return Ok(());
        };
        let stamp = Some(Stamp::of(sky));
        if self.stamp == stamp {
            return Ok(());
        }
        self.stamp = stamp;
        // The renderer works out the light from a sky once, unless it is told to look again.
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && let Some(data) = graphics.renderer.scene_data_map.get_mut(&ctx.scene_handle)
        {
            data.scene_data.need_recalculate_convolution = true;
            // It would also keep each past sky for a minute.
            ctx.scene
                .skybox_ref()
                .and_then(|sky| sky.cubemap_ref())
                .inspect(|old| graphics.renderer.unload_texture(old));
        }
        let sky = sky.clone();
        let (_, player) = find::the::<Player>(&ctx.scene.graph)?;
        let eye = *player.eye;
        ctx.scene.graph.try_get_mut_of_type::<Camera>(eye)?.set_environment(sky.light_map());
        apply(&sky, ctx.scene, ctx.handle)
    }
}
