//! Keeps the HUD's panels off each other and off the targets, whichever screens they belong to.
//!
//! Widgets named `dock:NAME` mark out one area, which is where they all overlap. Their children are
//! stacked in it in the order of their Row, and one that finds no room waits unseen. Children of
//! `float:exact` follow a place in the picture, and hide where it is taken. Those of `float:near`
//! move towards the middle until they are clear.

use super::{screen, widgets::Plate};
use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface, VerticalAlignment},
};
use rules::{TICK, Vec2};
use std::collections::BTreeMap;

/// In units.
const GAP: f32 = 6.0;
/// Seconds for a panel to appear, or to give way.
const EASE_TIME: f32 = 0.12;
/// The opacity of whatever lies over a live target.
const GIVING_WAY: f32 = 0.12;

#[derive(Clone, Copy)]
struct Panel {
    screen: Handle<UserInterface>,
    widget: Handle<UiNode>,
    /// Where the layout has it, in pixels.
    home: Rect<f32>,
}

#[derive(Default)]
struct Dock {
    /// Its top and bottom, in pixels.
    span: Option<[f32; 2]>,
    /// Each with its row, and whether it is stacked from the bottom.
    panels: Vec<(usize, bool, Panel)>,
}

fn panel(screen: Handle<UserInterface>, widget: &UiNode, ui: &UserInterface) -> Panel {
    let laid_out = Rect { position: widget.actual_local_position(), size: widget.actual_local_size() };
    let home = laid_out.transform(ui[widget.parent()].visual_transform());
    Panel { screen, widget: widget.handle(), home }
}

/// What a child of a dock shows, which is the shared widget for a `use:` place.
fn content<'a>(child: &'a UiNode, ui: &'a UserInterface) -> &'a UiNode {
    let shared = child.children().first().filter(|_| child.name().starts_with("use:"));
    shared.map_or(child, |shared| &ui[*shared])
}

/// With `None` it is hidden at once. Otherwise it eases to the opacity that it should have there.
fn put(panel: Panel, place: Option<Rect<f32>>, live: &[Rect<f32>], screens: &mut UiContainer) {
    let ui = &mut screens[panel.screen];
    let widget = &ui[panel.widget];
    let (now, wanted) =
        (widget.opacity().unwrap_or(1.0), widget.cast::<Plate>().map_or(1.0, |plate| plate.fade));
    let opacity = place.map_or(0.0, |place| {
        screen::shift(ui, panel.widget, (place.position - panel.home.position) / screen::scale(ui));
        let covers = live.iter().any(|target| target.intersects(place));
        let step = TICK / EASE_TIME;
        wanted.min(if covers { GIVING_WAY } else { 1.0 }).clamp(now - step, now + step)
    });
    screen::set_opacity(ui, panel.widget, opacity);
}

/// Call on each tick, after the scripts. `live` has the targets that may be shot, in pixels.
pub fn arrange(screens: &mut UiContainer, live: &[Rect<f32>]) {
    let mut docks = BTreeMap::<String, Dock>::new();
    let (mut buttons, mut floaters, mut hidden) = (Vec::new(), Vec::new(), Vec::new());
    screens.iter_mut().filter(|ui| ui[ui.root()].visibility()).for_each(screen::settle);
    for (screen, ui) in screens.pair_iter() {
        for holder in ui.linear_iter().filter(|widget| widget.is_globally_visible()) {
            let (kind, name) = holder.name().split_once(':').unwrap_or_default();
            match kind {
                "do" => buttons.push(panel(screen, holder, ui)),
                "dock" | "float" => {}
                _ => continue,
            }
            if kind == "dock" {
                let (bounds, dock) = (holder.screen_bounds(), docks.entry(name.into()).or_default());
                let [top, bottom] = dock.span.unwrap_or([f32::MIN, f32::MAX]);
                dock.span = Some([top.max(bounds.y()), bottom.min(bounds.y() + bounds.h())]);
            }
            for child in holder.children().iter().map(|child| &ui[*child]).filter(|_| kind != "do") {
                let panel = panel(screen, content(child, ui), ui);
                if !ui[panel.widget].visibility() {
                    hidden.push(panel);
                } else if let Some(dock) = docks.get_mut(name).filter(|_| kind == "dock") {
                    let rises = child.vertical_alignment() == VerticalAlignment::Bottom;
                    dock.panels.push((child.row(), rises, panel));
                } else {
                    floaters.push((name == "near", panel));
                }
            }
        }
    }
    hidden.into_iter().for_each(|panel| put(panel, None, live, screens));
    let mut taken: Vec<_> = buttons.iter().map(|button| button.home).collect();
    buttons.into_iter().for_each(|button| put(button, Some(button.home), live, screens));
    for dock in docks.into_values() {
        stack(dock, live, &mut taken, screens);
    }
    floaters.sort_by_key(|(may_move, _)| *may_move);
    for (may_move, floater) in floaters {
        let place = clear_place(floater, may_move, &taken, &screens[floater.screen]);
        taken.extend(place);
        put(floater, place, &[], screens);
    }
    screens.iter_mut().filter(|ui| ui[ui.root()].visibility()).for_each(screen::settle);
}

fn stack(mut dock: Dock, live: &[Rect<f32>], taken: &mut Vec<Rect<f32>>, screens: &mut UiContainer) {
    let [mut top, mut bottom] = dock.span.unwrap_or_default();
    dock.panels.sort_by_key(|(row, ..)| *row);
    for (_, rises, panel) in dock.panels {
        let (size, gap) = (panel.home.size, GAP * screen::scale(&screens[panel.screen]));
        let position = Vec2::new(panel.home.x(), if rises { bottom - size.y } else { top });
        let place = (size.y <= bottom - top + 0.5).then_some(Rect { position, size });
        match place {
            Some(_) if rises => bottom -= size.y + gap,
            Some(_) => top += size.y + gap,
            None => {}
        }
        taken.extend(place);
        put(panel, place, live, screens);
    }
}

fn clear_place(
    floater: Panel,
    may_move: bool,
    taken: &[Rect<f32>],
    ui: &UserInterface,
) -> Option<Rect<f32>> {
    const STEPS: u32 = 40;
    let wanted = ui[floater.widget].desired_local_position() * screen::scale(ui);
    let safe = ui[screen::widget(ui, "safe").unwrap_or(ui.root())].screen_bounds();
    let shares = (0..if may_move { STEPS } else { 1 }).map(|step| 1.0 - step as f32 / STEPS as f32);
    shares.map(|share| floater.home.translate(wanted * share)).find(|place| {
        safe.contains(place.position)
            && safe.contains(place.right_bottom_corner())
            && !taken.iter().any(|other| other.intersects(*place))
    })
}
