//! Decides what each hit is worth, and emits it as a `Hit`. No other script awards points.

use super::{prelude::*, target::Target, targets::armour::Armour, world::made_of::MadeOf};
use crate::{event::Void, round::Round};
use rules::{scoring::Scoring, surface::Surface};
use support::ray::Contact;

/// A bolt has met something.
#[derive(Debug)]
pub struct Strike {
    pub bolt: usize,
    pub bolt_node: Handle<Node>,
    pub shaft_diameter: f32,
    pub power: f32,
    pub velocity: Vec3,
    pub archer: ArcherId,
    pub contact: Contact,
}

impl ScriptMessagePayload for Strike {}

/// Scores every hit, and adds it to its archer's total.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7fc1d064-b273-4460-afa9-d1f380c2a407")]
#[visit(optional)]
pub struct ScoreKeeper {}

impl ScoreKeeper {
    /// For the player in a round, the round's. Otherwise the archer's own total.
    pub fn score(archer: &Archer, graph: &Graph) -> u32 {
        let round = Round::of(graph).filter(|_| archer.id == ArcherId::PLAYER);
        round.map_or(archer.score, Round::score)
    }
}

/// What a hit on this target is multiplied by; `None` for someone else's target.
fn multiplier(graph: &Graph, target: Handle<Node>, archer: ArcherId) -> Option<u32> {
    let Some(round) = Round::of(graph) else {
        return Some(1);
    };
    let meant = round.side_of(archer).map(|_| round.target_of(archer))?;
    match tree::is_within(graph, target, round.root) {
        true => {
            (!round.is_over && (meant.is_none() || meant == target)).then_some(round.multiplier)
        }
        false => Some(0),
    }
}

impl ScriptTrait for ScoreKeeper {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Strike>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(strike) = message.downcast_ref::<Strike>() else {
            return Ok(());
        };
        let graph = &ctx.scene.graph;
        let struck =
            find::all::<Target>(graph).find(|(_, target)| *target.face == strike.contact.body);
        let times = struck.and_then(|(node, _)| multiplier(graph, node, strike.archer));
        let award =
            struck.filter(|(_, target)| !target.down && times.is_some()).and_then(|(_, target)| {
                let spot = target.spot(graph, strike.contact.point, strike.velocity)?;
                let scale = graph[*target.face].side_vector().norm();
                target.markings().award(spot, strike.shaft_diameter / scale)
            });
        let is_stopped = |(node, _)| Armour::stops(graph, node, strike.power).is_some();
        let void = match struck {
            Some(_) if times.is_none() && Round::of(graph).is_some_and(|round| !round.is_over) => {
                Some(Void::WrongFace)
            }
            Some(struck) if award.is_some() && is_stopped(struck) => Some(Void::TooWeak),
            _ => None,
        };
        let award = award.filter(|_| void.is_none());
        let surface = match void {
            Some(Void::TooWeak) => Surface::Metal,
            _ => MadeOf::at(graph, strike.contact.body, strike.contact.point),
        };
        let is = |test: fn(&Target) -> bool| struck.is_some_and(|(_, target)| test(target));
        let worth = award.map(|award| award.points);
        let points =
            worth.filter(|_| !is(|target| *target.is_practice || *target.is_spared)).unwrap_or(0)
                * times.unwrap_or(0);
        let ring = worth.filter(|_| is(|target| *target.scoring == Scoring::Rings));
        let is_own_total = Round::of(graph).is_none() || strike.archer != ArcherId::PLAYER;
        let hit = Hit {
            bolt: strike.bolt,
            target: struck.map(|(node, _)| graph[node].name_owned()),
            points,
            ring,
            x: award.is_some_and(|award| award.x),
            position: strike.contact.point,
            surface,
            void,
            rival: Archer::of(graph, strike.archer)?.is_rival(),
            archer: strike.archer,
            body: strike.contact.body,
            counted: award.is_some(),
            velocity: strike.velocity,
            bolt_node: strike.bolt_node,
            target_node: struck.map(|(node, _)| node).unwrap_or_default(),
        };
        let archer = Archer::of_mut(&mut ctx.scene.graph, strike.archer)?;
        archer.score = archer.score.saturating_add(if is_own_total { points } else { 0 });
        ctx.emit_by(strike.archer, GameEvent::Hit(hit))
    }
}
