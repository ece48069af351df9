//! The foliage brush: drag to paint the selected layer, and hold Shift to erase.

use fyrox::{
    core::{color::Color, math::ray::Ray, pool::Handle, type_traits::prelude::*},
    engine::Engine,
    graph::SceneGraph,
    gui::{
        BuildContext,
        button::Button,
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
    },
    scene::{debug::Line, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::{CommandContext, CommandTrait},
    interaction::{InteractionMode, make_interaction_mode_button},
    menu::create_menu_item,
    message::MessageSender,
    plugin::EditorPlugin,
    scene::{
        GameScene, Selection,
        commands::{GameSceneContext, graph::AddNodeCommand},
        controller::SceneController,
    },
    settings::Settings,
};
use scenery::foliage::{Foliage, KeepClear, Plant, Plants, Site, Substance};
use std::marker::PhantomData;
use support::{Vec2, Vec3, heights::Heights};

/// Adds Foliage to the Create menu. Gives each level's tab the brush, and takes it up when a foliage layer is selected.
/// Add it with `Editor::add_editor_plugin`. `S` is what the game's plants may be made of.
pub struct FoliageTool<S: Substance = Plant> {
    create: Handle<MenuItem>,
    selected: Option<Handle<Node>>,
    keep_clear: fn(&Graph) -> KeepClear,
    substance: PhantomData<S>,
}

impl<S: Substance> FoliageTool<S> {
    /// `keep_clear` is asked at the start of each stroke for the ground to leave bare.
    pub fn new(keep_clear: fn(&Graph) -> KeepClear) -> Self {
        Self { create: Handle::NONE, selected: None, keep_clear, substance: PhantomData }
    }
}

impl Default for FoliageTool {
    fn default() -> Self {
        Self::new(|_| KeepClear::default())
    }
}

impl<S: Substance> EditorPlugin for FoliageTool<S> {
    // The editor builds that menu before a game can register its nodes.
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        self.create = create_menu_item("Foliage", Uuid::new_v4(), Vec::new(), &mut ui.build_ctx());
        ui.send(editor.menu.create_entity_menu.menu, MenuItemMessage::AddItem(self.create));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(MenuItemMessage::Click) = message.data_from(self.create)
            && editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().is_some()
        {
            let mut layer = Foliage::<S>::default();
            layer.set_name("foliage");
            layer.kinds.push(Default::default());
            editor.message_sender.do_command(AddNodeCommand::new(
                Node::new(layer),
                Handle::NONE,
                true,
            ));
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let sender = &editor.message_sender;
        let tab = editor.scenes.current_scene_entry_mut();
        let Some(level) = tab.controller.downcast_ref::<GameScene>() else {
            return;
        };
        if tab.interaction_modes.of_type::<FoliageBrush<S>>().is_none() {
            tab.interaction_modes.add(FoliageBrush::<S> {
                keep_clear: self.keep_clear,
                substance: PhantomData,
                sender: sender.clone(),
                cursor: None,
                stroke: None,
            });
            sender.send(Message::SyncInteractionModes);
        }
        let selected =
            selected_layer::<S>(&tab.selection, &editor.engine.scenes[level.scene].graph)
                .map(|layer| layer.handle());
        if std::mem::replace(&mut self.selected, selected) != selected && selected.is_some() {
            sender.send(Message::SetInteractionMode(FoliageBrush::<S>::type_uuid()));
        }
    }
}

fn selected_layer<'a, S: Substance>(
    selection: &Selection,
    graph: &'a Graph,
) -> Option<&'a Foliage<S>> {
    graph.try_get_of_type::<Foliage<S>>(*selection.as_graph()?.nodes().first()?).ok()
}

/// The editor's mode while a layer is painted.
pub struct FoliageBrush<S: Substance = Plant> {
    keep_clear: fn(&Graph) -> KeepClear,
    substance: PhantomData<S>,
    sender: MessageSender,
    /// Where the mouse points at the ground.
    cursor: Option<Vec2>,
    stroke: Option<Stroke>,
}

impl<S: Substance> TypeUuidProvider for FoliageBrush<S> {
    fn type_uuid() -> Uuid {
        uuid!("3dbe9f60-7182-4da4-8eb5-9fc031425d13")
    }
}

struct Stroke {
    layer: Handle<Node>,
    before: Plants,
    site: Site,
    erases: bool,
}

impl<S: Substance> FoliageBrush<S> {
    fn move_to(&mut self, mouse: Vec2, frame: Vec2, level: &GameScene, engine: &mut Engine) {
        let graph = &mut engine.scenes[level.scene].graph;
        let ray = graph[level.camera_controller.camera].make_ray(mouse, frame);
        let from = std::mem::replace(&mut self.cursor, meet_ground(&ray, &Heights::of_all(graph)));
        if let Some((stroke, to)) = self.stroke.as_ref().zip(self.cursor)
            && let Ok(Foliage { brush, plants, .. }) =
                graph.try_get_mut_of_type::<Foliage<S>>(stroke.layer)
        {
            for dab in brush.dabs(from.unwrap_or(to), to) {
                if stroke.erases {
                    brush.erase(plants, dab);
                } else {
                    brush.paint(plants, dab, &stroke.site);
                }
            }
        }
    }

    /// The whole stroke becomes one step of the undo history.
    fn end_stroke(&mut self, controller: &dyn SceneController, engine: &mut Engine) {
        if let Some((stroke, level)) =
            self.stroke.take().zip(controller.downcast_ref::<GameScene>())
            && let Ok(layer) =
                engine.scenes[level.scene].graph.try_get_of_type::<Foliage<S>>(stroke.layer)
            && layer.plants != stroke.before
        {
            self.sender.do_command(Replant::<S> {
                substance: PhantomData,
                layer: stroke.layer,
                before: stroke.before,
                after: layer.plants.clone(),
            });
        }
    }
}

/// The engine's own terrain ray visits every cell, which is too slow for each move of the mouse.
fn meet_ground(ray: &Ray, terrains: &[Heights]) -> Option<Vec2> {
    const STEP: f32 = 0.2;
    let along = ray.dir.try_normalize(f32::EPSILON)? * STEP;
    let mut points = (0..(ray.dir.norm().min(2000.0) / STEP) as u32)
        .map(|step| ray.origin + along * step as f32);
    let is_buried = |point: &Vec3| {
        terrains.iter().any(|terrain| terrain.at(*point).is_some_and(|height| height >= point.y))
    };
    points.find(is_buried).map(|point| point.xz())
}

impl<S: Substance> InteractionMode for FoliageBrush<S> {
    fn on_left_mouse_button_down(
        &mut self,
        selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        mouse: Vec2,
        frame: Vec2,
        _: &Settings,
    ) {
        let Some(level) = controller.downcast_ref::<GameScene>() else {
            return;
        };
        let graph = &engine.scenes[level.scene].graph;
        self.cursor = None;
        self.stroke = selected_layer::<S>(selection, graph).map(|layer| Stroke {
            layer: layer.handle(),
            before: layer.plants.clone(),
            site: Site::survey(graph, level.scene_content_root, layer, (self.keep_clear)(graph)),
            erases: engine.user_interfaces.first().keyboard_modifiers().shift,
        });
        self.move_to(mouse, frame, level, engine);
    }

    fn on_mouse_move(
        &mut self,
        _: Vec2,
        mouse: Vec2,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vec2,
        _: &Settings,
    ) {
        if let Some(level) = controller.downcast_ref::<GameScene>() {
            self.move_to(mouse, frame, level, engine);
        }
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _: Vec2,
        _: Vec2,
        _: &Settings,
    ) {
        self.end_stroke(controller, engine);
    }

    fn deactivate(&mut self, controller: &dyn SceneController, engine: &mut Engine) {
        self.end_stroke(controller, engine);
    }

    /// Draws the brush's ring on the ground.
    fn update(
        &mut self,
        selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _: &Settings,
    ) {
        const SIDES: u32 = 64;
        let erases = engine.user_interfaces.first().keyboard_modifiers().shift;
        let Some((level, cursor)) = controller.downcast_ref::<GameScene>().zip(self.cursor) else {
            return;
        };
        let scene = &mut engine.scenes[level.scene];
        let Some(layer) = selected_layer::<S>(selection, &scene.graph) else {
            return;
        };
        let (terrains, color) =
            (Heights::of_all(&scene.graph), if erases { Color::RED } else { Color::WHITE });
        let on_ring = |side: u32| {
            let (sin, cos) = (side as f32 / SIDES as f32 * std::f32::consts::TAU).sin_cos();
            let point = Vec3::new(
                cursor.x + sin * layer.brush.radius,
                0.5,
                cursor.y + cos * layer.brush.radius,
            );
            Some(point + Vec3::y() * terrains.iter().find_map(|terrain| terrain.at(point))?)
        };
        scene.drawing_context.lines.extend((0..SIDES).filter_map(|side| {
            Some(Line { begin: on_ring(side)?, end: on_ring(side + 1)?, color })
        }));
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let tooltip = "Paint foliage\n\nSelect a foliage layer, then drag on the terrain. Hold Shift to erase. The brush's settings are in the Inspector.";
        make_interaction_mode_button(ctx, include_bytes!("brush.png"), tooltip, selected)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}

#[derive(Debug)]
struct Replant<S> {
    substance: PhantomData<S>,
    layer: Handle<Node>,
    before: Plants,
    after: Plants,
}

impl<S: Substance> Replant<S> {
    fn set(&self, plants: &Plants, context: &mut dyn CommandContext) {
        if let Ok(layer) = context
            .get_mut::<GameSceneContext>()
            .scene
            .graph
            .try_get_mut_of_type::<Foliage<S>>(self.layer)
        {
            layer.plants = plants.clone();
        }
    }
}

impl<S: Substance> CommandTrait for Replant<S> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Foliage: {:+} plants", self.after.count() as i64 - self.before.count() as i64)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.set(&self.after, context);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.set(&self.before, context);
    }
}
