//! From the menus into a challenge or a replay, and from the end of a round to its results.

use super::{Game, Order, Play};
use crate::{
    bus::Bus,
    event::GameEvent,
    level::challenge,
    round::{Json, Listing, Replay, Round},
    storage::{self, Unusable},
    ui::menu::{Card, Occasion, Outing, Screen, Viewing},
};
use fyrox::{
    plugin::{PluginContext, error::GameResult},
    scene::SceneContainer,
};
use std::path::Path;

/// Seconds from the end of a round to its results, to see the last bolt land.
const AFTERGLOW: f32 = 1.2;

impl Game {
    /// Loads each other level, once, to see what it holds.
    pub(super) fn list_challenges(&mut self, ctx: &mut PluginContext) {
        if !self.career.listings.is_empty() {
            return;
        }
        let mut listings = self.session.stage.listings(ctx.scenes);
        for file in self.levels.clone() {
            let name = challenge::level_name(&file);
            if name != self.session.stage.level {
                let read =
                    Self::read_level(&file, ctx).inspect_err(|error| self.profile.complain(error));
                listings.extend(
                    read.iter().flat_map(|level| challenge::listings(&level.scene.graph, &name)),
                );
            }
        }
        listings.sort_by_key(|listing| listing.terms.order);
        self.learn_names_in(&listings);
        self.career.listings = listings;
        *ctx.lag = 0.0;
    }

    pub(super) fn learn_names_in(&mut self, listings: &[Listing]) {
        let names = listings
            .iter()
            .flat_map(|listing| [&listing.terms.title, &listing.terms.about, &listing.rival]);
        self.profile.learn_names(names.cloned());
    }

    /// For `quarrel replay`, on the level that is open.
    pub fn open_replay(
        &mut self,
        replay: Replay,
        file: &Path,
        scenes: &SceneContainer,
    ) -> Result<(), Unusable> {
        let listings = self.session.stage.listings(scenes);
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

    /// For a replay that is dropped on the window, or opened in the browser.
    pub(super) fn watch_file(&mut self, file: &Path, ctx: &mut PluginContext) -> GameResult {
        self.interrupt(Screen::Pause, ctx)?;
        self.list_challenges(ctx);
        let card = storage::read_replay(file).and_then(|replay| {
            let is_its = |listing: &&Listing| {
                (&listing.level, &listing.name) == (&replay.level, &replay.challenge)
            };
            let missing = || Unusable::new(file, "its challenge is in none of the game's levels");
            let listing = self.career.listings.iter().find(is_its).cloned().ok_or_else(missing)?;
            Ok(Card {
                listing,
                replay: Json(Some(replay)),
                occasion: Occasion::Recalled,
                file: String::new(),
            })
        });
        let Ok(card) = card.inspect_err(|error| self.profile.complain(error)) else {
            return Ok(());
        };
        self.menus.awaiting = None;
        if self.menus.top() == Some(Screen::Replay) {
            self.menus.back();
        }
        self.show_card(card);
        self.go_on(Outing::Watch, ctx)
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
                let pace = raced.map(|replay| replay.pace()).unwrap_or_default();
                // Far from the last, whose retries each add one.
                self.seed = self.seed.wrapping_add(1 << 20);
                self.session.order = Some(Order::Play(Play {
                    challenge: card.listing.name,
                    seed: self.seed,
                    with_friend,
                    pace,
                }));
                self.menus.close();
            }
            Outing::Watch if self.enter_level_of_card(ctx) => {
                self.session.order = self
                    .career
                    .card
                    .replay
                    .0
                    .clone()
                    .map(|replay| Order::Watch(Json(replay.into())));
                self.session.is_backdrop = false;
                self.session.set_paused(false, ctx.scenes)?;
                self.menus.open(Screen::Replay);
            }
            Outing::Start { .. } | Outing::Watch => {}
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
        let Listing { level, name, .. } = self.career.card.listing.clone();
        let file = self.levels.iter().find(|file| challenge::level_name(file) == level);
        if let Some(file) = file.filter(|_| level != self.session.stage.level).cloned() {
            let trail = self.menus.trail.clone();
            let has_changed = self.change_level(file, false, ctx);
            self.menus.trail = trail;
            if !has_changed {
                return false;
            }
        }
        let listings = self.session.stage.listings(ctx.scenes);
        let is_there =
            listings.iter().any(|listing| (&listing.level, &listing.name) == (&level, &name));
        if !is_there {
            self.profile.complain(&Unusable::new(
                level.as_ref(),
                format!("the challenge {name:?} is no longer there"),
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
        let stage = &mut self.session.stage;
        match (event, Round::of(&scenes[self.session.scene].graph)) {
            (GameEvent::Found { target }, _) => self.career.note_find(&stage.level, target),
            (GameEvent::Round { challenge, .. }, Some(round)) => {
                let listing =
                    stage.listings(scenes).into_iter().find(|listing| listing.name == *challenge);
                self.career.note_round(round.replay.0.clone(), listing.unwrap_or_default());
                if let Some(play) =
                    stage.play.as_mut().filter(|_| self.career.card.occasion == Occasion::NewBest)
                {
                    play.pace = round.replay.pace();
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
            self.menus.open(Screen::Card);
        }
    }
}
