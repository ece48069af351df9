//! The lines of the event log.

use crate::{
    bus::{Archer, find},
    event::GameEvent,
    round::{Round, Show},
    scripts::{
        archer::{
            arrow_pool::{ArrowPool, BoltState},
            crossbow::Crossbow,
            player::Player,
            scope::Scope,
        },
        hud::inset::Inset,
        score_keeper::ScoreKeeper,
        target::Target,
        weather::Weather,
        world::{range_trigger::RangeTrigger, sky_keeper::SkyKeeper},
    },
    text::{Catalog, Language},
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
use rules::{TICK_RATE, Vec3, draw::Phase, round::Standing};
use serde::Serialize;
use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug, Serialize)]
pub struct LogLine {
    /// Game seconds since `ready`.
    pub t: f64,
    #[serde(flatten)]
    pub entry: LogEntry,
    /// The name of whoever caused it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub archer: Option<String>,
    /// That is not the archer in view.
    #[serde(skip)]
    pub is_others: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum LogEntry {
    Event(GameEvent),
    State(Box<State>),
}

impl LogLine {
    pub fn new(ticks: u64, entry: LogEntry) -> Self {
        Self {
            t: (ticks as f64 / f64::from(TICK_RATE) * 1e6).round() / 1e6,
            entry,
            archer: None,
            is_others: false,
        }
    }
}

impl fmt::Display for LogLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The whole game at one instant, read from the scene. What is of one archer is of the one in view.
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
    /// The player first.
    pub archers: Vec<ArcherReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ArcherReport {
    pub name: String,
    pub score: u32,
    pub position: Vec3,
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
    /// "starting" until the round's first tick.
    pub mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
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
            bolts_left: round.bolts_left(),
            mode: if round.ticks == 0 { "starting".into() } else { round.mode.name.clone() },
            rival: matches!(*round.standing, Standing::Sets { .. })
                .then(|| Catalog::of(Language::English).title(&round.rival)),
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
        let archer = Archer::viewed(graph)?;
        let (gear, draw) = (archer.gear, &archer.draw);
        let (_, pool) = find::the::<ArrowPool>(graph)?;
        let motion = gear.script::<Player>(graph)?.motion(graph, gear.body)?;
        let report = |each: &Archer| ArcherReport {
            name: each.name.clone(),
            score: ScoreKeeper::score(each, graph),
            position: each.feet(graph),
        };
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
            look: [archer.view.yaw, archer.view.pitch],
            zoom: gear.script::<Scope>(graph)?.zoom(),
            range: RangeTrigger::around_player(graph)?.map(|(node, _)| node.name_owned()),
            sky: find::all::<SkyKeeper>(graph)
                .find_map(|(_, keeper)| keeper.shown(graph))
                .map(str::to_owned),
            score: Round::of(graph).map_or(archer.score, Round::score),
            wind: Weather::wind(graph)?,
            sight: archer.sight.clicks,
            challenge: Round::of(graph).map(|round| RoundReport::read(round, graph)).transpose()?,
            replay: Show::of(graph).map(|show| show.seconds),
            effects,
            archers: Archer::all(graph).map(report).collect(),
            inset: find::all::<Inset>(graph)
                .find_map(|(_, inset)| Some(graph.try_get(inset.subject()?).ok()?.name_owned())),
            quiver: archer.quiver.bolts,
            crossbow: draw.phase(),
            power: draw.power(),
            string_travel: gear.script::<Crossbow>(graph)?.string_travel(graph)?,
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
