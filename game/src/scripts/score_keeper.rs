//! Strikes in; the score and `Hit` events out. No other script awards points.

use super::{made_of::MadeOf, prelude::*, target::Target};
use crate::{level::ray::Contact, round::Round, rules::scoring::Scoring};

/// A bolt has met something.
#[derive(Debug)]
pub struct Strike {
    pub bolt: usize,
    pub bolt_node: Handle<Node>,
    pub shaft_diameter: f32,
    pub velocity: Vec3,
    pub is_rivals: bool,
    pub contact: Contact,
}

impl ScriptMessagePayload for Strike {}

/// Scores every hit, and keeps the total of free play.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7fc1d064-b273-4460-afa9-d1f380c2a407")]
#[visit(optional)]
pub struct ScoreKeeper {
    #[reflect(hidden)]
    score: u32,
}

impl ScoreKeeper {
    /// The round's, or else the total of free play.
    pub fn score(graph: &Graph) -> Result<u32, GameError> {
        Ok(Round::of(graph).map_or(find::the::<Self>(graph)?.1.score, Round::score))
    }
}

/// What a hit on this target is multiplied by; `None` for someone else's target.
fn multiplier(graph: &Graph, target: Handle<Node>, is_rivals: bool) -> Option<u32> {
    let Some(round) = Round::of(graph) else {
        return Some(1);
    };
    let meant = round.targets[usize::from(is_rivals)];
    match find::is_within(graph, target, round.root) {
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
        let times = struck.and_then(|(node, _)| multiplier(graph, node, strike.is_rivals));
        let award =
            struck.filter(|(_, target)| !target.down && times.is_some()).and_then(|(_, target)| {
                let spot = target.spot(graph, strike.contact.point, strike.velocity)?;
                let scale = graph[*target.face].side_vector().norm();
                target.markings().award(spot, strike.shaft_diameter / scale)
            });
        let is = |test: fn(&Target) -> bool| struck.is_some_and(|(_, target)| test(target));
        let worth = award.map(|award| award.points);
        let points =
            worth.filter(|_| !is(|target| *target.is_practice || *target.is_spared)).unwrap_or(0)
                * times.unwrap_or(0);
        let ring = worth.filter(|_| is(|target| *target.scoring == Scoring::Rings));
        if Round::of(graph).is_none() {
            self.score = self.score.saturating_add(points);
        }
        let hit = Hit {
            bolt: strike.bolt,
            target: struck.map(|(node, _)| graph[node].name_owned()),
            points,
            ring,
            x: award.is_some_and(|award| award.x),
            position: strike.contact.point,
            surface: MadeOf::at(graph, strike.contact.body, strike.contact.point),
            rival: strike.is_rivals,
            body: strike.contact.body,
            counted: award.is_some(),
            velocity: strike.velocity,
            bolt_node: strike.bolt_node,
            target_node: struck.map(|(node, _)| node).unwrap_or_default(),
        };
        ctx.emit(GameEvent::Hit(hit))
    }
}
