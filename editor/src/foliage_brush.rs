//! The foliage brush: drag to paint the selected layer, and hold Shift to erase.

use fyrox::{
    core::{color::Color, math::ray::Ray, pool::Handle, type_traits::prelude::*},
    engine::Engine,
    graph::SceneGraph,
    gui::{BuildContext, button::Button},
    scene::{debug::Line, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::{CommandContext, CommandTrait},
    interaction::{InteractionMode, make_interaction_mode_button},
    message::MessageSender,
    plugin::EditorPlugin,
    scene::{GameScene, Selection, commands::GameSceneContext, controller::SceneController},
    settings::Settings,
};
use game::{
    level::heights::Heights,
    rules::{Vec2, Vec3},
    scenery::foliage::{Foliage, Plants, Site},
};

/// Gives each level's tab the brush, and takes it up when a foliage layer is selected.
#[derive(Default)]
pub struct FoliageTool {
    selected: Option<Handle<Node>>,
}

impl EditorPlugin for FoliageTool {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let sender = &editor.message_sender;
        let tab = editor.scenes.current_scene_entry_mut();
        let Some(level) = tab.controller.downcast_ref::<GameScene>() else {
            return;
        };
        if tab.interaction_modes.of_type::<FoliageBrush>().is_none() {
            tab.interaction_modes.add(FoliageBrush {
                sender: sender.clone(),
                cursor: None,
                stroke: None,
            });
            sender.send(Message::SyncInteractionModes);
        }
        let selected = selected_layer(&tab.selection, &editor.engine.scenes[level.scene].graph)
            .map(|layer| layer.handle());
        if std::mem::replace(&mut self.selected, selected) != selected && selected.is_some() {
            sender.send(Message::SetInteractionMode(FoliageBrush::type_uuid()));
        }
    }
}

fn selected_layer<'a>(selection: &Selection, graph: &'a Graph) -> Option<&'a Foliage> {
    graph.try_get_of_type::<Foliage>(*selection.as_graph()?.nodes().first()?).ok()
}

#[derive(TypeUuidProvider)]
#[type_uuid(id = "3dbe9f60-7182-4da4-8eb5-9fc031425d13")]
pub struct FoliageBrush {
    sender: MessageSender,
    /// Where the mouse points at the ground.
    cursor: Option<Vec2>,
    stroke: Option<Stroke>,
}

struct Stroke {
    layer: Handle<Node>,
    before: Plants,
    site: Site,
    erases: bool,
}

impl FoliageBrush {
    fn move_to(&mut self, mouse: Vec2, frame: Vec2, level: &GameScene, engine: &mut Engine) {
        let graph = &mut engine.scenes[level.scene].graph;
        let ray = graph[level.camera_controller.camera].make_ray(mouse, frame);
        let from = std::mem::replace(&mut self.cursor, meet_ground(&ray, &Heights::of_all(graph)));
        if let Some((stroke, to)) = self.stroke.as_ref().zip(self.cursor)
            && let Ok(Foliage { brush, plants, .. }) =
                graph.try_get_mut_of_type::<Foliage>(stroke.layer)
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
                engine.scenes[level.scene].graph.try_get_of_type::<Foliage>(stroke.layer)
            && layer.plants != stroke.before
        {
            self.sender.do_command(Replant {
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

impl InteractionMode for FoliageBrush {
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
        self.stroke = selected_layer(selection, graph).map(|layer| Stroke {
            layer: layer.handle(),
            before: layer.plants.clone(),
            site: Site::survey(graph, level.scene_content_root, layer),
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
        let Some(layer) = selected_layer(selection, &scene.graph) else {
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
        make_interaction_mode_button(
            ctx,
            include_bytes!("../../data/textures/ui/tree.png"),
            tooltip,
            selected,
        )
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}

#[derive(Debug)]
struct Replant {
    layer: Handle<Node>,
    before: Plants,
    after: Plants,
}

impl Replant {
    fn set(&self, plants: &Plants, context: &mut dyn CommandContext) {
        if let Ok(layer) = context
            .get_mut::<GameSceneContext>()
            .scene
            .graph
            .try_get_mut_of_type::<Foliage>(self.layer)
        {
            layer.plants = plants.clone();
        }
    }
}

impl CommandTrait for Replant {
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
