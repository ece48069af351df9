//! Follows each bolt, and reports where it went to the HUD, the mode and the replay.

mod passing;

use self::passing::Passing;
use super::{archer::arrow_pool::ArrowPool, prelude::*, target::Target};
use crate::round::{Json, Round, Show};
use rules::{
    flight::{Air, Flight},
    round::{Shot, rounded},
    view::View,
};

/// A bolt that has met nothing after this many seconds has missed.
const PATIENCE: f32 = 5.0;
const BOLTS_IN_THE_GROUP: usize = 6;
/// A path with a point in this many ticks is within 6 mm of the arc.
const TICKS_BETWEEN_POINTS: usize = 4;

/// Sent once for every bolt of a round, when it has struck or been given up.
#[derive(Debug)]
pub struct Landed {
    pub shot: Shot,
    /// The target that it counted on, if any.
    pub target: Handle<Node>,
}

impl ScriptMessagePayload for Landed {}

/// Follows each bolt, and notes where it went and the wind that it left in.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "979412b5-88f4-4ba9-969b-f173a31ee17e")]
#[visit(optional)]
pub struct Spotter {
    /// The latest shots of the archer in view, oldest first.
    #[reflect(hidden)]
    pub group: Json<Vec<Shot>>,
    /// Seconds since the last of them landed.
    #[reflect(hidden)]
    pub quiet_time: f32,
    #[reflect(hidden)]
    flying: Vec<Flying>,
    /// The challenge that all these belong to; none in free play.
    #[reflect(hidden)]
    root: Handle<Node>,
}

#[derive(Clone, Debug, Default, Visit)]
struct Flying {
    slot: usize,
    start: Flight,
    air: Air,
    archer: ArcherId,
    loosed_at: f32,
    age: f32,
    passing: Option<Passing>,
}

impl Flying {
    fn account(&self, hit: Option<&Hit>, graph: &Graph) -> Result<Landed, GameError> {
        let pool = find::the::<ArrowPool>(graph)?.1;
        let time = hit.map_or(self.age, |_| pool.bolts()[self.slot].flight().time);
        let flown = self.start.path(self.air).step_by(TICKS_BETWEEN_POINTS);
        let points = flown
            .take_while(|flight| flight.time <= time)
            .map(|flight| (flight.time, flight.position));
        let key = |(time, at): (f32, Vec3)| [self.loosed_at + time, at.x, at.y, at.z].map(rounded);
        let counted = hit.filter(|hit| hit.counted);
        let on_face = counted.and_then(|hit| {
            let target = graph.try_get_script_of::<Target>(hit.target_node).ok()?;
            Some(Passing::at(
                hit.position,
                &graph.try_get(*target.face).ok()?.global_transform(),
                target,
            ))
        });
        let passing = on_face.or(self.passing);
        let facing = View::along(self.start.velocity).level();
        let shot = Shot {
            archer: self.archer,
            side: Round::of(graph).and_then(|round| round.side_of(self.archer)).unwrap_or(0),
            wind: [facing.right(), facing.direction()].map(|way| rounded(self.air.wind.dot(&way))),
            path: points.chain(hit.map(|hit| (time, hit.position))).map(key).collect(),
            surface: hit.map(|hit| hit.surface),
            stuck_in: hit.and_then(|hit| Round::of(graph)?.mover_name(hit.body)),
            spot: passing.map(|passing| passing.spot.map(rounded).into()),
            radius: passing.map_or(0.0, |passing| rounded(passing.radius)),
            is_plain: passing.is_some_and(|passing| passing.is_plain),
            points: hit.map_or(0, |hit| hit.points as i32),
            x: hit.is_some_and(|hit| hit.x),
            ..Shot::default()
        };
        Ok(Landed { shot, target: counted.map(|hit| hit.target_node).unwrap_or_default() })
    }
}

impl Spotter {
    fn settle(
        &mut self,
        is_over: impl Fn(&Flying) -> bool,
        hit: Option<&Hit>,
        ctx: &mut impl OnBus,
    ) -> GameResult {
        let (graph, sender) = ctx.parts();
        for flying in self.flying.extract_if(.., |flying| is_over(flying)) {
            let landed = flying.account(hit, graph)?;
            if flying.archer == Archer::viewed(graph)?.id {
                self.group.retain(|shot| shot.side == landed.shot.side);
                if self.group.len() == BOLTS_IN_THE_GROUP {
                    self.group.remove(0);
                }
                self.group.push(landed.shot.clone());
                self.quiet_time = 0.0;
            }
            if Round::of(graph).is_some() {
                sender.send_global(landed);
            }
        }
        Ok(())
    }

    fn watch(&mut self, slot: usize, graph: &Graph) -> GameResult {
        let (bolt, round) = (&find::the::<ArrowPool>(graph)?.1.bolts()[slot], Round::of(graph));
        self.flying.push(Flying {
            slot,
            start: bolt.flight(),
            air: bolt.air(),
            archer: bolt.archer(),
            loosed_at: round.map_or(0.0, |round| round.seconds()),
            age: 0.0,
            passing: Passing::nearest(graph, bolt.flight(), bolt.air(), bolt.archer()),
        });
        Ok(())
    }
}

impl ScriptTrait for Spotter {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Deed { archer, event }) = message.downcast_ref() else {
            return Ok(());
        };
        match event {
            _ if Show::of(&ctx.scene.graph).is_some() => Ok(()),
            GameEvent::Shot { bolt, .. } | GameEvent::RivalShot { bolt } => {
                // The pool may have taken back a bolt that was still in the air.
                self.settle(|flying| flying.slot == *bolt, None, ctx)?;
                self.watch(*bolt, &ctx.scene.graph)
            }
            GameEvent::Hit(hit) => self.settle(|flying| flying.slot == hit.bolt, Some(hit), ctx),
            GameEvent::Enter { .. } if ctx.is_viewed(*archer) => {
                self.group.clear();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let root = Round::of(&ctx.scene.graph).map(|round| round.root).unwrap_or_default();
        if root != self.root {
            *self = Self { root, ..Self::default() };
        }
        self.quiet_time += ctx.dt;
        self.flying.iter_mut().for_each(|flying| flying.age += ctx.dt);
        self.settle(|flying| flying.age > PATIENCE, None, ctx)
    }
}
