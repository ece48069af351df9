//! "New range level": asks for a name, copies the template, and opens the copy.

use anyhow::{Context, anyhow, bail, ensure};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::pool::Handle,
    gui::{
        VerticalAlignment,
        button::{Button, ButtonBuilder, ButtonMessage},
        formatted_text::WrapMode,
        message::{KeyCode, UiMessage},
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        text_box::{TextBox, TextBoxBuilder},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::PathBuf,
};

const TEMPLATE: &str = "data/templates/range.rgs";
const PROMPT: &str = "Name the level. It is saved in data/levels.";

/// Instanced the template to `data/levels/NAME.rgs` in the working folder, and never over another level.
pub fn create(name: &str) -> anyhow::Result<PathBuf> {
    let name = name.trim();
    let name = name.strip_suffix(".rgs").unwrap_or(name);
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    ensure!(
        !name.is_empty() && name.chars().all(is_allowed),
        "A name has letters, digits, spaces, - and _."
    );
    let template = fs::read(TEMPLATE).context(TEMPLATE)?;
    let path = PathBuf::from(format!("data/levels/{name}.rgs"));
    match File::create_new(&path).and_then(|mut file| file.write_all(&template)) {
        Ok(()) => {
            let meta = path.with_added_extension(ResourceMetadata::EXTENSION);
            let saved = ResourceMetadata::new_with_random_id().save_sync(&meta, &FsResourceIo);
            saved.map(|()| path).map_err(|error| anyhow!("{}: {error}", meta.display()))
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("There is already a level named {name}.")
        }
        Err(error) => bail!("{}: {error}", path.display()),
    }
}

#[derive(Default)]
pub struct NewLevelDialog {
    window: Handle<Window>,
    prompt: Handle<Text>,
    name: Handle<TextBox>,
    create: Handle<Button>,
}

impl NewLevelDialog {
    pub fn open(editor: &mut Editor) {
        let dialog = editor.plugins.get::<Self>();
        let ui = editor.engine.user_interfaces.first();
        ui.send(dialog.prompt, TextMessage::Text(PROMPT.into()));
        ui.send(
            dialog.window,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: false,
            },
        );
        ui.send(dialog.name, WidgetMessage::Focus);
    }
}

impl EditorPlugin for NewLevelDialog {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let row = || WidgetBuilder::new().with_uniform_margin(4.0).with_height(24.0);
        self.prompt = TextBuilder::new(row()).with_wrap(WrapMode::Word).build(ctx);
        self.name = TextBoxBuilder::new(row())
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        self.create = ButtonBuilder::new(row()).with_text("Create").build(ctx);
        let rows = WidgetBuilder::new()
            .with_child(self.prompt)
            .with_child(self.name)
            .with_child(self.create);
        self.window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(130.0))
            .with_title(WindowTitle::text("New range level"))
            .with_content(StackPanelBuilder::new(rows).build(ctx))
            .can_minimize(false)
            .open(false)
            .build(ctx);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let clicked = matches!(message.data_from(self.create), Some(ButtonMessage::Click));
        let entered =
            matches!(message.data_from(self.name), Some(WidgetMessage::KeyDown(KeyCode::Enter)));
        if !clicked && !entered {
            return;
        }
        let ui = editor.engine.user_interfaces.first();
        match create(&ui[self.name].text()) {
            Ok(path) => {
                ui.send(self.window, WindowMessage::Close);
                editor.engine.resource_manager.update_or_load_registry();
                editor.message_sender.send(Message::LoadScene(path));
            }
            Err(error) => ui.send(self.prompt, TextMessage::Text(format!("{error:#}"))),
        }
    }
}
