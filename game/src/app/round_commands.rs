//! From the menus into a challenge or a replay, and from the end of a round to its results.

use super::{Account, Interface, Order, Play, Venue, level_change};
use crate::{
    bus::Bus,
    event::GameEvent,
    round::{FIRST_BEAT, Json, RETRY_BEAT, Round},
    storage::{self, FileError, profile_archive},
    text::Phrase,
    ui::menu::{Card, Occasion, Question, RoundCommand, Screen, Viewing},
};
use fyrox::{
    plugin::{PluginContext, error::GameResult},
    scene::SceneContainer,
};
use rules::round::{Listing, Replay};
use std::path::Path;

/// The parts of the game that the way into and out of a round changes.
pub struct RoundCommands<'a> {
    pub account: &'a mut Account,
    pub venue: &'a mut Venue,
    pub interface: &'a mut Interface,
}

impl RoundCommands<'_> {
    /// For `quarrel replay`, on the level that is open.
    pub fn open_replay(
        &mut self,
        replay: Replay,
        file: &Path,
        scenes: &SceneContainer,
    ) -> Result<(), FileError> {
        let listings = self.venue.listings_here(self.account, scenes);
        let listing = listings
            .into_iter()
            .find(|listing| listing.name == replay.challenge)
            .ok_or_else(|| {
                let name = replay.challenge.escape_debug().to_string();
                FileError::new(
                    file,
                    format!(
                        "its challenge, \"{name:.60}\", is not in the level {:?}",
                        self.venue.session.stage.level
                    ),
                )
            })?;
        self.venue.session.order = Some(Order::Watch(Json(replay.clone().into())));
        self.account.career.card =
            Card { listing, replay: Json(Some(replay)), occasion: Occasion::Recalled };
        [Screen::Card, Screen::Replay]
            .into_iter()
            .for_each(|screen| self.interface.menus.open(screen));
        Ok(())
    }

    /// For a replay or a profile that is dropped on the window, or opened in the browser.
    pub fn open_file(&mut self, file: &Path, ctx: &mut PluginContext) -> GameResult {
        self.interface.interrupt(Screen::Pause, self.account, self.venue, ctx.scenes)?;
        self.account.notices.forget_news();
        self.interface.menus.awaiting = None;
        if profile_archive::is_one(file) {
            self.interface.ask(Question::LoadProfile(file.into()));
            return Ok(());
        }
        self.venue.list_challenges(self.account, ctx);
        let card = storage::read_replay(file).and_then(|replay| {
            let namesakes = self
                .account
                .career
                .listings
                .iter()
                .filter(|listing| listing.name == replay.challenge);
            let by_identity = |listing: &&Listing| replay.is_from(&listing.identity);
            // A friend's copy of a level may have another identity, and has the same name.
            let listing = namesakes
                .clone()
                .find(by_identity)
                .or(namesakes.clone().find(|listing| listing.level == replay.level));
            let missing = || {
                FileError::told(
                    file,
                    Phrase::of("fault.no_challenge", Phrase::quoted(&replay.level)),
                )
            };
            Ok(Card {
                listing: listing.cloned().ok_or_else(missing)?,
                replay: Json(Some(replay)),
                occasion: Occasion::Recalled,
            })
        });
        match card {
            Ok(card) => return self.watch_or_ask(card, ctx),
            Err(error) => self.account.notices.tell(error),
        }
        Ok(())
    }

    fn watch_or_ask(&mut self, card: Card, ctx: &mut PluginContext) -> GameResult {
        if Round::of(&ctx.scenes[self.venue.session.scene].graph)
            .is_some_and(|round| !round.is_over)
        {
            self.interface.ask(Question::Watch(card.into()));
            return Ok(());
        }
        self.watch(card, ctx)
    }

    pub fn watch(&mut self, card: Card, ctx: &mut PluginContext) -> GameResult {
        while matches!(self.interface.menus.top(), Some(Screen::Replay | Screen::Question)) {
            self.venue.session.order = Some(Order::StopWatching);
            self.interface.menus.back();
        }
        if self.interface.menus.top() != Some(Screen::Card) {
            self.interface.menus.open(Screen::Card);
        }
        let replay = card.replay.0.clone();
        self.account.career.card = card;
        if self.enter_level_of_card(ctx) {
            self.venue.session.order = replay.map(|replay| Order::Watch(Json(replay.into())));
            self.venue.session.is_backdrop = false;
            self.interface.menus.open(Screen::Replay);
        }
        self.interface.keep_paused_behind_menus(&mut self.venue.session, ctx.scenes)
    }

    pub fn go_on(&mut self, command: RoundCommand, ctx: &mut PluginContext) -> GameResult {
        match command {
            RoundCommand::Brief(index) => self.brief(self.account.career.listings[index].clone()),
            RoundCommand::Recall(index) => {
                let entry = self.account.career.records.rounds[index].clone();
                let listing = self
                    .account
                    .career
                    .listings
                    .iter()
                    .find(|listing| entry.is_of(listing))
                    .cloned();
                if let Some(listing) = listing {
                    // The player may have deleted it.
                    let replay = self.account.career.replay_of(&entry);
                    self.show_card(Card {
                        listing,
                        occasion: if replay.is_some() {
                            Occasion::Recalled
                        } else {
                            Occasion::Brief
                        },
                        replay: Json(replay),
                    });
                }
            }
            RoundCommand::Start { people, has_ghost } if self.enter_level_of_card(ctx) => {
                let card = self.account.career.card.clone();
                let beat = if card.is_result() { RETRY_BEAT } else { FIRST_BEAT };
                let raced = card.replay.0.filter(|_| has_ghost);
                let raced = raced
                    .or_else(|| self.account.career.best_replay(&card.listing))
                    .filter(|raced| people == 1 && !raced.with_friend);
                let is_pace_assisted = raced.as_ref().is_some_and(|replay| replay.assisted);
                let pace = (raced.as_ref())
                    .map(|replay| replay.pace(card.listing.mode.is_timed()))
                    .unwrap_or_default();
                // Far from the last, whose retries each add one.
                self.venue.seed = self.venue.seed.wrapping_add(1 << 20);
                self.venue.session.order = Some(Order::Play(Play {
                    challenge: card.listing.name,
                    seed: self.venue.seed,
                    friends: people - 1,
                    beat,
                    ghost: Json(raced.filter(|_| has_ghost).map(Box::new)),
                    pace,
                    is_pace_assisted,
                }));
                self.interface.menus.close();
            }
            RoundCommand::Start { .. } => {}
            RoundCommand::Watch => self.watch_or_ask(self.account.career.card.clone(), ctx)?,
            RoundCommand::Retry => {
                self.venue.session.retry();
                self.interface.menus.close();
            }
            RoundCommand::Leave => {
                self.venue.session.order = Some(Order::FreePlay);
                self.interface.menus.close();
            }
        }
        Ok(())
    }

    fn brief(&mut self, listing: Listing) {
        let career = &mut self.account.career;
        let best = career.records.best_under_any_rules(&listing).cloned();
        let replay = Json(best.and_then(|best| career.replay_of(&best)));
        self.show_card(Card { listing, replay, occasion: Occasion::Brief });
    }

    fn show_card(&mut self, card: Card) {
        self.account.career.card = card;
        if self.interface.menus.top() == Some(Screen::Card) {
            self.interface.menus.board.focus.clear();
        } else {
            self.interface.menus.open(Screen::Card);
        }
    }

    /// False, with a notice, if the card's challenge cannot be had.
    fn enter_level_of_card(&mut self, ctx: &mut PluginContext) -> bool {
        let Listing { file, name, .. } = self.account.career.card.listing.clone();
        if !self.venue.is_open(&file) {
            let trail = self.interface.menus.trail.clone();
            let has_changed = level_change::go_to(
                file.clone(),
                false,
                self.account,
                self.venue,
                self.interface,
                ctx,
            );
            self.interface.menus.trail = trail;
            if !has_changed {
                return false;
            }
        }
        let listings = self.venue.session.stage.listings(ctx.scenes);
        let is_there = listings.iter().any(|listing| listing.name == name);
        if !is_there {
            self.account.notices.tell(FileError::told(
                &file,
                Phrase::of("fault.challenge_gone", Phrase::quoted(&name)),
            ));
        }
        is_there
    }

    pub fn view(&mut self, viewing: Viewing, step: f32, ctx: &mut PluginContext) -> GameResult {
        /// Seconds for one press of an arrow on the time line.
        const SKIP: f32 = 2.0;
        if let Some(show) = &mut Bus::of(&mut ctx.scenes[self.venue.session.scene].graph)?.show {
            match viewing {
                Viewing::Seek if step != 0.0 => show.seek(show.seconds + step * SKIP),
                Viewing::Seek | Viewing::PlayOrPause => show.play_or_pause(),
                Viewing::SeekTo(share) => show.seek(share * show.length()),
                Viewing::Slow => show.slow_down(),
                Viewing::Follow => show.viewpoint = show.viewpoint.next(),
            }
        }
        Ok(())
    }

    /// A round is saved on the tick that it ends, so that nothing pressed after it can lose it.
    pub fn note_for_career(&mut self, event: &GameEvent, scenes: &SceneContainer) {
        match (event, Round::of(&scenes[self.venue.session.scene].graph)) {
            (GameEvent::Found { target }, _) => {
                let level = self.venue.known_level(&self.venue.level, self.account);
                self.account.career.note_find(level, target)
            }
            (GameEvent::Round { challenge, .. }, Some(round)) => {
                let listing = self
                    .venue
                    .listings_here(self.account, scenes)
                    .into_iter()
                    .find(|listing| listing.name == *challenge);
                let level = self.venue.known_level(&self.venue.level, self.account);
                self.account.career.note_round(
                    round.replay.0.clone(),
                    listing.unwrap_or_default(),
                    level,
                );
                let is_best = self.account.career.card.occasion == Occasion::NewBest;
                if let Some(play) = self.venue.session.stage.play.as_mut().filter(|_| is_best) {
                    (play.pace, play.is_pace_assisted) =
                        (round.replay.pace(round.mode.is_timed()), round.replay.assisted);
                    if play.ghost.is_some() {
                        *play.ghost = Some(round.replay.0.clone().into());
                    }
                }
            }
            _ => {}
        }
    }

    /// After the lessons, shows the card of the level's first challenge, unless the player has found
    /// something else to do.
    pub fn invite_when_due(&mut self, ctx: &mut PluginContext) {
        let Some(left) = self.interface.invitation.take() else {
            return;
        };
        let graph = &ctx.scenes[self.venue.session.scene].graph;
        if self.interface.menus.top().is_some() || Round::of(graph).is_some() {
            return;
        }
        self.interface.invitation = Some(left - ctx.dt).filter(|left| *left > 0.0);
        if self.interface.invitation.is_some() {
            return;
        }
        let here = self.venue.listings_here(self.account, ctx.scenes);
        if let Some(listing) = here.into_iter().min_by_key(|listing| listing.terms.order) {
            self.venue.list_challenges(self.account, ctx);
            self.interface.devices.let_go();
            self.interface.menus.guard.surprise();
            self.brief(listing);
        }
    }

    pub fn show_results_when_due(&mut self, ctx: &mut PluginContext) {
        let round = Round::of(&ctx.scenes[self.venue.session.scene].graph);
        if round.is_some_and(Round::are_results_due)
            && self.interface.menus.top().is_none()
            && self.venue.session.order.is_none()
        {
            // From a pause in the afterglow, the player may have looked at another card.
            if !self.account.career.card.is_result() {
                self.venue.session.order = Some(Order::FreePlay);
                return;
            }
            self.venue.list_challenges(self.account, ctx);
            self.interface.devices.let_go();
            self.interface.menus.guard.surprise();
            self.interface.menus.open(Screen::Card);
        }
    }
}
