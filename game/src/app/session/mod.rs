//! The order of a tick, shared by the window and the simulation.

mod company;
mod controllers;
mod event_log;
pub mod hud_layout;
mod stage;

pub use event_log::{LogEntry, LogLine, State};
pub use stage::{Order, Play};

use self::stage::Stage;
use crate::{
    audio,
    bus::Bus,
    event::GameEvent,
    round::RETRY_BEAT,
    scripts::{
        archer::roster,
        hud::inset::Inset,
        modes::challenge,
        world::{
            self,
            sound_cue::{Cue, SoundCue},
        },
    },
    storage::FileError,
    ui::{effects::Effects, words::Words},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, visitor::prelude::*},
    gui::UiContainer,
    plugin::error::{GameError, GameResult},
    renderer::Renderer,
    scene::{Scene, SceneContainer},
};
use rules::{
    TICK_RATE,
    archer::ArcherId,
    intent::{Action, Intent},
};
use scenery::foliage;
use std::{path::Path, sync::Arc};
use support::scaled_colliders;

/// Ticks for the engine to start the scripts and make the colliders before play begins.
const WARM_UP_TICKS: u32 = 4;

/// One for the scripts to act on an order, and one for what they move to get there.
const SETTLING_TICKS: u32 = 2;

/// One level being played.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Session {
    pub scene: Handle<Scene>,
    warmed_up: u32,
    ticks: u64,
    paused: bool,
    /// Ticks that are still needed for the level to show the last order.
    unsettled: u32,
    /// Behind the title, the level moves and takes no input.
    pub is_backdrop: bool,
    pub stage: Stage,
    /// Carried out as soon as the level is ready.
    pub order: Option<Order>,
    pub effects: Effects,
}

impl Session {
    pub fn start(
        mut scene: Scene,
        file: &Path,
        scenes: &mut SceneContainer,
    ) -> Result<Self, FileError> {
        scaled_colliders::mend_colliders(&mut scene.graph);
        let shelf = Stage::shelve(&mut scene);
        Bus::install(&mut scene.graph);
        roster::add_player(&mut scene.graph).map_err(|error| FileError::new(file, error.kind))?;
        audio::install(&scene.graph);
        world::scenery::solidify(&mut scene.graph);
        let scene = scenes.add(scene);
        Ok(Self {
            scene,
            stage: Stage::new(challenge::level_name(file), scenes.add(shelf)),
            ..Self::default()
        })
    }

    pub fn end(&self, scenes: &mut SceneContainer) {
        [self.scene, self.stage.shelf].into_iter().for_each(|scene| scenes.remove(scene));
    }

    /// The same challenge again, in other gusts.
    pub fn retry(&mut self) {
        if let Some(play) = &self.stage.play {
            let (seed, beat) = (play.seed.wrapping_add(1), play.beat.min(RETRY_BEAT));
            self.order = Some(Order::Play(Play { seed, beat, ..play.clone() }));
        }
    }

    pub fn obey_order(&mut self, scenes: &mut SceneContainer) -> GameResult {
        let is_ready = self.is_ready();
        let Some(order) = self.order.take_if(|_| is_ready) else {
            return Ok(());
        };
        self.unsettled = SETTLING_TICKS;
        self.stage.obey(order, self.scene, scenes)
    }

    /// A pause now would show the level as it was ordered.
    pub fn is_settled(&self) -> bool {
        self.is_ready() && self.order.is_none() && self.unsettled == 0
    }

    pub fn is_ready(&self) -> bool {
        self.warmed_up >= WARM_UP_TICKS
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_on_the_second(&self) -> bool {
        self.is_ready()
            && !self.paused
            && self.ticks > 0
            && self.ticks.is_multiple_of(TICK_RATE.into())
    }

    pub fn set_paused(&mut self, paused: bool, scenes: &mut SceneContainer) -> GameResult {
        if paused != self.paused && self.is_ready() {
            self.paused = paused;
            let graph = &mut scenes[self.scene].graph;

            SoundCue::sound(if paused { Cue::Pause } else { Cue::Resume }, graph)?;
            Bus::of(graph)?
                .events
                .push((if paused { GameEvent::Pause } else { GameEvent::Resume }, None));
        }
        Ok(())
    }

    /// Call before the engine updates scripts and scenes.
    pub fn begin_tick(
        &mut self,
        intent: Intent,
        words: &Arc<Words>,
        scenes: &mut SceneContainer,
    ) -> GameResult {
        if intent.pressed(Action::Pause) {
            self.set_paused(!self.paused, scenes)?;
        }
        if intent.pressed(Action::Retry) && !self.paused {
            self.retry();
        }
        company::dress_player(&words.settings, &mut scenes[self.scene].graph)?;
        self.obey_order(scenes)?;
        let scene = &mut scenes[self.scene];
        self.stage.hold_tracks(&mut scene.graph);
        // The engine neither updates nor draws a disabled scene.
        scene.enabled.set_value_silent(!self.paused);
        audio::mix(&scene.graph, &words.settings, self.paused);
        let mut index = std::mem::take(&mut Bus::of(&mut scene.graph)?.index);
        index.refresh(&scene.graph);
        let bus = Bus::of(&mut scene.graph)?;
        (bus.words, bus.index) = (words.clone(), index);
        bus.ready = self.is_ready();
        let intent = if bus.ready { intent } else { Intent::default() };
        controllers::fill_intents(intent, &mut scene.graph)?;
        if self.is_ready() && !self.paused {
            controllers::turn_archers(&mut scene.graph)?;
        }
        Ok(())
    }

    /// Call after the engine's update. Gives what happened.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer) -> Result<Vec<LogLine>, GameError> {
        let bus = Bus::of(&mut scenes[self.scene].graph)?;
        bus.index.is_in_force = false;
        let mut events = std::mem::take(&mut bus.events);
        if !self.is_ready() {
            self.warmed_up = (self.warmed_up + 1).min(WARM_UP_TICKS - u32::from(self.is_backdrop));
            events = Vec::from_iter(self.is_ready().then_some((GameEvent::Ready, None)));
        } else if !self.paused {
            self.ticks += 1;
            self.unsettled = self.unsettled.saturating_sub(1);
            match &mut bus.round {
                Some(round) if round.countdown > 0 => round.countdown -= 1,
                Some(round) => {
                    (bus.clock, round.ticks) = (bus.clock + 1, round.ticks + 1);
                    round.replay.assisted |=
                        !round.is_over && bus.words.settings.game_speed.0 < 1.0;
                }
                None => bus.clock += 1,
            }
        }
        let line = |(event, by): (GameEvent, Option<ArcherId>)| LogLine {
            archer: by.and_then(|id| Some(bus.archers.get(id).ok()?.name.clone())),
            is_others: by.is_some_and(|id| id != bus.archers.viewed),
            ..self.record(event)
        };
        Ok(events.into_iter().map(line).collect())
    }

    /// Call before each drawn frame: readies the pictures that the screens show.
    pub fn film(
        &mut self,
        scenes: &mut SceneContainer,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        time: f32,
    ) -> GameResult {
        if *scenes[self.scene].enabled {
            let graph = &mut scenes[self.scene].graph;
            let wind = Bus::of(graph)?.wind;
            foliage::set_wind(graph, wind);
            Inset::before_frame(self.scene, &mut scenes[self.scene], renderer)?;
        }
        self.effects.film(renderer, resources, time)?;
        Ok(())
    }

    pub fn record(&self, event: GameEvent) -> LogLine {
        LogLine::new(self.ticks, LogEntry::Event(event))
    }

    pub fn report(
        &self,
        label: &str,
        scenes: &SceneContainer,
        screens: &UiContainer,
    ) -> Result<LogLine, GameError> {
        let state = State::read(label, &scenes[self.scene].graph, screens, self.effects.counts())?;
        Ok(LogLine::new(self.ticks, LogEntry::State(Box::new(state))))
    }
}
