//! Landed bolts in; the rival's replies, or a friend's turn, and the sets out.

use super::Rival;
use crate::{
    round::{Round, Shot, Standing, Terms},
    rules::sets::{Arrow, Sets},
    scripts::{arrow_pool::ArrowPool, prelude::*, sight::Sight, spotter::Landed},
};

/// A match from this firing area in sets of three, first to six: against the rival, or a friend.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a0ff3fd5-fe95-4c85-9b01-7faacc6e6fe2")]
#[visit(optional)]
pub struct SetMatch {
    /// Its name and medals. The score is the mean set, and ten for each set point.
    pub terms: InheritableVariable<Terms>,
    /// Who the player meets here.
    pub rival: InheritableVariable<Rival>,
    /// The ten-ring target for the player, and for a friend.
    pub target: InheritableVariable<Handle<Node>>,
    /// The rival's.
    pub rival_target: InheritableVariable<Handle<Node>>,
    /// Where the rival's bolts leave from.
    pub rival_post: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    sets: Sets,
    /// By each side, in this end.
    #[reflect(hidden)]
    loosed: [usize; 2],
    #[reflect(hidden)]
    rival_shots: u64,
    #[reflect(hidden)]
    rival_has_waited: f32,
}

impl SetMatch {
    fn judge(&mut self, shot: &Shot, round: &mut Round) -> Vec<GameEvent> {
        let from_middle = shot.spot.map_or(f32::MAX, |spot| Vec2::from(spot).norm());
        let (end, arrow) = (self.sets.ends, Arrow { ring: shot.points.max(0) as u32, from_middle });
        let mut events = Vec::new();
        if self.sets.shoot(shot.by_other.into(), arrow) {
            self.loosed = [0; 2];
            events.push(GameEvent::Set { points: self.sets.points });
        }
        round.note(shot, end, self.sets.score());
        round.replay.sets = Some(self.sets.points);
        let is_friends_turn = round.with_friend && self.sets.end[0].len() == self.sets.bolts();
        if self.sets.winner().is_some() {
            events.push(round.finish(&self.terms));
        } else if std::mem::replace(&mut round.is_friends_turn, is_friends_turn) != is_friends_turn
        {
            events.push(GameEvent::Turn { archer: 1 + u32::from(is_friends_turn) });
        }
        events
    }

    fn direct(&self, round: &mut Round) {
        round.targets = [*self.target, *self.rival_target];
        round.bolts_left =
            Some(self.sets.bolts().saturating_sub(self.loosed[usize::from(round.is_friends_turn)])
                as u32);
        *round.standing = Standing::Match {
            rival: self.rival.name.clone(),
            sets: self.sets.points,
            end: self.sets.end.each_ref().map(|bolts| bolts.iter().map(|bolt| bolt.ring).collect()),
            shoot_off: self.sets.is_shoot_off(),
        };
    }
}

impl ScriptTrait for SetMatch {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Landed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(round) = Round::run_by(ctx.handle, &mut ctx.scene.graph) else {
            return Ok(());
        };
        if let Some(GameEvent::Shot { .. }) = message.downcast_ref() {
            self.loosed[usize::from(round.is_friends_turn)] += 1;
        }
        let events = message.downcast_ref().map(|Landed { shot, .. }| self.judge(shot, round));
        self.direct(round);
        let is_friends_turn = round.is_friends_turn;
        find::the_mut::<Sight>(&mut ctx.scene.graph)?.hand_over(is_friends_turn);
        events.into_iter().flatten().try_for_each(|event| ctx.emit(event))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let owes_reply =
            |round: &&mut Round| !round.with_friend && self.loosed[1] < self.sets.end[0].len();
        let Some(seed) =
            Round::run_by(ctx.handle, graph).filter(owes_reply).map(|round| round.seed)
        else {
            return Ok(());
        };
        self.rival_has_waited += ctx.dt;
        if self.rival_has_waited >= self.rival.reply_time {
            let seed = seed.rotate_left(16) ^ self.rival_shots;
            let launch = self.rival.shoot(graph, *self.rival_post, *self.rival_target, seed)?;
            ctx.message_sender.send_to_target(find::the::<ArrowPool>(graph)?.0, launch);
            (self.loosed[1], self.rival_shots, self.rival_has_waited) =
                (self.loosed[1] + 1, self.rival_shots + 1, 0.0);
        }
        Ok(())
    }
}
