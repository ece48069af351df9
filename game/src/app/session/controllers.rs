//! Asks each archer's controller what they want on this tick.

use crate::{
    bus::{Archer, Bus, Controller},
    round::{Round, Show},
    scripts::{
        archer::{arrow_pool::ArrowPool, crossbow::Crossbow, player::Player},
        prelude::*,
        target::Target,
        weather::Weather,
    },
};
use rules::{
    intent::Intent,
    rival::{Prospect, RivalMind},
};

/// `local` is from the devices, or from a scenario.
pub fn fill_intents(local: Intent, graph: &mut Graph) -> GameResult {
    for id in Archer::all(graph).map(|archer| archer.id).collect::<Vec<_>>() {
        let mut controller = std::mem::take(&mut Archer::of_mut(graph, id)?.controller);
        let archer = Archer::of(graph, id)?;
        let intent = match &mut controller {
            Controller::Person => person(local, archer, graph),
            Controller::Rival(mind) => rival(mind, archer, graph),
            Controller::Replay => Ok(replay(archer, graph)),
            Controller::Remote(intent) => Ok(intent.take()),
        };
        let archer = Archer::of_mut(graph, id)?;
        archer.controller = controller;
        archer.intent = intent?;
    }
    Ok(())
}

/// Call before any script. Scripts run in the order of their nodes' slots, and those are reused: so a
/// crossbow may fire before its archer's own Player script has run.
pub fn turn_archers(graph: &mut Graph) -> GameResult {
    for id in Archer::all(graph).map(|archer| archer.id).collect::<Vec<_>>() {
        let archer = Archer::of(graph, id)?;
        let (gear, wanted) = (archer.gear, archer.intent.view);
        Archer::of_mut(graph, id)?.view = match gear.body.is_some() {
            true => wanted.limited(*gear.script::<Player>(graph)?.pitch_limit),
            false => wanted,
        };
    }
    Ok(())
}

fn keeping_still(archer: &Archer) -> Intent {
    let mut intent = Intent::default();
    intent.view = archer.view;
    intent
}

fn person(mut local: Intent, archer: &Archer, graph: &Graph) -> Result<Intent, GameError> {
    if Bus::read(graph).is_none_or(|bus| bus.archers.viewed != archer.id) {
        return Ok(keeping_still(archer));
    }
    local.view = Player::turned(archer, graph, local.look)?;
    Ok(local)
}

fn rival(mind: &mut RivalMind, archer: &Archer, graph: &Graph) -> Result<Intent, GameError> {
    let mut intent = keeping_still(archer);
    // Until the mode has started, it has set no limit on their bolts.
    let round = Round::of(graph).filter(|round| round.ticks > 0 && round.bar(archer.id).is_none());
    if let Some(round) = round.filter(|_| mind.is_ready()) {
        let target = graph.try_get_script_of::<Target>(round.target_of(archer.id))?;
        intent.view = mind.aim(&Prospect {
            eye: graph.try_get(archer.gear.eye)?.global_position(),
            face: pose::rigid(&graph.try_get(*target.face)?.global_transform()),
            speed: Archer::viewed(graph)?.gear.script::<Crossbow>(graph)?.tuning.speed(1.0),
            ballistics: *find::the::<ArrowPool>(graph)?.1.ballistics,
            wind: Weather::wind_at(graph, archer.feet(graph)),
        });
        intent.power = Some(1.0);
        intent.press(Action::Fire);
    }
    Ok(intent)
}

/// The ReplayPlayer script moves the eye, which may leave the body to follow a bolt.
fn replay(archer: &Archer, graph: &Graph) -> Intent {
    let mut intent = keeping_still(archer);
    if let Some(show) = Show::of(graph) {
        let (power, is_scoped) = show.hands();
        intent.power = Some(power);
        if is_scoped && show.followed().is_none() {
            intent.press(Action::Scope);
        }
    }
    intent
}
