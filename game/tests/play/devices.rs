//! From the title to a scored hit with a pad alone and with touch alone, and each device's ways.
//! The keyboard and mouse do the same in the executor's window tests.

use crate::{console::Console, run::assert_near};
use fyrox::{
    event::{ElementState, MouseButton, TouchPhase, WindowEvent},
    gui::message::KeyCode,
};
use game::{
    input::Signal,
    rules::{Vec2, draw::Phase},
    settings::Ranged,
};
use gilrs::{Axis, Button};

fn presses(console: &mut Console, buttons: &[Button]) {
    buttons.iter().for_each(|button| console.pad(*button));
}

#[test]
fn no_two_actions_share_a_bit() {
    use {
        game::rules::intent::{Action, Intent},
        strum::IntoEnumIterator,
    };
    for action in Action::iter() {
        let mut intent = Intent::default();
        intent.press(action);
        assert!(Action::iter().all(|other| intent.held(other) == (other == action)));
    }
}

#[test]
fn a_pad_alone_goes_from_the_title_through_settings_and_kit_to_a_score() {
    use Button::*;
    let mut console = Console::at_title();
    presses(
        &mut console,
        &[DPadDown, DPadDown, DPadRight, South, DPadRight, South, DPadDown, DPadLeft, DPadLeft],
    );
    assert_eq!((console.page(), console.saved().stick_speed), ("settings", Ranged(140.0)));
    presses(&mut console, &[East, DPadUp]);
    console.axis(Axis::LeftStickY, 1.0);
    console.axis(Axis::LeftStickY, 0.0);
    assert!(console.events("ready").is_empty());
    console.pad(South);
    assert_eq!(
        (console.page(), console.events("ready").len(), console.events("jump").len()),
        ("", 1, 0)
    );

    assert!(console.text("lesson").contains("left stick"));
    console.axis(Axis::LeftStickY, 1.0);
    console.wait(1.0);
    console.axis(Axis::LeftStickY, 0.0);
    assert!(console.text("lesson").contains("[D-pad up]"));
    presses(&mut console, &[DPadUp, North, DPadRight, South, South]);
    assert_eq!(console.events("equip")[0]["item"], "light");

    console.axis(Axis::RightStickX, -0.3);
    while console.state().look[0] < 2.0 {
        console.wait(0.02);
    }
    console.axis(Axis::RightStickX, 0.0);
    assert_eq!(console.text("lesson"), "Hold [LT] until the string is fully drawn.");
    [0.2, 0.6, 1.0, 0.35].into_iter().for_each(|depth| console.pad_button(LeftTrigger2, depth));
    console.wait(2.1);
    assert!(console.text("lesson").starts_with("Let go"));
    console.pad_button(LeftTrigger2, 0.1);
    console.wait(0.1);
    assert!(console.text("lesson").contains("[RT]"));
    console.pad(RightTrigger2);
    console.wait(1.0);
    assert_eq!(
        (console.state().score, console.text("lesson").as_str(), console.saved().lessons),
        (2, "Well shot. Farther bolts drop more: [LB] raises the scope.", true)
    );
}

fn phone() -> Console {
    let mut console = Console::at_title();
    (console.size, console.game.interface.scale_factor) = (Vec2::new(2532.0, 1170.0), 3.0);
    console.wait(0.1);
    console
}

#[test]
fn fingers_alone_go_from_the_title_through_settings_and_kit_to_a_score() {
    let mut console = phone();
    for widget in ["cell:settings", "cell:row-3/more", "cell:row-3/more", "cell:back", "cell:play"]
    {
        console.tap(widget);
    }
    assert_eq!(console.saved().touch_sensitivity, Ranged(0.25));
    for widget in [
        "do:slots",
        "cell:slot-1",
        "do:slots",
        "cell:kit",
        "cell:heavy",
        "cell:assign",
        "cell:slot-7",
        "cell:slot-7",
    ] {
        console.tap(widget);
    }
    assert_eq!(
        (console.state().range.unwrap().as_str(), &console.events("equip")[0]["item"]),
        ("static", &"heavy".into())
    );

    // One thumb walks half a metre while the other draws and aims.
    let (stick, draw, start) =
        (Vec2::new(400.0, 800.0), console.middle("do:draw"), console.state().position);
    console.touch(1, TouchPhase::Started, stick);
    console.touch(2, TouchPhase::Started, draw);
    console.touch(1, TouchPhase::Moved, stick - Vec2::y() * 60.0);
    console.touch(2, TouchPhase::Moved, draw - Vec2::new(24.0, 12.0));
    console.wait(0.4);
    console.touch(1, TouchPhase::Ended, stick);
    console.wait(2.0);
    console.game.account.profile.change(|settings| settings.fire_on_lift = false);
    console.touch(2, TouchPhase::Ended, draw);
    console.wait(0.1);
    assert_near(console.state().position.z - start.z, 0.5, 0.1);
    assert_near(console.state().look[0], 2.0, 0.01);
    console.tap("do:fire");
    console.wait(1.0);
    assert_eq!(console.state().score, 2);
}

#[test]
fn every_touch_button_is_a_centimetre_wide_on_the_screen_and_clear_of_the_others() {
    let mut console = phone();
    console.tap("cell:play");
    console.tap("do:scope");
    console.tap("do:sight");
    console.game.account.profile.change(|settings| settings.fire_on_lift = false);
    // Pixels, the scale factor, and pixels to the inch.
    for (size, scale, density) in [
        ([2532.0, 1170.0], 3.0, 460.0),
        ([1170.0, 2532.0], 3.0, 460.0),
        ([1334.0, 750.0], 2.0, 326.0),
        ([2360.0, 1640.0], 2.0, 264.0),
        ([1640.0, 2360.0], 2.0, 264.0),
    ] {
        (console.size, console.game.interface.scale_factor) = (size.into(), scale);
        console.wait(0.2);
        let widgets = console.panels().map(|(_, widget)| widget);
        let buttons: Vec<_> = widgets.filter(|widget| widget.name().starts_with("do:")).collect();
        assert_eq!(buttons.len(), 9);
        for (index, button) in buttons.iter().enumerate() {
            let bounds = button.screen_bounds();
            assert!(bounds.size.min() / density * 25.4 > 9.95, "{} at {size:?}", button.name());
            assert!(
                bounds.position.min() >= 0.0 && bounds.right_bottom_corner() <= console.size,
                "{} at {size:?}",
                button.name()
            );
            let crossed =
                buttons[..index].iter().find(|other| other.screen_bounds().intersects(bounds));
            assert_eq!(crossed.map(|other| other.name()), None, "{} at {size:?}", button.name());
        }
    }
}

/// The turn in one second of `frames` frames, with `each` called on every one.
fn turn_in_a_second(console: &mut Console, frames: u32, each: impl Fn(&mut Console)) -> f32 {
    let before = console.state().look[0];
    for tick in 0..60 {
        for _ in frames * tick / 60..frames * (tick + 1) / 60 {
            each(console);
            console.call(|game, mut ctx| game.advance(1.0 / frames as f32, &mut ctx));
        }
        console.tick();
    }
    (before - console.state().look[0]).rem_euclid(360.0)
}

#[test]
fn mouse_and_stick_turn_as_far_at_any_frame_rate_and_no_count_is_lost() {
    let mut console = Console::playing("gym");
    for frames in [30, 60, 240, 960] {
        assert_near(
            turn_in_a_second(&mut console, frames, |console| {
                console.mouse_motion(1000.0 / f64::from(frames), 0.0)
            }),
            80.0,
            0.01,
        );
    }
    console.axis(Axis::RightStickX, 1.0);
    for frames in [30, 60, 240] {
        assert_near(turn_in_a_second(&mut console, frames, |_| {}), 160.0, 0.01);
    }
}

#[test]
fn a_worn_stick_turns_nothing_and_leaves_the_prompts_on_the_keyboard() {
    let mut console = Console::playing("gym");
    let before = console.state();
    for (axis, value) in [
        (Axis::RightStickX, 0.07),
        (Axis::RightStickY, 0.05),
        (Axis::LeftStickX, 0.07),
        (Axis::LeftStickY, 0.05),
    ] {
        console.axis(axis, value);
    }
    console.wait(60.0);
    assert_eq!((console.state().look, console.state().position), (before.look, before.position));
    assert!(console.text("lesson").starts_with("Walk with [W] [A] [S] [D]"));
    console.key(KeyCode::KeyW, Some('z'));
    assert!(console.text("lesson").starts_with("Walk with [Z]"));
}

#[test]
fn the_stick_slows_on_a_target_only_when_asked_to() {
    let mut console = Console::playing("gym");
    console.axis(Axis::RightStickX, 0.2);
    let free = turn_in_a_second(&mut console, 60, |_| {});
    console.game.account.profile.change(|settings| settings.slow_on_target = true);
    assert_near(turn_in_a_second(&mut console, 60, |_| {}), free * 0.45, 0.01);
    console.mouse_motion(1000.0, 0.0);
    console.wait(0.1);
    assert_near(turn_in_a_second(&mut console, 60, |_| {}), free, 0.01);
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_so_does_losing_the_window() {
    let mut console = Console::playing("gym");
    console.signal(Signal::Unplugged);
    console.axis(Axis::LeftStickY, 1.0);
    console.wait(0.5);
    assert!(console.state().velocity.z > 4.0);
    console.signal(Signal::Unplugged);
    console.wait(0.1);
    assert_eq!(console.page(), "pause");
    console.key(KeyCode::Escape, None);
    console.wait(0.3);
    assert_eq!(console.state().velocity.z, 0.0);

    console.mouse_button(MouseButton::Left, ElementState::Pressed);
    console.wait(0.5);
    [true, false].into_iter().for_each(|focused| console.window(WindowEvent::Focused(focused)));
    console.wait(0.1);
    assert_eq!(console.page(), "pause");
    console.click(console.size / 2.0);
    assert_eq!(
        (console.page(), console.state().crossbow, console.events("draw").len()),
        ("", Phase::Holding, 1)
    );
}

#[test]
fn a_click_between_two_ticks_is_not_lost() {
    let mut console = Console::playing("gym");
    console.click(Vec2::zeros());
    assert_eq!(console.state().crossbow, Phase::Holding);
}

#[test]
fn toggles_inversion_scope_sensitivity_and_game_speed_take_effect() {
    let mut console = Console::playing("gym");
    console.game.account.profile.change(|settings| {
        (settings.toggle_draw, settings.toggle_scope, settings.invert_vertical) =
            (true, true, true);
        (settings.scope_sensitivity, settings.game_speed) = (Ranged(1.5), Ranged(0.5));
    });
    console.click(Vec2::zeros());
    console.key(KeyCode::ShiftLeft, None);
    console.wait(0.5);
    assert_eq!((console.state().crossbow, console.state().zoom), (Phase::Drawing, 3.0));
    console.mouse_motion(0.0, 100.0);
    console.click(Vec2::zeros());
    assert_eq!(console.state().crossbow, Phase::Holding);
    assert_near(console.state().look[1], 4.0, 0.001);

    console.lag = 0.0;
    console.call(|game, mut ctx| game.advance(0.1, &mut ctx));
    assert_near(console.lag + 0.1, 0.05, 1e-6);
}
