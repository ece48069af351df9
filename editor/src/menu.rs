//! The "Quarrel" menu.

use crate::{check_panel::CheckPanel, new_level::NewLevelDialog, overlays::Overlays, widgets};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    gui::{
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
    plugin::EditorPlugin,
};

type Command = fn(&mut Editor);

const COMMANDS: [(&str, Command); 7] = [
    ("New range level...", NewLevelDialog::open),
    ("Check level", CheckPanel::open),
    ("Show or hide overlays", Overlays::toggle),
    ("Add effect image", widgets::add_effect_image),
    ("Add plate", widgets::add_plate),
    ("Add label", widgets::add_label),
    ("Add tiles", widgets::add_tiles),
];

#[derive(Default)]
pub struct QuarrelMenu {
    items: Vec<Handle<MenuItem>>,
}

impl EditorPlugin for QuarrelMenu {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        self.items = COMMANDS
            .iter()
            .map(|(name, _)| create_menu_item(name, Uuid::new_v4(), Vec::new(), ctx))
            .collect();
        let menu = create_root_menu_item("Quarrel", Uuid::new_v4(), self.items.clone(), ctx);
        ui[menu].placement = MenuItemPlacement::Bottom.into();
        let bar = ui[editor.menu.utils_menu.menu].parent();
        ui.send(menu, WidgetMessage::LinkWith(bar));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        for (item, (_, command)) in self.items.iter().zip(COMMANDS) {
            if let Some(MenuItemMessage::Click) = message.data_from(*item) {
                command(editor);
            }
        }
    }
}
