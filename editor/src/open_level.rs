//! The scene in the editor's current tab.

use fyrox::{
    core::pool::Handle,
    scene::{Scene, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};

/// `None` while the tab holds a `.ui` file, or there is no tab.
pub fn game_scene(editor: &Editor) -> Option<&GameScene> {
    editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()
}

pub fn scene_mut(editor: &mut Editor) -> Option<&mut Scene> {
    let handle = game_scene(editor)?.scene;
    editor.engine.scenes.try_get_mut(handle).ok()
}

/// The scene as saving it would leave it: with the same handles, and without the editor's own nodes.
pub fn as_saved(editor: &mut Editor) -> Option<Scene> {
    let game_scene = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some(game_scene.make_purified_scene(&mut editor.engine))
}

/// The first selected node, or none.
pub fn selected(editor: &Editor) -> Handle<Node> {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
    selection.and_then(|selection| selection.nodes().first().copied()).unwrap_or_default()
}
