//! A walk through every screen and every state of the HUD, by one device.

use crate::{console::Console, rounds, run::data};
use fyrox::{
    event::{ElementState, MouseButton, TouchPhase, WindowEvent},
    gui::message::KeyCode,
};
use game::{
    input::Signal,
    rules::Vec2,
    settings::{Control, Device},
    tools::scenario,
};

pub struct Tour<'a> {
    pub console: &'a mut Console,
    pub device: Device,
}

impl Tour<'_> {
    fn pick(&mut self, cell: &str) {
        self.console.turn_to(cell, self.device);
        self.console.press_cell(cell, self.device);
        self.console.wait(0.3);
    }

    /// Chooses each, and leafs through the screen that it leads to.
    fn menus(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            self.pick(cell);
            let pages =
                self.console.text("page").split_once('/').map(|(_, all)| all.parse().unwrap());
            (0..pages.unwrap_or(0)).for_each(|_| self.pick("next_page"));
        }
    }

    /// The touch button, or the key.
    fn hold(&mut self, button: &str, key: KeyCode, is_down: bool) {
        let state = if is_down { ElementState::Pressed } else { ElementState::Released };
        match self.device {
            Device::Touch => {
                let at = if is_down {
                    self.console.middle(&format!("do:{button}"))
                } else {
                    Vec2::zeros()
                };
                let phase = if is_down { TouchPhase::Started } else { TouchPhase::Ended };
                self.console.touch(u64::from(key as u8), phase, at)
            }
            _ if button == "draw" => self.console.mouse_button(MouseButton::Left, state),
            _ => self.console.signal(Signal::Button {
                control: Control::Key(key),
                depth: is_down.into(),
                letter: None,
            }),
        }
    }

    fn press(&mut self, button: &str, key: KeyCode) {
        for is_down in [true, false] {
            self.hold(button, key, is_down);
            self.console.wait(0.2);
        }
    }

    fn slot(&mut self, number: usize) {
        use KeyCode::*;
        if self.device == Device::Touch {
            self.press("slots", KeyI);
            self.pick(&format!("slot-{number}"));
        } else {
            self.press(
                "",
                [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
                    [number - 1],
            );
        }
    }

    fn shoot(&mut self, seconds: f32, target: Option<&str>) {
        self.hold("draw", KeyCode::F1, true);
        self.console.wait(seconds);
        target.inspect(|name| scenario::aim(self.console.graph(), name, Vec2::zeros()).unwrap());
        self.hold("draw", KeyCode::F1, false);
        if self.device != Device::Touch {
            self.console.mouse_button(MouseButton::Right, ElementState::Pressed);
            self.console.mouse_button(MouseButton::Right, ElementState::Released);
        }
        self.console.wait(0.1);
    }

    fn pause(&mut self) {
        self.press("pause", KeyCode::Escape);
    }

    fn free_play(&mut self) {
        self.console.wait(0.5);
        self.slot(1);
        self.console.wait(0.5);
        self.shoot(2.3, None);
        self.console.wait(1.5);
        self.slot(9);
        self.console.wait(0.5);
        self.slot(6);
        self.slot(4);
        self.hold("scope", KeyCode::ShiftLeft, true);
        self.console.wait(0.4);
        self.hold("steady", KeyCode::KeyQ, true);
        self.shoot(2.1, Some("long-1"));
        self.console.wait(1.8);
        self.hold("steady", KeyCode::KeyQ, false);
        if self.device == Device::Touch {
            self.hold("scope", KeyCode::ShiftLeft, false);
            self.press("sight", KeyCode::F2);
        }
        self.press("sight_left", KeyCode::KeyZ);
        self.console.wait(0.5);
        self.press("scope", KeyCode::ShiftLeft);
        self.console.game.account.profile.change(|settings| settings.fire_on_lift = false);
        self.console.wait(0.3);
        self.console.game.account.profile.change(|settings| settings.fire_on_lift = true);
        while self.console.state().quiver > 0 {
            self.shoot(0.3, None);
        }
        self.shoot(0.3, None);
        self.console.wait(0.5);
        self.press("refill", KeyCode::KeyL);
    }

    fn round(&mut self) {
        self.console.wait(2.7);
        rounds::play_to_the_results(self.console, self.device);
    }

    /// From the title of a new profile.
    pub fn take(&mut self) {
        self.console.game.interface.expect_device(self.device);
        self.console.wait(0.3);
        self.menus(
            "levels back replays open back back settings tab-2 tab-3 tab-4 tab-5 tab-6 back",
        );
        self.menus("controls tab-1 tab-2 tab-3 tab-4 back challenges progress back back play");
        self.free_play();
        self.pause();
        self.menus("kit butt assign back back challenges challenge-6 rules back start");
        self.round();
        self.menus("scores back watch back challenges challenge-1 start");
        self.round();
        self.menus("scores back challenges challenge-6 friend friends-4");
        self.round();
        self.menus("scores back challenges challenge-1 start");
        self.console.wait(4.0);
        self.pause();
        self.menus("challenges challenge-3 start");
        self.console.wait(4.0);
        let facing = self.console.state().look;
        for turn in [90.0, 180.0] {
            self.console.face([facing[0] + turn, 0.0]);
            self.console.wait(0.4);
        }
        self.pause();
        self.menus("challenges progress back replays replay-1 delete no back");
        self.console.window(WindowEvent::DroppedFile(data().root().join("README.md")));
        self.console.wait(0.3);
        self.menus("notice back back back");
    }
}
