//! Sends each signal to the open menu or to play, and keeps the right screens showing.

use super::Game;
use crate::{
    input::{Action, Device, Signal, Stick},
    level::{challenge, find},
    round::{Round, Show},
    scripts::{kit::Kit, scope::Scope, target::Target},
    ui::{
        menu::{Facts, Question, Screen},
        screen,
    },
};
use fyrox::plugin::{PluginContext, error::GameResult};

impl Game {
    /// Takes a signal from any device.
    pub fn receive(&mut self, signal: Signal, ctx: &mut PluginContext) -> GameResult {
        self.waiting.push_back(signal);
        self.route(ctx)
    }

    /// Call once a frame, with its length in real seconds.
    pub fn advance(&mut self, seconds: f32, ctx: &mut PluginContext) -> GameResult {
        /// A stall is not a long push of the stick.
        const LONGEST_FRAME: f32 = 0.25;
        let seconds = seconds.min(LONGEST_FRAME);
        self.pads.poll().into_iter().try_for_each(|signal| self.receive(signal, ctx))?;
        self.menus.guard.advance(seconds);
        if self.menus.top().is_some() {
            let repeated = self.menus.advance(seconds);
            let chosen = repeated.and_then(|input| {
                self.menus
                    .board
                    .take(input, ctx.user_interfaces.try_get(self.menus.board.screen).ok()?)
            });
            return chosen.map_or(Ok(()), |(command, step)| self.obey(command, step, ctx));
        }
        let settings = &self.profile.words.settings;
        let is_on_target = settings.slow_on_target
            && Target::is_near_reticle(&ctx.scenes[self.session.scene].graph)?;
        self.devices.advance(seconds, is_on_target, settings);
        // The engine is about to add the whole frame.
        *ctx.lag -= seconds * (1.0 - settings.game_speed.0);
        Ok(())
    }

    /// Signals wait while a new page is laid out, so that quick presses land where they were meant to.
    pub(super) fn route(&mut self, ctx: &mut PluginContext) -> GameResult {
        while (self.menus.top().is_none() || self.menus.is_laid_out)
            && let Some(signal) = self.waiting.pop_front()
        {
            let Some(signal) = self.devices.note(signal, &self.profile.words.settings) else {
                continue;
            };
            self.menus.keys.watch(signal);
            if self.menus.top().is_some() {
                self.frames.stir();
                let (ui, tilt) = (
                    ctx.user_interfaces.try_get(self.menus.board.screen)?,
                    self.devices.tilt(Stick::Walk),
                );
                if let Some((command, step)) = self.menus.read(signal, tilt, ui, &mut self.profile)
                {
                    self.obey(command, step, ctx)?;
                }
                continue;
            }
            let signal = match signal {
                Signal::Motion(counts) => Signal::Motion(counts * self.pointer.motion_scale()),
                other => other,
            };
            self.devices.play(signal, self.scale_factor, &self.profile.words.settings);
            let is_stranded = signal == Signal::Unplugged && self.devices.last_used == Device::Pad;
            if self.devices.intent.pressed(Action::Pause) || is_stranded {
                self.interrupt(Screen::Pause, ctx)?;
            } else if self.devices.intent.pressed(Action::Kit) {
                self.interrupt(Screen::Kit, ctx)?;
            }
        }
        Ok(())
    }

    /// Pauses play behind a menu, unless one is open already.
    pub(super) fn interrupt(&mut self, screen: Screen, ctx: &mut PluginContext) -> GameResult {
        self.devices.let_go();
        if self.menus.top().is_none() {
            self.try_troubles_again();
            self.menus.open(screen);
            self.frames.stir();
        }
        self.keep_paused_behind_menus(ctx)
    }

    /// Call on each tick too: a level that is not yet as it was ordered runs on until it is.
    pub(super) fn keep_paused_behind_menus(&mut self, ctx: &mut PluginContext) -> GameResult {
        if self.menus.top() == Some(Screen::Replay) {
            self.session.set_paused(false, ctx.scenes)
        } else if self.menus.interrupts_play() && self.session.is_settled() {
            self.session.set_paused(true, ctx.scenes)
        } else {
            Ok(())
        }
    }

    /// The HUD and the touch controls show in play, and a menu in their place.
    pub(super) fn show_screens(&mut self, ctx: &mut PluginContext) -> GameResult {
        let notice = self.menus.top().map(|_| self.notice()).unwrap_or_default();
        let asked_of = if let Question::LoadProfile(file) = &self.question {
            file.display().to_string()
        } else {
            String::new()
        };
        self.profile.learn_names([notice.clone(), asked_of]);
        let (graph, words) = (&ctx.scenes[self.session.scene].graph, &*self.profile.words);
        let (screens, top) = (&mut *ctx.user_interfaces, self.menus.top());
        if let Some(top) = top {
            let levels: Vec<_> =
                self.levels.iter().map(|level| challenge::level_name(level)).collect();
            let facts = Facts {
                words,
                levels: &levels,
                slots: Kit::slot_names(graph, words),
                equipped: find::the::<Kit>(graph)?.1.equipped(graph)?,
                awaiting: self.menus.awaiting.as_ref(),
                notice: &notice,
                question: &self.question,
                listings: &self.career.listings,
                records: &self.career.records,
                card: &self.career.card,
                is_in_round: Round::of(graph).is_some(),
                show: Show::of(graph),
            };
            self.menus.is_laid_out =
                self.menus.board.show(top.page(&facts), words, screens, ctx.resource_manager)?;
        } else {
            self.menus.board.close(screens);
        }
        if top.is_none() && words.device == Device::Touch {
            let points = screens.try_get(self.frames.screen())?.screen_size() / self.scale_factor;
            // A level opens its HUD on its first tick, which may be after the buttons.
            if screens.pair_iter().any(|(screen, _)| screen.index() > self.touch.screen.index()) {
                self.touch.close(screens);
            }
            self.touch.open(points, screens, ctx.resource_manager)?;
            let ui = screens.try_get(self.touch.screen)?;
            screen::show(ui, screen::widget(ui, "sight")?, find::the::<Scope>(graph)?.1.is_up());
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
        let ours = [self.frames.screen(), self.menus.board.screen, self.touch.screen];
        for (_, hud) in screens.pair_iter().filter(|(handle, _)| !ours.contains(handle)) {
            screen::fit(hud, screen::scale(hud));
            screen::show(hud, hud.root(), top.is_none());
        }
        Ok(())
    }
}
