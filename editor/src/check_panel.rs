//! "Check level": the open level's problems in a list, where a click selects the node.

use crate::{open_level, script_guard::ScriptGuard};
use fyrox::{
    core::pool::Handle,
    gui::{
        HorizontalAlignment, Thickness, VerticalAlignment,
        border::BorderBuilder,
        button::{Button, ButtonBuilder, ButtonMessage},
        decorator::DecoratorBuilder,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        list_view::{ListView, ListViewBuilder, ListViewMessage},
        message::UiMessage,
        text::{Text, TextBuilder, TextMessage},
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    storage::DataFolder,
    tools::check::{self, Problem},
};

#[derive(Default)]
pub struct CheckPanel {
    pub problems: Vec<Problem>,
    pub list: Handle<ListView>,
    window: Handle<Window>,
    summary: Handle<Text>,
    again: Handle<Button>,
    /// The menu asks from within its own turn, when this plugin cannot be lent the editor.
    wanted: bool,
}

impl CheckPanel {
    pub fn open(editor: &mut Editor) {
        let panel = editor.plugins.get_mut::<Self>();
        panel.wanted = true;
        let alignment = WindowAlignment::Relative {
            relative_to: editor.scene_viewer.frame().to_base(),
            horizontal_alignment: HorizontalAlignment::Right,
            vertical_alignment: VerticalAlignment::Bottom,
            margin: Thickness::uniform(6.0),
        };
        editor.engine.user_interfaces.first().send(
            panel.window,
            WindowMessage::Open { alignment, modal: false, focus_content: false },
        );
    }

    fn check(&mut self, editor: &mut Editor) {
        let Some(scene) = open_level::as_saved(editor) else {
            return self.show(Vec::new(), "Open a level to check it.", editor);
        };
        let mut problems = ScriptGuard::lost_scripts(editor);
        // The editor's working folder is the project's.
        problems.extend(check::problems(&scene, &DataFolder::at(".")));
        let summary = match problems.len() {
            0 => "No problems found.".into(),
            1 => "1 problem. Click it to select its node.".into(),
            count => format!("{count} problems. Click one to select its node."),
        };
        self.show(problems, &summary, editor);
    }

    fn show(&mut self, problems: Vec<Problem>, summary: &str, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let mut row = |problem: &Problem| {
            let text = TextBuilder::new(WidgetBuilder::new().with_uniform_margin(5.0))
                .with_wrap(WrapMode::Word)
                .with_text(&problem.text);
            let row = BorderBuilder::new(WidgetBuilder::new().with_child(text.build(ctx)));
            DecoratorBuilder::new(row).build(ctx).to_base()
        };
        let rows = problems.iter().map(&mut row).collect();
        ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
        ui.send(self.list, ListViewMessage::Items(rows));
        ui.send(self.summary, TextMessage::Text(summary.into()));
        self.problems = problems;
    }
}

impl EditorPlugin for CheckPanel {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let cell = |row| WidgetBuilder::new().on_row(row).with_uniform_margin(4.0);
        self.summary = TextBuilder::new(cell(0)).build(ctx);
        self.list = ListViewBuilder::new(cell(1)).build(ctx);
        self.again =
            ButtonBuilder::new(cell(2).with_height(24.0)).with_text("Check again").build(ctx);
        let parts = WidgetBuilder::new()
            .with_child(self.summary)
            .with_child(self.list)
            .with_child(self.again);
        let grid = GridBuilder::new(parts).add_column(Column::stretch()).add_rows(vec![
            Row::auto(),
            Row::stretch(),
            Row::auto(),
        ]);
        self.window = WindowBuilder::new(WidgetBuilder::new().with_width(440.0).with_height(240.0))
            .with_title(WindowTitle::text("Check level"))
            .with_content(grid.build(ctx))
            .open(false)
            .build(ctx);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let again = matches!(message.data_from(self.again), Some(ButtonMessage::Click));
        if std::mem::take(&mut self.wanted) || again {
            self.check(editor);
        } else if let Some(ListViewMessage::Selection(rows)) = message.data_from(self.list)
            && let Some(problem) = rows.first().and_then(|row| self.problems.get(*row))
        {
            let handle = problem.node.into();
            editor.message_sender.send(Message::SelectObject { handle });
            editor.message_sender.send(Message::LocateObject { handle });
        }
    }

    // The list's handles mean nothing in another scene.
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.show(Vec::new(), "This level has not been checked yet.", editor);
    }
}
