//! The Fyrox editor with Quarrel's tools for level designers. Each tool is one `EditorPlugin`.

mod check_panel;
mod effects;
mod first_run;
mod identities;
mod long_lists;
mod menu;
mod new_level;
mod open_level;
mod overlays;
mod prefab_setup;
mod script_guard;
mod sky_preview;
mod widgets;

pub use check_panel::CheckPanel;
pub use new_level::create as create_level;
pub use widgets::add_effect_image;

use anyhow::{Context, ensure};
use fyroxed_base::{Editor, StartupData};
use game::{Game, rules::surface::Surface, scripts::world::scenery, storage::DataFolder};
use scenery_editor::FoliageTool;
use std::{env, path::Path};

/// An editor on `scene`. The editor works from the project's folder, so this moves the process there.
pub fn open(data: &DataFolder, scene: &Path) -> anyhow::Result<Editor> {
    let root = data.root().canonicalize()?;
    let file = scene.canonicalize().with_context(|| scene.display().to_string())?;
    ensure!(
        file.starts_with(&root),
        "{}: the editor opens only files in the project. Copy it to data/levels",
        scene.display()
    );
    env::set_current_dir(&root)?;
    identities::restore(data)?;

    let startup = StartupData { working_directory: root, scenes: vec![file], named_objects: false };
    let first_run = first_run::FirstRun::new();
    let mut editor = Editor::new_with_settings(Some(startup), first_run::settings());
    editor.user_project_name = " Quarrel".into();
    editor.add_game_plugin(Game::default());
    editor.add_editor_plugin(first_run);
    editor.add_editor_plugin(menu::QuarrelMenu::default());
    editor.add_editor_plugin(CheckPanel::default());
    editor.add_editor_plugin(effects::EffectPreview::default());
    editor.add_editor_plugin(long_lists::LongLists);
    editor.add_editor_plugin(new_level::NewLevelDialog::default());
    editor.add_editor_plugin(prefab_setup::PrefabSetup::default());
    editor.add_editor_plugin(FoliageTool::<Surface>::new(scenery::keep_clear));
    editor.add_editor_plugin(overlays::Overlays::default());
    editor.add_editor_plugin(script_guard::ScriptGuard::default());
    editor.add_editor_plugin(sky_preview::SkyPreview::default());
    Ok(editor)
}
