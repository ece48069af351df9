//! Shows the level in the game's own light and fog: the selected sky's, or the one in whose reach
//! the camera is.

use crate::open_level;
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::{ApplicationLoopController, GraphicsContext},
    plugin::error::GameResult,
    renderer::QualitySettings,
    scene::{Scene, node::Node},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use game::{
    bus::find,
    scenery::{
        Quality,
        light::{self, Daylight},
    },
    scripts::{
        targets::rope::Rope,
        world::{
            lamp::Lamp,
            sky::{PictureStamp, Sky},
            sky_keeper::SkyKeeper,
        },
    },
};

#[derive(Default)]
pub struct SkyPreview {
    installed_for: Option<QualitySettings>,
    sky: Handle<Node>,
    /// The sky in whose reach the camera last was.
    local: Option<Handle<Node>>,
    pictures: Option<PictureStamp>,
}

impl SkyPreview {
    fn choose(
        &mut self,
        scene: &Scene,
        camera: Handle<Node>,
        selected: Handle<Node>,
    ) -> Option<Daylight> {
        let graph = &scene.graph;
        let is_sky = |node: &Handle<Node>| graph.try_get_script_of::<Sky>(*node).is_ok();
        let local = Sky::nearest_in_reach(graph, graph[camera].global_position());
        let entered = local.filter(|_| std::mem::replace(&mut self.local, local) != local);
        let first = find::all::<Sky>(graph).map(|(node, _)| node).take(1);
        self.sky =
            [selected].into_iter().chain(entered).chain([self.sky]).chain(first).find(is_sky)?;
        Some(*graph.try_get_script_of::<Sky>(self.sky).ok()?.light)
    }

    /// All that this changes in the scene, the game sets afresh when it starts.
    fn show(&mut self, light: &Daylight, scene: &mut Scene) -> GameResult {
        let stamp = scene.graph.try_get_script_of::<Sky>(self.sky)?.picture_stamp();
        if self.pictures.replace(stamp) != Some(stamp) {
            Sky::hang(self.sky, scene)?;
        }
        let lamps: Vec<_> =
            find::all::<Lamp>(&scene.graph).map(|(node, lamp)| (node, lamp.clone())).collect();
        lamps
            .iter()
            .for_each(|(node, lamp)| lamp.show(&mut scene.graph[*node], light.darkness, 0.0));
        let ropes: Vec<_> =
            find::all::<Rope>(&scene.graph).map(|(node, rope)| (node, rope.clone())).collect();
        ropes.iter().for_each(|(node, rope)| rope.stretch(&mut scene.graph, *node));
        let sun = find::all::<SkyKeeper>(&scene.graph).map(|(node, _)| node).next();
        sun.map_or(Ok(()), |sun| light.shine(scene, sun))
    }
}

impl EditorPlugin for SkyPreview {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let level = open_level::game_scene(editor)
            .map(|level| (level.scene, level.camera_controller.camera.to_base()));
        let selected = open_level::selected(editor);
        let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context else {
            return;
        };
        let settings = graphics.renderer.get_quality_settings();
        let renderer = &mut graphics.renderer;
        if self.installed_for.replace(settings) != Some(settings) {
            let quality = if settings.csm_settings.pcf { Quality::High } else { Quality::Low };
            Log::verify(light::install(renderer, quality.shadow_taps(), light::Passes::Apart));
        }
        let light = level.and_then(|(scene, camera)| {
            let scene = &mut editor.engine.scenes[scene];
            let light = self.choose(scene, camera, selected)?;
            // A sky that is only half set up shows what it can; the level check says what it lacks.
            self.show(&light, scene).ok();
            Some(light)
        });
        light.unwrap_or_default().fill_air(renderer);
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        *self = Self { installed_for: self.installed_for, ..Self::default() };
    }
}
