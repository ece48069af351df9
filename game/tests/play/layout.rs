//! Nothing on any screen overlaps, leaves the window or is too small, in any window.

use crate::{console::Console, tour::Tour};
use fyrox::{
    core::math::Rect,
    graph::SceneGraph,
    gui::{UiNode, UserInterface},
};
use game::{
    rules::Vec2,
    settings::{Device, Ranged},
    text::Language,
    ui::{frame::Form, menu::LAYOUTS, screen, widgets::Label},
};
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

/// In points, with the pixels to a point, and what a notch and a home bar take.
pub const WINDOWS: [([f32; 2], f32, [f32; 4]); 7] = [
    ([320.0, 568.0], 2.0, [0.0, 20.0, 0.0, 0.0]),
    ([390.0, 664.0], 3.0, [0.0, 47.0, 0.0, 34.0]),
    ([802.0, 293.0], 3.0, [47.0, 0.0, 47.0, 21.0]),
    ([1080.0, 740.0], 2.0, [0.0; 4]),
    ([1280.0, 800.0], 1.0, [0.0; 4]),
    ([3440.0, 1440.0], 1.0, [0.0; 4]),
    ([3840.0, 2160.0], 1.0, [0.0; 4]),
];
const LEAST_TEXT: f32 = 12.0;
const LEAST_TARGET: f32 = 44.0;
/// These may be a path or a player's own words, of any length.
const MAY_BE_CUT: [&str; 1] = ["note"];
/// While the HUD has one of these to show, it must find room.
const NEEDED: [&str; 6] = [
    "score-holder",
    "standing-panel",
    "power-panel",
    "wind-panel",
    "pointer-panel",
    "banner-panel",
];

/// A control, a text or one of the HUD's panels, in points.
struct Thing<'a> {
    ui: &'a UserInterface,
    widget: &'a UiNode,
    bounds: Rect<f32>,
}

impl Thing<'_> {
    fn is_in(&self, other: &Self) -> bool {
        std::ptr::eq(self.ui, other.ui)
            && screen::lineage(self.ui, self.widget.handle())
                .any(|above| above.handle() == other.widget.handle())
    }

    fn name(&self) -> String {
        let text = self.widget.cast::<Label>().map(|label| format!(" {:?}", *label.text));
        self.widget.name().to_owned() + &text.unwrap_or_default()
    }
}

pub fn opacity(ui: &UserInterface, widget: &UiNode) -> f32 {
    screen::lineage(ui, widget.handle()).find_map(|above| above.opacity()).unwrap_or(1.0)
}

fn is_panel(name: &str) -> bool {
    name.ends_with("-panel") && !name.starts_with("use:")
}

fn is_control(widget: &UiNode) -> bool {
    let name = widget.name();
    name.starts_with("cell:") || name.starts_with("do:") || ["less", "more"].contains(&name)
}

fn things(console: &Console, scale: f32) -> Vec<Thing<'_>> {
    let mut things = Vec::new();
    for ui in console.engine.user_interfaces.iter() {
        for widget in
            ui.linear_iter().filter(|it| it.is_globally_visible() && opacity(ui, it) > 0.0)
        {
            let is_panel = is_panel(widget.name());
            let bounds = match widget.cast::<Label>() {
                Some(label) if label.text.is_empty() => continue,
                Some(label) => label.ink(),
                None if is_control(widget) || is_panel || widget.name() == "bar" => {
                    widget.screen_bounds()
                }
                None => continue,
            };
            things.push(Thing {
                ui,
                widget,
                bounds: Rect { position: bounds.position / scale, size: bounds.size / scale },
            });
        }
    }
    things
}

/// Within a point, since the layout rounds.
fn holds(outer: Rect<f32>, inner: Rect<f32>) -> bool {
    let outer = outer.inflate(1.01, 1.01);
    outer.contains(inner.position) && outer.contains(inner.right_bottom_corner())
}

pub fn faults(console: &Console) -> Vec<String> {
    let frame = console.game.account.profile.words.frame;
    let ([left, top, right, bottom], scale) = (frame.insets, frame.pixels_per_point);
    let size = frame.pixels / scale - Vec2::new(left + right, top + bottom);
    let (things, mut faults) = (things(console, scale), Vec::new());
    let rounding = frame.scale() / scale;
    for (nth, thing) in things.iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("{} {what}", thing.name()));
        if !holds(Rect::new(left, top, size.x, size.y), thing.bounds) {
            fault("leaves the safe area");
        }
        if let Some(label) = thing.widget.cast::<Label>() {
            if label.drawn_size() / scale < LEAST_TEXT {
                fault("is too small to read");
            }
            if label.is_cut() && !MAY_BE_CUT.contains(&label.name()) || label.text.contains("??") {
                fault("is not all there");
            }
        } else if is_control(thing.widget) && thing.bounds.size.min() < LEAST_TARGET - 0.01 {
            let is_chosen = |name| console.game.interface.board().page.command(name).is_some();
            if thing.widget.name().strip_prefix("cell:").is_none_or(is_chosen) {
                fault("is too small to tap");
            }
        }
        for other in &things[..nth] {
            let (outer, inner) = if thing.is_in(other) { (other, thing) } else { (thing, other) };
            if inner.is_in(outer) {
                if !holds(outer.bounds.inflate(rounding, rounding), inner.bounds) {
                    fault(&format!("and {} do not fit one in the other", other.name()));
                }
            } else if thing.bounds.deflate(rounding, rounding).intersects(other.bounds) {
                fault(&format!("overlaps {}", other.name()));
            }
        }
    }
    for (ui, panel) in console.panels() {
        if NEEDED.contains(&panel.name()) && opacity(ui, panel) == 0.0 {
            faults.push(format!("{} finds no room", panel.name()));
        }
    }
    faults
}

/// Gives what is wrong, and the names of the screens, panels and buttons that were seen.
fn inspect(
    window: ([f32; 2], f32, [f32; 4]),
    language: Language,
    device: Device,
) -> [BTreeSet<String>; 2] {
    let mut console = Console::at_title();
    let (points, scale, insets) = window;
    console.size = Vec2::from(points) * scale;
    (console.game.interface.scale_factor, console.game.interface.insets) = (scale, insets);
    console
        .game
        .account
        .profile
        .change(|settings| (settings.language, settings.text_size) = (Some(language), Ranged(1.3)));
    assert_eq!(
        console.game.account.profile.words.language, language,
        "the tests need a Chinese font"
    );
    console.wait(0.3);
    let found = Rc::new(RefCell::new([BTreeSet::new(), BTreeSet::new()]));
    let (noted, mut ticks) = (found.clone(), 0);
    console.after_each_tick = Some(Box::new(move |console| {
        ticks += 1;
        // A menu slides in from a little below its place.
        if ticks % 5 != 0 || console.widget("safe").is_some_and(|safe| safe.opacity().is_some()) {
            return;
        }
        let ([wrong, seen], page) = (&mut *noted.borrow_mut(), console.page().to_owned());
        wrong.extend(faults(console).iter().map(|fault| format!("{page}: {fault}")));
        let shown = things(console, 1.0).into_iter().map(|thing| thing.widget.name().to_owned());
        seen.extend(shown.chain([page]));
    }));
    Tour { console: &mut console, device }.take();
    let [mut wrong, seen] = found.take();
    let is_wide = console.game.account.profile.words.frame.form() == Form::Wide;
    let mut expected: BTreeSet<_> = LAYOUTS.map(String::from).into();
    for ui in console.engine.user_interfaces.iter() {
        let names = ui.linear_iter().map(|widget| widget.name().to_owned());
        expected.extend(names.filter(|name| is_panel(name) && is_wide));
    }
    expected.retain(|name| device != Device::Touch || name != "hint-panel");
    wrong.extend(expected.difference(&seen).map(|name| format!("{name} was never seen")));
    [wrong, seen]
}

#[test]
fn every_screen_and_every_state_of_the_hud_fits_every_window_in_both_languages() {
    let inspect_all = |language| {
        let mut faults = Vec::new();
        for (window, device) in
            WINDOWS.into_iter().flat_map(|it| [(it, Device::Touch), (it, Device::Keyboard)])
        {
            let [wrong, seen] =
                std::thread::spawn(move || inspect(window, language, device)).join().unwrap();
            assert!(
                seen.contains("mark-9-label"),
                "the scope's marks stop short of 90 m in {window:?}"
            );
            faults.extend(
                wrong.iter().map(|fault| format!("{:?} {language:?} {device:?} {fault}", window.0)),
            );
        }
        faults
    };
    let chinese = std::thread::spawn(move || inspect_all(Language::Chinese));
    let faults = [inspect_all(Language::English), chinese.join().unwrap()].concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
