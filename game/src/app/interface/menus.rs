//! The stack of open menus. It turns signals into the commands that they choose.

use super::press_guard::PressGuard;
use crate::{
    app::Profile,
    input::{MenuInput, MenuKeys, Signal},
    settings::{Control, Ranged},
    ui::{
        menu::{Awaiting, Board, Command, Screen},
        screen,
    },
};
use fyrox::{
    core::visitor::prelude::*,
    event::TouchPhase,
    gui::{UserInterface, message::KeyCode},
};
use gilrs::Button;
use rules::{Vec2, intent::Action, name::Name};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Menus {
    pub board: Board,
    /// The open screens, each with the cell to come back to on the one that it covers.
    pub(crate) trail: Vec<Opened>,
    #[visit(skip)]
    pub awaiting: Option<Awaiting>,
    #[visit(skip)]
    pub keys: MenuKeys,
    #[visit(skip)]
    pub guard: PressGuard,
    /// The board shows the present page, so its cells can be pointed at.
    #[visit(skip)]
    pub is_laid_out: bool,
}

#[derive(Clone, Debug, Default, Visit)]
pub(crate) struct Opened {
    screen: Screen,
    covered_focus: String,
}

impl Menus {
    pub fn top(&self) -> Option<Screen> {
        self.trail.last().map(|opened| opened.screen)
    }

    /// They were opened from play, and not from the title or by the end of a round.
    pub fn interrupts_play(&self) -> bool {
        self.trail.first().is_some_and(|first| {
            matches!(first.screen, Screen::Pause | Screen::Kit | Screen::Slots)
        })
    }

    pub fn open(&mut self, screen: Screen) {
        self.trail.push(Opened { screen, covered_focus: std::mem::take(&mut self.board.focus) });
        self.is_laid_out = false;
        self.board.begin_afresh();
        self.keys.let_go();
    }

    pub fn swap(&mut self, screen: Screen) {
        if let Some(top) = self.trail.last_mut() {
            top.screen = screen;
            self.board.begin_afresh();
        }
    }

    pub fn back(&mut self) {
        self.board.focus = self.trail.pop().unwrap_or_default().covered_focus;
        self.board.begin_afresh();
        self.keys.let_go();
    }

    pub fn close(&mut self) {
        (self.trail, self.awaiting) = Default::default();
    }

    /// `tilt` is the walking stick's.
    pub fn read(
        &mut self,
        signal: Signal,
        tilt: Vec2,
        ui: &UserInterface,
        profile: &mut Profile,
    ) -> Option<(Command, f32)> {
        match (self.awaiting.take(), signal) {
            (None, _) if self.guard.is_shooting(signal, &profile.words.settings) => {}
            (None, _) if self.guard.is_second_touch(signal, screen::scale(ui)) => {}
            (None, _) => {
                let is_retry = matches!(signal, Signal::Button { control, depth: 1.0, .. } if profile.words.settings.bindings.actions(control).any(|action| action == Action::Retry));
                return match self.keys.read(signal, tilt, profile.words.frame.pixels_per_point) {
                    Some(MenuInput::Click(at)) => self.click(at, ui),
                    Some(input) => self.board.take(input, ui),
                    None => self
                        .board
                        .page
                        .command("retry")
                        .filter(|_| is_retry)
                        .map(|command| (command, 0.0)),
                };
            }
            (Some(awaiting), Signal::Button { control, depth: 1.0, letter }) => {
                self.awaiting = answer(awaiting, control, letter, profile)
            }
            (Some(_), Signal::Touch { phase: TouchPhase::Started, .. }) => {}
            (awaiting, _) => self.awaiting = awaiting,
        }
        None
    }

    fn click(&mut self, at: Vec2, ui: &UserInterface) -> Option<(Command, f32)> {
        if self.guard.is_second_click(at, screen::scale(ui)) {
            return None;
        }
        let (command, step) = self.board.take(MenuInput::Click(at), ui)?;
        // Settings, pages and the viewer's controls are clicked quickly on purpose.
        if !matches!(command, Command::Adjust(_) | Command::View(_) | Command::Turn(_)) {
            self.guard.note_click_that_changed_the_screen(at);
        }
        Some((command, step))
    }

    /// Call once a frame, with its length in real seconds. Gives any held direction that repeats.
    pub fn advance(&mut self, seconds: f32) -> Option<MenuInput> {
        if let Some(Awaiting::Control { seconds_left, .. }) = &mut self.awaiting {
            *seconds_left -= seconds;
            if *seconds_left < 0.0 {
                self.awaiting = None;
            }
        }
        self.keys.repeat(seconds).filter(|_| self.is_laid_out && self.awaiting.is_none())
    }
}

/// Gives what is still awaited after this press.
fn answer(
    awaiting: Awaiting,
    control: Control,
    letter: Option<char>,
    profile: &mut Profile,
) -> Option<Awaiting> {
    const MOST_TYPED: usize = 7;
    match (awaiting, control) {
        (_, Control::Key(KeyCode::Escape) | Control::Pad(Button::Start)) => None,
        (Awaiting::Control { action, device, .. }, _) => {
            if control.device() == device && control.name().is_some() {
                profile.change(|settings| settings.bindings.bind(action, control));
            }
            None
        }
        (Awaiting::Sensitivity(typed), Control::Key(KeyCode::Enter | KeyCode::NumpadEnter)) => {
            // What is not a sensitivity stays on the screen, over the note that gives the limits.
            let Some(sensitivity) = typed.parse().ok().and_then(|number| Ranged::new(number).ok())
            else {
                return (!typed.is_empty()).then_some(Awaiting::Sensitivity(typed));
            };
            profile.change(|settings| settings.mouse_sensitivity = sensitivity);
            None
        }
        (Awaiting::Sensitivity(mut typed), Control::Key(key)) => {
            match letter {
                _ if key == KeyCode::Backspace => drop(typed.pop()),
                Some('.' | ',') if !typed.contains('.') => typed.push('.'),
                Some(digit @ '0'..='9') if typed.len() < MOST_TYPED => typed.push(digit),
                _ => {}
            }
            Some(Awaiting::Sensitivity(typed))
        }
        (Awaiting::Name(typed), Control::Key(KeyCode::Enter | KeyCode::NumpadEnter)) => {
            let name = Name::try_from(typed).ok()?;
            profile.change(|settings| settings.name = name);
            None
        }
        (Awaiting::Name(mut typed), Control::Key(key)) => {
            let letter = letter.or((key == KeyCode::Space).then_some(' '));
            let has_room = typed.chars().count() < Name::MOST_LETTERS;
            typed.extend(letter.filter(|letter| has_room && !letter.is_control()));
            if key == KeyCode::Backspace {
                typed.pop();
            }
            Some(Awaiting::Name(typed))
        }
        (Awaiting::Sensitivity(_) | Awaiting::Name(_), _) => None,
    }
}
