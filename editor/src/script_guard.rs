//! Warns when a scene has opened without one of its scripts, before a save makes the loss final.

use fyrox::{
    core::pool::Handle,
    gui::{
        messagebox::{MessageBox, MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage},
        widget::WidgetBuilder,
        window::WindowBuilder,
    },
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    storage,
    tools::check::{self, Problem},
};
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

#[derive(Default)]
pub struct ScriptGuard {
    warning: Handle<MessageBox>,
    lost: HashMap<PathBuf, Vec<Problem>>,
}

impl ScriptGuard {
    /// What the current scene lost as it opened, until it is saved.
    pub fn lost_scripts(editor: &Editor) -> Vec<Problem> {
        let path = editor.scenes.current_scene_entry_ref().path.as_ref();
        path.and_then(|path| editor.plugins.get::<Self>().lost.get(path))
            .cloned()
            .unwrap_or_default()
    }
}

/// The Play button saves without asking, so a warning alone would not be enough.
fn keep_copy(path: &Path) -> String {
    let names = (1..).map(|number| path.with_added_extension(format!("whole-{number}")));
    let is_free_or_same = |copy: &PathBuf| {
        fs::read(copy).map_or(true, |kept| fs::read(path).is_ok_and(|file| file == kept))
    };
    let copy = names.into_iter().find(is_free_or_same).unwrap_or_default();
    match fs::copy(path, &copy) {
        Ok(_) => format!("A whole copy is kept as {}.", copy.display()),
        Err(error) => format!("No copy could be kept: {error}."),
    }
}

impl EditorPlugin for ScriptGuard {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(240.0))
            .open(false);
        self.warning =
            MessageBoxBuilder::new(window).with_buttons(MessageBoxButtons::Ok).build(ctx);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::AddScene { scene, path } => {
                let lost = storage::read_level(path)
                    .map(|saved| check::lost_scripts(&scene.graph, &saved.nodes))
                    .unwrap_or_default();
                if let Some(first) = lost.first() {
                    let text = format!(
                        "{first}\n\nNodes affected: {}. Close the scene without saving, and open it with a build that has the script. {}",
                        lost.len(),
                        keep_copy(path)
                    );
                    let open = MessageBoxMessage::Open {
                        title: Some("A script did not load".into()),
                        text: Some(text),
                    };
                    editor.engine.user_interfaces.first().send(self.warning, open);
                }
                self.lost.insert(path.clone(), lost);
            }
            Message::SaveScene { path, .. } => {
                self.lost.remove(path);
            }
            _ => {}
        }
    }
}
