//! Plays the effects on a screen that is open in the UI editor.

use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
};
use fyroxed_base::{Editor, plugin::EditorPlugin, ui_scene::UiScene};
use game::ui::effects::{EffectImage, Effects};

#[derive(Default)]
pub struct EffectPreview(Effects);

impl EditorPlugin for EffectPreview {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (engine, tab) = (&mut editor.engine, editor.scenes.current_scene_entry_mut());
        let mut screen = tab.controller.downcast_mut::<UiScene>().map(|scene| &mut scene.ui);
        // Those that wait for a script play too, over and over, so that they can be placed.
        let widgets = screen.iter_mut().flat_map(|ui| ui.linear_iter_mut());
        widgets
            .filter_map(|widget| widget.cast_mut::<EffectImage>())
            .filter(|image| !image.is_on())
            .for_each(EffectImage::turn_on);
        self.0.tick(screen, &engine.resource_manager);
        let (time, resources) = (engine.elapsed_time(), &engine.resource_manager);
        if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context {
            Log::verify(self.0.film(&mut graphics.renderer, resources, time));
        }
    }
}
