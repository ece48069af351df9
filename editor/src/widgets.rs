//! Adds the game's own widgets to a screen. The Create menu is built before a game can add them.

use fyrox::{
    core::{color::Color, log::Log},
    gui::{
        Control,
        widget::{Widget, WidgetBuilder},
    },
};
use fyroxed_base::{
    Editor,
    ui_scene::{UiScene, commands::graph::AddWidgetCommand},
};
use game::ui::{
    effects::EffectImage,
    widgets::{Label, Plate, Tiles},
};

/// Under the selected widget.
fn add<T: Control>(editor: &mut Editor, widget: WidgetBuilder, make: fn(Widget) -> T) {
    let tab = editor.scenes.current_scene_entry_mut();
    let parent = tab.selection.as_ui().and_then(|selection| selection.widgets.first().copied());
    let Some(UiScene { ui, .. }) = tab.controller.downcast_mut() else {
        return Log::warn("A widget goes on a screen. Open one from data/ui first.");
    };
    let ctx = &mut ui.build_ctx();
    let added = ctx.add(make(widget.build(ctx)));
    let added = ui.take_reserve_sub_graph(added.to_base());
    editor.message_sender.do_command(AddWidgetCommand::new(
        added,
        parent.unwrap_or_default(),
        true,
    ));
}

fn named(name: &str) -> WidgetBuilder {
    WidgetBuilder::new().with_name(name).with_clip_to_bounds(false)
}

pub fn add_effect_image(editor: &mut Editor) {
    let widget = named("effect").with_width(128.0).with_height(128.0);
    add(editor, widget, |widget| EffectImage::new(widget, None, true));
}

pub fn add_plate(editor: &mut Editor) {
    add(editor, named("plate").with_width(128.0).with_height(44.0), |widget| {
        let (mut plate, pine) = (Plate::new(widget), Color::opaque(0x24, 0x41, 0x3f));
        (*plate.fill, *plate.fill_below, *plate.corner_radius) = (pine, pine, 10.0);
        plate
    });
}

pub fn add_label(editor: &mut Editor) {
    add(editor, named("label"), Label::new);
}

pub fn add_tiles(editor: &mut Editor) {
    add(editor, named("tiles"), Tiles::new);
}
