//! Adds effects to a screen that is open in the UI editor, and plays them.

use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
    gui::widget::WidgetBuilder,
};
use fyroxed_base::{
    Editor,
    plugin::EditorPlugin,
    ui_scene::{UiScene, commands::graph::AddWidgetCommand},
};
use game::ui::effects::{EffectImage, Effects};

/// Under the selected widget. The Create menu is built before a game can add its widgets.
pub fn add_image(editor: &mut Editor) {
    let tab = editor.scenes.current_scene_entry_mut();
    let parent = tab.selection.as_ui().and_then(|selection| selection.widgets.first().copied());
    let Some(UiScene { ui, .. }) = tab.controller.downcast_mut() else {
        return Log::warn("An effect image goes on a screen. Open one from data/ui first.");
    };
    let ctx = &mut ui.build_ctx();
    let widget = WidgetBuilder::new().with_name("effect").with_width(128.0).with_height(128.0);
    let image = ctx.add(EffectImage::new(widget.build(ctx), None, true));
    let image = ui.take_reserve_sub_graph(image.to_base());
    editor.message_sender.do_command(AddWidgetCommand::new(
        image,
        parent.unwrap_or_default(),
        true,
    ));
}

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
