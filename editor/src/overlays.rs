//! Lines in the viewport for what has no model: firing areas, facings, paths and a bolt's arc.

use crate::open_level;
use fyrox::{
    core::{
        algebra::Matrix4,
        color::Color,
        math::{Matrix4Ext, aabb::AxisAlignedBoundingBox},
        pool::Handle,
    },
    engine::ApplicationLoopController,
    gui::{
        HorizontalAlignment, Orientation, VerticalAlignment,
        border::{Border, BorderBuilder},
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::{
        debug::{Line, SceneDrawingContext},
        graph::Graph,
        node::Node,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use game::{
    bus::find,
    rules::{Vec3, view::View},
    scripts::{
        archer::player::Player,
        target::Target,
        world::{range_trigger::RangeTrigger, travel_point::TravelPoint},
    },
    support::{pose, track::TrackPath, tree},
    tools::sightline::Surveyor,
};

const AREA: Color = Color::opaque(255, 210, 60);
const FACING: Color = Color::opaque(70, 220, 255);
const PATH: Color = Color::opaque(255, 120, 255);
const CLEAR: Color = Color::WHITE;
const BLOCKED: Color = Color::RED;

#[derive(Default)]
pub struct Overlays {
    hidden: bool,
    caption: Option<String>,
    label: Handle<Text>,
    panel: Handle<Border>,
}

impl Overlays {
    pub fn toggle(editor: &mut Editor) {
        editor.plugins.get_mut::<Self>().hidden ^= true;
    }
}

impl EditorPlugin for Overlays {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        self.label = TextBuilder::new(WidgetBuilder::new().with_uniform_margin(5.0)).build(ctx);
        let corner = WidgetBuilder::new()
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Top)
            .with_uniform_margin(6.0)
            .with_hit_test_visibility(false)
            .with_visibility(false);
        // Text takes all the room that it is offered, and a row offers it only what it needs.
        let row =
            StackPanelBuilder::new(WidgetBuilder::new().with_height(26.0).with_child(self.label));
        let row = row.with_orientation(Orientation::Horizontal).build(ctx);
        self.panel = BorderBuilder::new(corner.with_child(row)).build(ctx);
        ui.send(self.panel, WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()));
    }

    // The editor clears its lines during its own update, so ours go in after it.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let selected = open_level::selected(editor);
        let caption = open_level::scene_mut(editor).filter(|_| !self.hidden).and_then(|scene| {
            let (graph, lines) = (&scene.graph, &mut scene.drawing_context);
            draw_areas(graph, lines);
            draw_facings(graph, lines);
            draw_paths(graph, lines);
            draw_arc(graph, selected, lines)
        });
        if caption != self.caption {
            let ui = editor.engine.user_interfaces.first();
            ui.send(self.panel, WidgetMessage::Visibility(caption.is_some()));
            ui.send(self.label, TextMessage::Text(caption.clone().unwrap_or_default()));
            self.caption = caption;
        }
    }
}

fn draw_line(
    points: impl IntoIterator<Item = Vec3>,
    color: Color,
    lines: &mut SceneDrawingContext,
) {
    let points: Vec<_> = points.into_iter().collect();
    lines.lines.extend(points.windows(2).map(|pair| Line { begin: pair[0], end: pair[1], color }));
}

fn draw_areas(graph: &Graph, lines: &mut SceneDrawingContext) {
    for (node, range) in find::all::<RangeTrigger>(graph) {
        let (half, place) = (*range.size / 2.0, graph[node].global_transform());
        lines.draw_oob(&AxisAlignedBoundingBox::from_min_max(-half, half), place, AREA);
        // Half of the box is usually underground, so its outline is drawn at the ankle too.
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        draw_line(
            corners.map(|(x, z)| pose::to_world(&place, Vec3::new(x * half.x, 0.15, z * half.z))),
            AREA,
            lines,
        );
    }
}

fn draw_facings(graph: &Graph, lines: &mut SceneDrawingContext) {
    let players = find::all::<Player>(graph).map(|(node, _)| node);
    for node in players.chain(find::all::<TravelPoint>(graph).map(|(node, _)| node)) {
        let (feet, view) =
            (graph[node].global_position(), View::along(graph[node].look_vector()).level());
        let at = |right: f32, up: f32, ahead: f32| {
            feet + view.right() * right + Vec3::y() * up + view.direction() * ahead
        };
        let arrow = [
            (-0.25, 0.0),
            (-0.25, 1.5),
            (-0.7, 1.5),
            (0.0, 2.5),
            (0.7, 1.5),
            (0.25, 1.5),
            (0.25, 0.0),
            (-0.25, 0.0),
        ];
        draw_line(arrow.map(|(right, ahead)| at(right, 0.3, ahead)), FACING, lines);
        draw_line([feet, at(0.0, 1.7, 0.0)], FACING, lines);
    }
}

fn draw_paths(graph: &Graph, lines: &mut SceneDrawingContext) {
    for (_, target) in find::all::<Target>(graph) {
        let course = TrackPath::of(graph, *target.face);
        if course.lap_time() > 0.0 {
            draw_line(course.lap(20).map(|(_, place)| place.position()), PATH, lines);
            for (_, place) in course.lap(1) {
                draw_tick(&place, lines);
            }
        }
    }
}

fn draw_tick(place: &Matrix4<f32>, lines: &mut SceneDrawingContext) {
    for axis in [Vec3::x() * 0.15, Vec3::y() * 0.4, Vec3::z() * 0.15] {
        draw_line([place.position() - axis, place.position() + axis], PATH, lines);
    }
}

/// Gives the arc's caption, if the selected node is part of a target.
fn draw_arc(
    graph: &Graph,
    selected: Handle<Node>,
    lines: &mut SceneDrawingContext,
) -> Option<String> {
    let (node, target) = tree::lineage(graph, selected)
        .find_map(|node| Some((node, node.try_get_script::<Target>()?)))?;
    let arc = Surveyor::new(graph)?.plainest(target)?;
    let reached = arc.stop.map_or(arc.points.len(), |(index, _)| index);
    draw_line(arc.points[..reached].iter().copied(), CLEAR, lines);
    draw_line(arc.points[reached - 1..].iter().copied(), BLOCKED, lines);
    Some(format!("{}: {:.1} m at full draw; {}.", node.name(), arc.distance(), arc.verdict(graph)))
}
