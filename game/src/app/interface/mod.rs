//! Sends each signal to the open menu or to play, and keeps the right screens showing.

mod menus;
mod pointer;
mod press_guard;

use self::{menus::Menus, pointer::Pointer};
use super::{Account, Profile, Venue, session::Session};
use crate::{
    bus::{Archer, Bus},
    input::{Devices, Pads, Signal, Stick},
    platform,
    round::{Round, Show},
    scripts::{
        archer::{kit::Kit, scope::Scope},
        world::range_trigger::RangeTrigger,
    },
    settings::Device,
    ui::{
        frame::Frame,
        menu::{Board, Command, Facts, Question, Screen},
        screen,
        touch::{Situation, TouchScreen},
    },
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    gui::{UiContainer, UserInterface},
    plugin::{
        PluginContext,
        error::{GameError, GameResult},
    },
    scene::SceneContainer,
    window::Window,
};
use rules::intent::Action;
use std::collections::VecDeque;

/// A lift of the thumb with less drawn than this was a brush against the button.
const LEAST_MEANT_POWER: f32 = 0.1;

/// What a signal asks of the rest of the game.
pub(super) enum Request {
    /// With -1 or 1 for an arrow on a setting, and otherwise 0.
    Command(Command, f32),
    /// Pause play behind this screen.
    Interrupt(Screen),
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Interface {
    /// Pixels to a point.
    pub scale_factor: f32,
    /// As [`Frame`] has them.
    pub insets: [f32; 4],
    pub(super) devices: Devices,
    pub(super) menus: Menus,
    pub(super) question: Question,
    /// The screen that shows the level.
    pub(super) picture: Handle<UserInterface>,
    /// Seconds until a player who has finished the lessons is offered a first challenge.
    pub(super) invitation: Option<f32>,
    touch: TouchScreen,
    pointer: Pointer,
    #[visit(skip)]
    pub(super) pads: Pads,
    #[visit(skip)]
    pub(super) waiting: VecDeque<Signal>,
    /// A menu has been used since this was last cleared.
    #[visit(skip)]
    pub(super) is_stirred: bool,
}

impl Interface {
    /// Shows this device's hints and controls until another is used.
    pub fn expect_device(&mut self, device: Device) {
        self.devices.last_used = device;
    }

    /// The open menu's cells and focus.
    pub fn board(&self) -> &Board {
        &self.menus.board
    }

    pub(super) fn begin_level(&mut self, at_title: bool, screens: &mut UiContainer) {
        // The last level's scripts are not told that it has gone, so its HUD is closed here.
        let open: Vec<_> = screens.pair_iter().map(|(screen, _)| screen).collect();
        open.into_iter()
            .filter(|screen| *screen != self.picture)
            .for_each(|screen| screens.remove(screen));
        (self.menus.board, self.touch, self.invitation) = Default::default();
        self.menus.close();
        if at_title {
            self.menus.open(Screen::Title);
        }
    }

    /// Reads waiting signals until one asks for something. They wait while a new page is laid out, so
    /// that quick presses land where they were meant to.
    pub(super) fn next_request(
        &mut self,
        profile: &mut Profile,
        screens: &UiContainer,
    ) -> Result<Option<Request>, GameError> {
        while (self.menus.top().is_none() || self.menus.is_laid_out)
            && let Some(signal) = self.waiting.pop_front()
        {
            let Some(signal) = self.devices.note(signal, &profile.words.settings) else {
                continue;
            };
            self.menus.keys.watch(signal);
            let request = if self.menus.top().is_some() {
                self.is_stirred = true;
                let (ui, tilt) =
                    (screens.try_get(self.menus.board.screen())?, self.devices.tilt(Stick::Walk));
                let chosen = self.menus.read(signal, tilt, ui, profile);
                // The focus may have stepped onto a page that does not show yet.
                self.menus.is_laid_out &= self.menus.board.shows_focus(ui);
                chosen.map(|(command, step)| Request::Command(command, step))
            } else {
                self.play(signal, profile).map(Request::Interrupt)
            };
            if request.is_some() {
                return Ok(request);
            }
        }
        Ok(None)
    }

    /// Gives the screen that the signal calls up.
    fn play(&mut self, signal: Signal, profile: &Profile) -> Option<Screen> {
        let signal = match signal {
            Signal::Motion(counts) => Signal::Motion(counts * self.pointer.motion_scale()),
            other => other,
        };
        self.devices.play(signal, self.scale_factor, &profile.words.settings);
        let wants_slots = std::mem::take(&mut self.devices.fingers.wants_slots);
        // Or a double tap on Menu would land beside the menu, and close it again.
        if let Signal::Touch { at, .. } = signal
            && (wants_slots || self.devices.intent.pressed(Action::Pause))
        {
            self.menus.guard.note_click_that_changed_the_screen(at);
        }
        if wants_slots {
            return Some(Screen::Slots);
        }
        let is_stranded = signal == Signal::Unplugged && self.devices.last_used == Device::Pad;
        if self.devices.intent.pressed(Action::Pause) || is_stranded {
            return Some(Screen::Pause);
        }
        self.devices.intent.pressed(Action::Kit).then_some(Screen::Kit)
    }

    /// Call once a frame of an open menu. Gives what a held direction chooses.
    pub(super) fn repeat(&mut self, seconds: f32, screens: &UiContainer) -> Option<Request> {
        let input = self.menus.advance(seconds)?;
        let chosen = self.menus.board.take(input, screens.try_get(self.menus.board.screen()).ok()?);
        chosen.map(|(command, step)| Request::Command(command, step))
    }

    /// Pauses play behind a menu, unless one is open already.
    pub(super) fn interrupt(
        &mut self,
        screen: Screen,
        account: &mut Account,
        venue: &mut Venue,
        scenes: &mut SceneContainer,
    ) -> GameResult {
        self.devices.let_go();
        if self.menus.top().is_none() {
            venue.try_troubles_again(account);
            self.menus.open(screen);
            self.is_stirred = true;
        }
        self.keep_paused_behind_menus(&mut venue.session, scenes)
    }

    /// Call on each tick too: a level that is not yet as it was ordered runs on until it is.
    pub(super) fn keep_paused_behind_menus(
        &self,
        session: &mut Session,
        scenes: &mut SceneContainer,
    ) -> GameResult {
        if self.menus.top() == Some(Screen::Replay) {
            session.set_paused(false, scenes)
        } else if self.menus.interrupts_play() && session.is_settled() {
            session.set_paused(true, scenes)
        } else {
            Ok(())
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = question;
        if self.menus.top() != Some(Screen::Question) {
            self.menus.open(Screen::Question);
        }
    }

    /// Call on each tick. The mouse is captured in play, unless a finger is in use.
    pub(super) fn follow_window(&mut self, window: &Window) {
        (self.scale_factor, self.insets) = (window.scale_factor() as f32, platform::safe_insets());
        self.pointer
            .keep(self.menus.top().is_none() && self.devices.last_used != Device::Touch, window);
    }

    /// The HUD and the touch controls show in play, and a menu in their place.
    pub(super) fn show_screens(
        &mut self,
        account: &mut Account,
        venue: &Venue,
        ctx: &mut PluginContext,
    ) -> GameResult {
        let notice = match self.menus.top() {
            Some(Screen::Notice) => account.notice_in_full(),
            Some(_) => account.notice(),
            None => String::new(),
        };
        let asked_of = if let Question::LoadProfile(file) = &self.question {
            file.display().to_string()
        } else {
            String::new()
        };
        let own = &account.profile.words.settings.name;
        let carded =
            account.career.card.replay.as_ref().map(|replay| replay.archer.name.to_string());
        account.profile.learn_names([
            notice.clone(),
            asked_of,
            own.to_string(),
            carded.unwrap_or_default(),
        ]);
        let (graph, words) = (&ctx.scenes[venue.session.scene].graph, &account.profile.words);
        let archer = Archer::viewed(graph)?;
        let (screens, top) = (&mut *ctx.user_interfaces, self.menus.top());
        if let Some(top) = top {
            let facts = Facts {
                words,
                levels: &venue.levels,
                slots: Kit::slot_labels(graph, words),
                equipped: archer.gear.script::<Kit>(graph)?.equipped(archer),
                awaiting: self.menus.awaiting.as_ref(),
                notice: &notice,
                has_trouble: !notice.is_empty() && account.has_trouble(),
                question: &self.question,
                listings: &account.career.listings,
                records: &account.career.records,
                card: &account.career.card,
                is_in_round: Round::of(graph).is_some(),
                show: Show::of(graph),
                shelf: &account.career.shelf,
                in_view: self.menus.board.in_view.clone(),
            };
            self.menus.is_laid_out =
                self.menus.board.show(top.page(&facts), words, screens, ctx.resource_manager)?;
        } else {
            self.menus.board.close(screens);
        }
        if top.is_none() && words.device == Device::Touch {
            // A level opens its HUD on its first tick, which may be after the buttons.
            if screens.pair_iter().any(|(screen, _)| screen.index() > self.touch.screen().index()) {
                self.touch.sheet.close(screens);
            }
            self.devices.fingers.is_drawn = archer.draw.power() >= LEAST_MEANT_POWER;
            let situation = Situation {
                is_watching: Bus::read(graph).is_some_and(|bus| bus.is_outside),
                is_scoped: archer.gear.script::<Scope>(graph)?.is_up(),
                sways: RangeTrigger::around_player(graph)?
                    .is_some_and(|(_, range)| *range.sway > 0.0),
                is_in_round: Round::of(graph).is_some(),
                has_offer: archer.gear.script::<Kit>(graph)?.offer.is_some(),
                is_out_of_bolts: Round::of(graph).is_none() && archer.quiver.bolts == 0,
            };
            self.touch.show(situation, &mut self.devices, words, screens, ctx.resource_manager)?;
        } else {
            self.touch.sheet.close(screens);
        }
        let ours = [self.picture, self.menus.board.screen(), self.touch.screen()];
        for (_, hud) in screens.pair_iter().filter(|(handle, _)| !ours.contains(handle)) {
            screen::show(hud, hud.root(), top.is_none());
        }
        Ok(())
    }

    /// The window as it is now.
    pub(super) fn frame(&self, screens: &UiContainer) -> Result<Frame, GameError> {
        let pixels = screens.try_get(self.picture)?.screen_size();
        // The engine has not yet told the screens of the window on the first tick.
        let pixels = if pixels.min() > 1.0 { pixels } else { Frame::default().pixels };
        Ok(Frame { pixels, pixels_per_point: self.scale_factor, insets: self.insets })
    }
}
