//! From the menus into a challenge or a replay, and from the end of a round to its results.

use super::{Game, Order, Play};
use crate::{
    bus::Bus,
    event::GameEvent,
    round::{Json, Listing, Replay, Round},
    storage::{self, Unusable, profile_archive},
    ui::{
        menu::{Card, Occasion, Outing, Question, Screen, Viewing},
        phrase::Phrase,
    },
};
use fyrox::{
    plugin::{PluginContext, error::GameResult},
    scene::SceneContainer,
};
use std::path::Path;

/// Seconds from the end of a round to its results, to see the last bolt land.
const AFTERGLOW: f32 = 1.2;

impl Game {
    /// For `quarrel replay`, on the level that is open.
    pub fn open_replay(
        &mut self,
        replay: Replay,
        file: &Path,
        scenes: &SceneContainer,
    ) -> Result<(), Unusable> {
        let listings = self.listings_here(scenes);
        let listing = listings
            .into_iter()
            .find(|listing| listing.name == replay.challenge)
            .ok_or_else(|| {
                let name = replay.challenge.escape_debug().to_string();
                Unusable::new(
                    file,
                    format!(
                        "its challenge, \"{name:.60}\", is not in the level {:?}",
                        self.session.stage.level
                    ),
                )
            })?;
        self.session.order = Some(Order::Watch(Json(replay.clone().into())));
        self.career.card = Card {
            listing,
            replay: Json(Some(replay)),
            occasion: Occasion::Recalled,
            file: String::new(),
        };
        [Screen::Card, Screen::Replay].into_iter().for_each(|screen| self.menus.open(screen));
        Ok(())
    }

    /// For a replay or a profile that is dropped on the window, or opened in the browser.
    pub(super) fn open_file(&mut self, file: &Path, ctx: &mut PluginContext) -> GameResult {
        self.interrupt(Screen::Pause, ctx)?;
        self.notices.forget_news();
        self.menus.awaiting = None;
        if profile_archive::is_one(file) {
            self.ask(Question::LoadProfile(file.into()));
            return Ok(());
        }
        self.list_challenges(ctx);
        let card = storage::read_replay(file).and_then(|replay| {
            let namesakes =
                self.career.listings.iter().filter(|listing| listing.name == replay.challenge);
            let by_identity = |listing: &&Listing| replay.is_from(&listing.identity);
            // A friend's copy of a level may have another identity, and has the same name.
            let listing = namesakes
                .clone()
                .find(by_identity)
                .or(namesakes.clone().find(|listing| listing.level == replay.level));
            let missing = || Unusable::told(file, Phrase::new("fault.no_challenge"));
            Ok(Card {
                listing: listing.cloned().ok_or_else(missing)?,
                replay: Json(Some(replay)),
                occasion: Occasion::Recalled,
                file: String::new(),
            })
        });
        match card {
            Ok(card) => return self.watch_or_ask(card, ctx),
            Err(error) => self.notices.tell(error),
        }
        Ok(())
    }

    fn watch_or_ask(&mut self, card: Card, ctx: &mut PluginContext) -> GameResult {
        if Round::of(&ctx.scenes[self.session.scene].graph).is_some_and(|round| !round.is_over) {
            self.ask(Question::Watch(card.into()));
            return Ok(());
        }
        self.watch(card, ctx)
    }

    pub(super) fn watch(&mut self, card: Card, ctx: &mut PluginContext) -> GameResult {
        while matches!(self.menus.top(), Some(Screen::Replay | Screen::Question)) {
            self.session.order = Some(Order::StopWatching);
            self.menus.back();
        }
        if self.menus.top() != Some(Screen::Card) {
            self.menus.open(Screen::Card);
        }
        let replay = card.replay.0.clone();
        self.career.card = card;
        if self.enter_level_of_card(ctx) {
            self.session.order = replay.map(|replay| Order::Watch(Json(replay.into())));
            self.session.is_backdrop = false;
            self.menus.open(Screen::Replay);
        }
        self.keep_paused_behind_menus(ctx)
    }

    pub(super) fn go_on(&mut self, outing: Outing, ctx: &mut PluginContext) -> GameResult {
        match outing {
            Outing::Brief(index) => {
                let listing = self.career.listings[index].clone();
                let replay = Json(self.career.best_replay(&listing));
                self.show_card(Card {
                    listing,
                    replay,
                    occasion: Occasion::Brief,
                    file: String::new(),
                });
            }
            Outing::Recall(index) => {
                let entry = self.career.records.rounds[index].clone();
                let listing =
                    self.career.listings.iter().find(|listing| entry.is_of(listing)).cloned();
                if let Some(listing) = listing {
                    // The player may have deleted it.
                    let replay = self.career.replay_of(&entry);
                    self.show_card(Card {
                        listing,
                        occasion: if replay.is_some() {
                            Occasion::Recalled
                        } else {
                            Occasion::Brief
                        },
                        replay: Json(replay),
                        file: String::new(),
                    });
                }
            }
            Outing::Start { with_friend } if self.enter_level_of_card(ctx) => {
                let card = self.career.card.clone();
                let raced = card.replay.0.filter(|_| card.occasion == Occasion::Recalled);
                let raced = raced
                    .or_else(|| self.career.best_replay(&card.listing))
                    .filter(|_| !with_friend);
                let is_pace_assisted = raced.as_ref().is_some_and(|replay| replay.assisted);
                let pace = raced.map(|replay| replay.pace()).unwrap_or_default();
                // Far from the last, whose retries each add one.
                self.seed = self.seed.wrapping_add(1 << 20);
                self.session.order = Some(Order::Play(Play {
                    challenge: card.listing.name,
                    seed: self.seed,
                    with_friend,
                    pace,
                    is_pace_assisted,
                }));
                self.menus.close();
            }
            Outing::Start { .. } => {}
            Outing::Watch => self.watch_or_ask(self.career.card.clone(), ctx)?,
            Outing::Retry => {
                self.session.retry();
                self.menus.close();
            }
            Outing::Leave => {
                self.session.order = Some(Order::FreePlay);
                self.menus.close();
            }
        }
        Ok(())
    }

    fn show_card(&mut self, card: Card) {
        self.career.card = card;
        if self.menus.top() == Some(Screen::Card) {
            self.menus.board.focus.clear();
        } else {
            self.menus.open(Screen::Card);
        }
    }

    /// False, with a notice, if the card's challenge cannot be had.
    fn enter_level_of_card(&mut self, ctx: &mut PluginContext) -> bool {
        let Listing { file, name, .. } = self.career.card.listing.clone();
        if !self.is_open(&file) {
            let trail = self.menus.trail.clone();
            let has_changed = self.change_level(file.clone(), false, ctx);
            self.menus.trail = trail;
            if !has_changed {
                return false;
            }
        }
        let listings = self.session.stage.listings(ctx.scenes);
        let is_there = listings.iter().any(|listing| listing.name == name);
        if !is_there {
            self.notices.tell(Unusable::told(
                &file,
                Phrase::of("fault.challenge_gone", Phrase::quoted(&name)),
            ));
        }
        is_there
    }

    pub(super) fn view(
        &mut self,
        viewing: Viewing,
        step: f32,
        ctx: &mut PluginContext,
    ) -> GameResult {
        /// Seconds for one press of an arrow on the time line.
        const SKIP: f32 = 2.0;
        if let Some(show) = &mut Bus::of(&mut ctx.scenes[self.session.scene].graph)?.show {
            match viewing {
                Viewing::Seek if step != 0.0 => show.seek(show.seconds + step * SKIP),
                Viewing::Seek | Viewing::PlayOrPause => show.play_or_pause(),
                Viewing::SeekTo(share) => show.seek(share * show.length()),
                Viewing::Slow => show.slow_down(),
                Viewing::Follow => show.follows_bolts ^= true,
            }
        }
        Ok(())
    }

    /// A round is saved on the tick that it ends, so that nothing pressed after it can lose it.
    pub(super) fn note_for_career(&mut self, event: &GameEvent, scenes: &SceneContainer) {
        match (event, Round::of(&scenes[self.session.scene].graph)) {
            (GameEvent::Found { target }, _) => {
                self.career.note_find(self.known_level(&self.level), target)
            }
            (GameEvent::Round { challenge, .. }, Some(round)) => {
                let listing = self
                    .listings_here(scenes)
                    .into_iter()
                    .find(|listing| listing.name == *challenge);
                let level = self.known_level(&self.level);
                self.career.note_round(round.replay.0.clone(), listing.unwrap_or_default(), level);
                let is_best = self.career.card.occasion == Occasion::NewBest;
                if let Some(play) = self.session.stage.play.as_mut().filter(|_| is_best) {
                    (play.pace, play.is_pace_assisted) =
                        (round.replay.pace(), round.replay.assisted);
                }
            }
            _ => {}
        }
    }

    pub(super) fn show_results_when_due(&mut self, ctx: &mut PluginContext) {
        let round = Round::of(&ctx.scenes[self.session.scene].graph);
        let ended = round
            .filter(|round| round.is_over && round.seconds() > round.replay.seconds + AFTERGLOW);
        if ended.is_some() && self.menus.top().is_none() && self.session.order.is_none() {
            // From a pause in the afterglow, the player may have looked at another card.
            if !self.career.card.is_result() {
                self.session.order = Some(Order::FreePlay);
                return;
            }
            self.list_challenges(ctx);
            self.devices.let_go();
            self.menus.guard.surprise();
            self.menus.open(Screen::Card);
        }
    }
}
