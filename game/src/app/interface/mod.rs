//! Sends each signal to the open menu or to play, and keeps the right screens showing.

mod menus;
mod pointer;
mod press_guard;

use self::{menus::Menus, pointer::Pointer};
use super::{Account, Profile, Venue, session::Session};
use crate::{
    bus::Archer,
    input::{Devices, Pads, Signal, Stick},
    round::{Round, Show},
    scripts::{
        archer::{kit::Kit, scope::Scope},
        modes::challenge,
    },
    settings::Device,
    ui::{
        menu::{Board, Command, Facts, Question, Screen},
        screen,
        touch::TouchScreen,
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
                    (screens.try_get(self.menus.board.screen)?, self.devices.tilt(Stick::Walk));
                let chosen = self.menus.read(signal, tilt, ui, profile);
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
        let is_stranded = signal == Signal::Unplugged && self.devices.last_used == Device::Pad;
        if self.devices.intent.pressed(Action::Pause) || is_stranded {
            return Some(Screen::Pause);
        }
        self.devices.intent.pressed(Action::Kit).then_some(Screen::Kit)
    }

    /// Call once a frame of an open menu. Gives what a held direction chooses.
    pub(super) fn repeat(&mut self, seconds: f32, screens: &UiContainer) -> Option<Request> {
        let input = self.menus.advance(seconds)?;
        let chosen = self.menus.board.take(input, screens.try_get(self.menus.board.screen).ok()?);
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
        self.scale_factor = window.scale_factor() as f32;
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
        let notice = self.menus.top().map(|_| account.notice()).unwrap_or_default();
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
        let (graph, words) = (&ctx.scenes[venue.session.scene].graph, &*account.profile.words);
        let archer = Archer::viewed(graph)?;
        let (screens, top) = (&mut *ctx.user_interfaces, self.menus.top());
        if let Some(top) = top {
            let levels: Vec<_> =
                venue.levels.iter().map(|level| challenge::level_name(level)).collect();
            let facts = Facts {
                words,
                levels: &levels,
                slots: Kit::slot_names(graph, words),
                equipped: archer.gear.script::<Kit>(graph)?.equipped(archer),
                awaiting: self.menus.awaiting.as_ref(),
                notice: &notice,
                question: &self.question,
                listings: &account.career.listings,
                records: &account.career.records,
                card: &account.career.card,
                is_in_round: Round::of(graph).is_some(),
                show: Show::of(graph),
            };
            self.menus.is_laid_out =
                self.menus.board.show(top.page(&facts), words, screens, ctx.resource_manager)?;
        } else {
            self.menus.board.close(screens);
        }
        if top.is_none() && words.device == Device::Touch {
            let points = screens.try_get(self.picture)?.screen_size() / self.scale_factor;
            // A level opens its HUD on its first tick, which may be after the buttons.
            if screens.pair_iter().any(|(screen, _)| screen.index() > self.touch.screen.index()) {
                self.touch.close(screens);
            }
            self.touch.open(points, screens, ctx.resource_manager)?;
            let ui = screens.try_get(self.touch.screen)?;
            screen::show(
                ui,
                screen::widget(ui, "sight")?,
                archer.gear.script::<Scope>(graph)?.is_up(),
            );
            self.touch.show(
                ui,
                self.scale_factor,
                &mut self.devices,
                words,
                Kit::slot_names(graph, words),
            )?;
        } else {
            self.touch.close(screens);
        }
        let ours = [self.picture, self.menus.board.screen, self.touch.screen];
        for (_, hud) in screens.pair_iter().filter(|(handle, _)| !ours.contains(handle)) {
            screen::fit(hud, screen::scale(hud));
            screen::show(hud, hud.root(), top.is_none());
        }
        Ok(())
    }
}
