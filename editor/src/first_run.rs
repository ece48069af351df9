//! What a designer sees before they have changed any setting.

use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
    scene::camera::Exposure,
};
use fyrox_build_tools::{BuildProfile, CommandDescriptor};
use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    settings::{Settings, SettingsData},
};
use game::{
    bus::find,
    rules::{Vec2, Vec3, view::View},
    scenery::Quality,
    scripts::archer::player::Player,
};

/// The editor uses these only while there is no `settings.ron`.
pub fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.debugging.show_physics = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_terrains = false;
    settings.debugging.show_camera_bounds = false;
    settings.debugging.show_light_bounds = false;
    settings.graphics.draw_grid = false;
    settings.graphics.z_near = 0.1;
    settings.graphics.z_far = 600.0;
    settings.camera.exposure = Exposure::Manual(0.8);
    settings.camera.speed = 20.0;
    settings.log.log_info = false;
    settings.windows.window_size = Vec2::new(1600.0, 900.0);
    settings.windows.window_maximized = true;
    settings.build.profiles = vec![
        profile(
            "Play",
            &["build", "--package", "executor", "--bin", "quarrel"],
            &["run", "--quiet", "--package", "executor"],
        ),
        profile("Hot reload", &["xtask", "hot", "--build-only"], &["xtask", "hot"]),
    ];
    settings
}

fn profile(name: &str, build: &[&str], run: &[&str]) -> BuildProfile {
    let cargo = |arguments: &[&str]| CommandDescriptor {
        command: "cargo".into(),
        args: arguments.iter().map(ToString::to_string).collect(),
        environment_variables: Vec::new(),
        skip_passthrough_marker: false,
    };
    BuildProfile { name: name.into(), build_commands: vec![cargo(build)], run_command: cargo(run) }
}

/// Picks a quality that suits the renderer, and opens a level for the first time with its tree
/// folded and the camera at its start.
pub struct FirstRun {
    quality_chosen: bool,
    updates_owed: u32,
}

impl FirstRun {
    pub fn new() -> Self {
        Self { quality_chosen: SettingsData::load().is_ok(), updates_owed: 0 }
    }
}

impl EditorPlugin for FirstRun {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // The editor dozes off before a new scene's camera is in place. Any message keeps it awake.
        if self.updates_owed > 0 {
            self.updates_owed -= 1;
            editor.message_sender.send(Message::SyncInteractionModes);
        }
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context
            && !std::mem::replace(&mut self.quality_chosen, true)
        {
            let name = Quality::renderer_name(&graphics.renderer);
            let quality = if Quality::is_software(&name) { Quality::Low } else { Quality::Medium };
            editor.settings.graphics.quality = quality.settings();
            // The engine's terrain shades itself in stripes with any less.
            editor.settings.graphics.quality.csm_settings.size = 2048;
            // Without bloom the engine fills the axes' corner of the viewport with black.
            editor.settings.graphics.quality.hdr_settings.bloom_settings.use_bloom = true;
            Log::verify(graphics.renderer.set_quality_settings(&editor.settings.graphics.quality));
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::AddScene { scene, path } = message else {
            return;
        };
        self.updates_owed = 4;
        if let Ok((player, _)) = find::the::<Player>(&scene.graph)
            && !editor.settings.scene_settings.contains_key(path)
        {
            let settings = editor.settings.scene_settings.entry(path.clone()).or_default();
            for (node, _) in
                scene.graph.pair_iter().filter(|(node, _)| *node != scene.graph.get_root())
            {
                settings.node_infos.entry(node.into()).or_default().is_expanded = false;
            }
            let player = &scene.graph[player];
            let view = View::along(player.look_vector()).level();
            let camera = &mut settings.camera_settings;
            camera.position = player.global_position() - view.direction() * 3.0 + Vec3::y() * 5.5;
            camera.yaw = view.yaw.to_radians();
            camera.pitch = 18f32.to_radians();
        }
    }
}
