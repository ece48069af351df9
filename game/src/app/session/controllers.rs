//! Asks each archer's controller what they want on this tick.

use crate::{
    bus::{Archer, Bus, Controller},
    round::{Round, Show, Viewpoint},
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
    view::View,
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
            // Its script sets this.
            Controller::Ghost => Ok(archer.intent),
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
    let is_player_drawing = Round::of(graph)
        .is_some_and(|round| !round.is_over && round.may_shoot(0))
        && Archer::viewed(graph)?.draw.power() > 0.0;
    intent.power = Some(mind.span(is_player_drawing, round.is_some()));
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

/// The ReplayPlayer script moves the eye. A replay has no track of a rival, who aims along their next bolt.
fn replay(archer: &Archer, graph: &Graph) -> Intent {
    /// Seconds before a shot at which a rival begins to span, and for how long.
    const LEAD: f32 = 1.3;
    const SPAN_TIME: f32 = 0.8;
    let mut intent = keeping_still(archer);
    let Some(show) = Show::of(graph) else {
        return intent;
    };
    if archer.gear.body.is_some() {
        let (power, is_scoped) = show.hands();
        intent.power = Some(power);
        if is_scoped && show.viewpoint == Viewpoint::Archer {
            intent.press(Action::Scope);
        }
    } else if let Some(shot) = show.next_shot(1).filter(|_| !show.replay.with_friend) {
        intent.view = View::along(shot.at(shot.loosed_at()).1);
        intent.power = Some(((show.seconds - shot.loosed_at() + LEAD) / SPAN_TIME).clamp(0.0, 1.0));
    }
    intent
}
