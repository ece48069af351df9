//! Makes long drop-downs scroll. Our list of scripts is taller than a laptop's screen.

use fyrox::{
    graph::SceneGraph,
    gui::{
        dropdown_list::{DropdownList, DropdownListMessage},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

const MOST_ROWS: usize = 20;
const ROW_HEIGHT: f32 = 23.0;

pub struct LongLists;

impl EditorPlugin for LongLists {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(DropdownListMessage::Open) = message.data()
            && let Ok(list) = ui.try_get_of_type::<DropdownList>(message.destination())
            && list.items.len() > MOST_ROWS
        {
            // With only a greatest size, it would be cut off and not scroll.
            ui.send(*list.list_view, WidgetMessage::Height(MOST_ROWS as f32 * ROW_HEIGHT));
        }
    }
}
