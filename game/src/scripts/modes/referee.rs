//! Tells a mode what happens in the scene, and carries out what it decides.

use super::challenge::{self, Challenge};
use crate::{
    bus::Bus,
    round::Round,
    scripts::{prelude::*, spotter::Landed, target::Target},
};
use rules::modes::{Call, Landing};

pub fn subscribe(ctx: &mut ScriptContext) -> GameResult {
    ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
    ctx.message_dispatcher.subscribe_to::<Landed>(ctx.handle);
    Ok(())
}

pub fn tick(challenge: &mut dyn Challenge, ctx: &mut ScriptContext) -> GameResult {
    let Some(round) = Round::run_by(ctx.handle, &mut ctx.scene.graph) else {
        return Ok(());
    };
    let peg = std::mem::replace(&mut round.has_begun, true).then_some(round.peg);
    if peg.is_none() {
        challenge.mode_mut().start(round);
    }
    if round.countdown == 0 {
        challenge.mode_mut().tick(round);
    }
    carry_out(challenge, peg, ctx)
}

pub fn hear(
    challenge: &mut dyn Challenge,
    message: &dyn ScriptMessagePayload,
    ctx: &mut ScriptMessageContext,
) -> GameResult {
    let graph = &mut ctx.scene.graph;
    let is_spared = message.downcast_ref().is_some_and(|Landed { target, .. }| {
        graph.try_get_script_of::<Target>(*target).is_ok_and(|target| *target.is_spared)
    });
    let Some(round) = Round::run_by(ctx.handle, graph) else {
        return Ok(());
    };
    let (mode, peg) = (challenge.mode_mut(), Some(round.peg));
    if let Some(Deed { archer, event: GameEvent::Shot { .. } | GameEvent::RivalShot { .. } }) =
        message.downcast_ref()
        && let Some(side) = round.side_of(*archer)
    {
        mode.loosed(side, round);
    } else if let Some(Landed { shot, .. }) = message.downcast_ref()
        && let Some(side) = round.side_of(shot.archer)
    {
        let landing = Landing {
            side,
            points: shot.points.max(0) as u32,
            from_middle: shot.spot.map(|spot| Vec2::from(spot).norm()),
            is_spared,
            loosed_at: shot.loosed_at(),
        };
        let verdict = mode.landed(&landing, round);
        round.note(shot, verdict);
    } else {
        return Ok(());
    }
    carry_out(challenge, peg, ctx)
}

/// `last_peg` is the one before the mode's turn, or `None` as the round starts.
fn carry_out(
    challenge: &dyn Challenge,
    last_peg: Option<usize>,
    ctx: &mut impl OnBus,
) -> GameResult {
    let (root, graph) = (ctx.node(), ctx.parts().0);
    let peg = Round::of(graph).map(|round| round.peg).filter(|peg| Some(*peg) != last_peg);
    let station = peg.and_then(|peg| challenge::stations(graph, root).get(peg).copied());
    let place =
        station.map(|station| (station, challenge::only_targets(challenge, graph, station)));
    let Bus { round: Some(round), archers, .. } = Bus::of(graph)? else {
        return Ok(());
    };
    if let Some(place) = place {
        (round.station, round.targets) = place;
    }
    if round.with_friend {
        archers.hand_over(round.sides[round.turn])?;
    }
    let end = round.is_over.then(|| round.finish(challenge.terms()));
    let sides = round.sides.clone();
    for call in std::mem::take(&mut round.calls) {
        match call {
            Call::Streak { multiplier } => ctx.emit_own(GameEvent::Streak { multiplier }),
            Call::Penalty { points } => ctx.emit_own(GameEvent::Penalty { points }),
            Call::Peg { peg } => ctx.emit_own(GameEvent::Peg { peg }),
            Call::Set { points } => ctx.emit(GameEvent::Set { points }),
            Call::LastSeconds { left } => ctx.emit(GameEvent::LastSeconds { left }),
            Call::MatchPoint => ctx.emit(GameEvent::MatchPoint),
            Call::Decider { side } => ctx.emit_by(sides[side], GameEvent::Decider),
            Call::Turn { side } => ctx.emit(GameEvent::Turn { archer: side as u32 + 1 }),
        }?;
    }
    end.map_or(Ok(()), |end| ctx.emit(end))
}

/// Makes a [`Challenge`] a script, which [`challenge::on`] can find.
macro_rules! script_for {
    ($challenge:ty $(, $mode:ident)?) => {
        impl$(<$mode: rules::modes::Authored>)? ScriptTrait for $challenge {
            fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
                super::referee::subscribe(ctx)
            }

            fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
                super::referee::hear(self, message, ctx)
            }

            fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
                super::referee::tick(self, ctx)
            }
        }

        impl$(<$mode: rules::modes::Authored>)? ComponentProvider for $challenge {
            fn query_component_ref(&self, kind: std::any::TypeId) -> Option<&dyn std::any::Any> {
                let finder: &'static _ = &const { super::challenge::Finder::of::<Self>() };
                (kind == std::any::Any::type_id(finder)).then_some(finder)
            }

            fn query_component_mut(&mut self, _: std::any::TypeId) -> Option<&mut dyn std::any::Any> {
                None
            }
        }
    };
}
pub(super) use script_for;
