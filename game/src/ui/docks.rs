//! Keeps the HUD's panels off each other and off the targets, whichever screens they belong to.
//!
//! Widgets named `dock:NAME` mark out one area, which is where they all overlap. Their children take
//! the first free place in it, in the order of their Row, and one that finds none waits unseen.
//! Children of `float:exact` follow a place in the picture, and hide where it is taken. Those of
//! `float:near` move towards the middle until they are clear.

use super::{screen, widgets::Plate};
use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, VerticalAlignment},
};
use rules::TICK;
use std::collections::HashMap;

/// In units.
const GAP: f32 = 6.0;
/// Seconds for a panel to appear, or to give way.
const EASE_TIME: f32 = 0.12;
/// The opacity of whatever lies over a live target.
const GIVING_WAY: f32 = 0.12;

/// In the order in which they get their places.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Hidden,
    Button,
    Docked { row: usize, dock: String, rises: bool },
    Exact,
    Near,
}

struct Panel {
    kind: Kind,
    screen: Handle<UserInterface>,
    widget: Handle<UiNode>,
    /// Where the layout has it, in pixels.
    home: Rect<f32>,
}

/// Each dock's top and bottom, in pixels.
type Spans = HashMap<String, [f32; 2]>;

fn gather(screens: &UiContainer) -> (Vec<Panel>, Spans) {
    let (mut panels, mut spans) = (Vec::new(), Spans::new());
    for (screen, ui) in screens.pair_iter() {
        let mut add = |kind, widget: &UiNode| {
            let (position, size) = (widget.actual_local_position(), widget.actual_local_size());
            let home = Rect { position, size }.transform(ui[widget.parent()].visual_transform());
            let kind = if widget.visibility() && size.min() > 0.0 { kind } else { Kind::Hidden };
            panels.push(Panel { kind, screen, widget: widget.handle(), home });
        };
        for holder in ui.linear_iter().filter(|widget| widget.is_globally_visible()) {
            let children = holder.children().iter().map(|child| &ui[*child]);
            match holder.name().split_once(':') {
                Some(("do", _)) => add(Kind::Button, holder),
                Some(("float", "near")) => children.for_each(|child| add(Kind::Near, child)),
                Some(("float", _)) => children.for_each(|child| add(Kind::Exact, child)),
                Some(("dock", dock)) => {
                    let bounds = holder.screen_bounds();
                    let [top, bottom] = spans.entry(dock.into()).or_insert([f32::MIN, f32::MAX]);
                    (*top, *bottom) = (top.max(bounds.y()), bottom.min(bounds.y() + bounds.h()));
                    for child in children {
                        let rises = child.vertical_alignment() == VerticalAlignment::Bottom;
                        let shared =
                            child.children().first().filter(|_| child.name().starts_with("use:"));
                        let kind = Kind::Docked { row: child.row(), dock: dock.into(), rises };
                        add(kind, shared.map_or(child, |shared| &ui[*shared]));
                    }
                }
                _ => {}
            }
        }
    }
    panels.sort_by(|a, b| a.kind.cmp(&b.kind));
    (panels, spans)
}

/// Call on each tick, after the scripts. `live` has the targets that may be shot, in pixels.
pub fn arrange(screens: &mut UiContainer, live: &[Rect<f32>]) {
    screens.iter_mut().for_each(screen::settle);
    let ((panels, spans), mut taken) = (gather(screens), Vec::new());
    for panel in panels {
        let ui = &mut screens[panel.screen];
        let place = match &panel.kind {
            Kind::Hidden => None,
            Kind::Button => Some(panel.home),
            Kind::Docked { dock, rises, .. } => {
                docked_place(panel.home, spans[dock], *rises, GAP * screen::scale(ui), &taken)
            }
            Kind::Exact | Kind::Near => floating_place(&panel, &taken, ui),
        };
        taken.extend(place);
        // What floats is there to be seen beside a target.
        let gives_way = panel.kind < Kind::Exact
            && live.iter().any(|target| place.is_some_and(|place| target.intersects(place)));
        put(&panel, place, gives_way, ui);
    }
    screens.iter_mut().for_each(screen::settle);
}

/// With no place it is hidden at once. Otherwise it eases to the opacity that it should have.
fn put(panel: &Panel, place: Option<Rect<f32>>, gives_way: bool, ui: &mut UserInterface) {
    let widget = &ui[panel.widget];
    let (now, wanted) =
        (widget.opacity().unwrap_or(1.0), widget.cast::<Plate>().map_or(1.0, |plate| plate.fade));
    let opacity = place.map_or(0.0, |place| {
        screen::shift(ui, panel.widget, (place.position - panel.home.position) / screen::scale(ui));
        let step = TICK / EASE_TIME;
        wanted.min(if gives_way { GIVING_WAY } else { 1.0 }).clamp(now - step, now + step)
    });
    screen::set_opacity(ui, panel.widget, opacity);
}

fn docked_place(
    home: Rect<f32>,
    [top, bottom]: [f32; 2],
    rises: bool,
    gap: f32,
    taken: &[Rect<f32>],
) -> Option<Rect<f32>> {
    let at = |y| Rect::new(home.x(), y, home.w(), home.h());
    let mut place = at(if rises { bottom - home.h() } else { top });
    while let Some(other) =
        taken.iter().find(|other| other.inflate(1.0, gap / 2.0).intersects(place))
    {
        place = at(if rises { other.y() - gap - home.h() } else { other.y() + other.h() + gap });
    }
    (place.y() > top - 0.5 && place.y() + place.h() < bottom + 0.5).then_some(place)
}

fn floating_place(floater: &Panel, taken: &[Rect<f32>], ui: &UserInterface) -> Option<Rect<f32>> {
    const STEPS: u32 = 60;
    let wanted = ui[floater.widget].desired_local_position() * screen::scale(ui);
    let safe = ui[screen::widget(ui, "safe").unwrap_or(ui.root())].screen_bounds();
    let steps = 0..if floater.kind == Kind::Near { STEPS } else { 1 };
    steps.map(|step| floater.home.translate(wanted * (1.0 - step as f32 / STEPS as f32))).find(
        |place| {
            safe.contains(place.position)
                && safe.contains(place.right_bottom_corner())
                && !taken.iter().any(|other| other.intersects(*place))
        },
    )
}
