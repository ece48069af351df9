//! The lines of the event log.

use crate::{
    event::GameEvent,
    level::find,
    round::{Round, Show, Standing},
    rules::{TICK_RATE, Vec3, draw::Phase},
    scripts::{
        arrow_pool::{ArrowPool, BoltState},
        crossbow::Crossbow,
        inset::Inset,
        player::Player,
        range_trigger::RangeTrigger,
        scope::Scope,
        score_keeper::ScoreKeeper,
        sight::Sight,
        sky_keeper::SkyKeeper,
        target::Target,
        weather::Weather,
    },
    ui::effects::Counts,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::UiContainer,
    plugin::error::GameError,
    scene::{
        graph::Graph,
        node::Node,
        sound::{Sound, Status},
    },
};
use serde::Serialize;
use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug, Serialize)]
pub struct Record {
    /// Game seconds since `ready`.
    pub t: f64,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Entry {
    Event(GameEvent),
    State(Box<State>),
}

impl Record {
    pub fn new(ticks: u64, entry: Entry) -> Self {
        Self { t: (ticks as f64 / f64::from(TICK_RATE) * 1e6).round() / 1e6, entry }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The whole game at one instant, read from the scene.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename = "state")]
pub struct State {
    pub label: String,
    pub position: Vec3,
    pub velocity: Vec3,
    pub grounded: bool,
    pub look: [f32; 2],
    pub zoom: f32,
    pub range: Option<String>,
    pub sky: Option<String>,
    pub score: u32,
    pub quiver: u32,
    pub crossbow: Phase,
    pub power: f32,
    pub string_travel: f32,
    pub nodes: u32,
    pub screens: usize,
    pub sounds_looping: usize,
    pub targets: BTreeMap<String, Vec3>,
    pub bolts: Vec<BoltReport>,
    pub wind: Vec3,
    pub sight: [i32; 2],
    pub challenge: Option<RoundReport>,
    /// Seconds into the replay that is showing.
    pub replay: Option<f32>,
    pub effects: Counts,
    /// The target that the spotting inset shows.
    pub inset: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundReport {
    pub name: String,
    pub over: bool,
    /// The middle of the firing area to shoot from.
    pub station: Vec3,
    /// `None` where all of them count.
    pub target: Option<String>,
    pub bolts_left: Option<u32>,
    #[serde(flatten)]
    pub standing: Standing,
}

impl RoundReport {
    fn read(round: &Round, graph: &Graph) -> Result<Self, GameError> {
        Ok(Self {
            name: round.replay.challenge.clone(),
            over: round.is_over,
            station: graph.try_get(round.station)?.global_position(),
            target: graph.try_get(round.targets[0]).ok().map(|target| target.name_owned()),
            bolts_left: round.bolts_left,
            standing: round.standing.0.clone(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoltReport {
    pub bolt: usize,
    pub state: BoltState,
    pub position: Vec3,
    pub direction: Vec3,
}

impl State {
    pub fn read(
        label: &str,
        graph: &Graph,
        screens: &UiContainer,
        effects: Counts,
    ) -> Result<Self, GameError> {
        let (body, player) = find::the::<Player>(graph)?;
        let (_, crossbow) = find::the::<Crossbow>(graph)?;
        let (_, pool) = find::the::<ArrowPool>(graph)?;
        let motion = player.motion(graph, body)?;
        let face = |(node, target): (Handle<Node>, &Target)| {
            Ok((graph[node].name_owned(), graph.try_get(*target.face)?.global_position()))
        };
        let in_play =
            pool.bolts().iter().enumerate().filter(|(_, bolt)| bolt.state() != BoltState::Spare);
        let bolts = in_play.map(|(slot, bolt)| {
            let node = graph.try_get(bolt.node())?;
            Ok(BoltReport {
                bolt: slot,
                state: bolt.state(),
                position: node.global_position(),
                direction: node.look_vector(),
            })
        });
        let sounds = graph.linear_iter().filter_map(|node| node.cast::<Sound>());
        Ok(Self {
            label: label.to_owned(),
            position: motion.feet,
            velocity: motion.velocity,
            grounded: motion.grounded,
            look: [player.view().yaw, player.view().pitch],
            zoom: find::the::<Scope>(graph)?.1.zoom(),
            range: RangeTrigger::around_player(graph)?.map(|(node, _)| node.name_owned()),
            sky: find::all::<SkyKeeper>(graph)
                .find_map(|(_, keeper)| keeper.shown(graph))
                .map(str::to_owned),
            score: ScoreKeeper::score(graph)?,
            wind: Weather::wind(graph)?,
            sight: find::the::<Sight>(graph)?.1.clicks,
            challenge: Round::of(graph).map(|round| RoundReport::read(round, graph)).transpose()?,
            replay: Show::of(graph).map(|show| show.seconds),
            effects,
            inset: find::all::<Inset>(graph)
                .find_map(|(_, inset)| Some(graph.try_get(inset.subject()?).ok()?.name_owned())),
            quiver: pool.quiver(),
            crossbow: crossbow.draw().phase(),
            power: crossbow.draw().power(),
            string_travel: crossbow.string_travel(graph)?,
            nodes: graph.node_count(),
            screens: screens.iter().count(),
            sounds_looping: sounds
                .filter(|sound| sound.is_looping() && sound.status() == Status::Playing)
                .count(),
            targets: find::all::<Target>(graph).map(face).collect::<Result<_, GameError>>()?,
            bolts: bolts.collect::<Result<_, GameError>>()?,
        })
    }
}
