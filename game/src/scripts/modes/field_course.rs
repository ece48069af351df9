//! Landed bolts in; the next peg and the score out.

use crate::{
    level::challenge,
    round::{Round, Standing, Terms},
    scripts::{prelude::*, spotter::Landed},
};

/// A walk from peg to peg. Each firing area under this node is a peg, in the order of the World
/// Viewer, and the target under a peg is the one to shoot from it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "40cc6a65-fa48-4bd9-98e1-b285d89303d2")]
#[visit(optional)]
pub struct FieldCourse {
    /// Its name and medals.
    pub terms: InheritableVariable<Terms>,
    /// Shots from each peg.
    #[reflect(display_name = "End (bolts)", min_value = 1.0, max_value = 6.0, step = 1.0)]
    pub bolts: InheritableVariable<u32>,
    #[reflect(hidden)]
    peg: usize,
    #[reflect(hidden)]
    loosed: u32,
    #[reflect(hidden)]
    landed: u32,
}

impl Default for FieldCourse {
    fn default() -> Self {
        Self { terms: Default::default(), bolts: 3.into(), peg: 0, loosed: 0, landed: 0 }
    }
}

impl FieldCourse {
    fn direct(&mut self, root: Handle<Node>, graph: &mut Graph) -> Option<GameEvent> {
        let pegs = challenge::stations(graph, root);
        let is_done = self.landed >= *self.bolts;
        if is_done {
            (self.peg, self.loosed, self.landed) = (self.peg + 1, 0, 0);
        }
        let Some(&peg) = pegs.get(self.peg) else {
            return Some(Round::run_by(root, graph)?.finish(&self.terms));
        };
        let target = challenge::targets_of(graph, peg).first().copied().unwrap_or_default();
        let round = Round::run_by(root, graph)?;
        (round.station, round.targets) = (peg, [target; 2]);
        round.bolts_left = Some(self.bolts.saturating_sub(self.loosed));
        *round.standing = Standing::Field { peg: self.peg + 1, pegs: pegs.len() };
        is_done.then_some(GameEvent::Peg { peg: self.peg + 1 })
    }
}

impl ScriptTrait for FieldCourse {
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
        if let Some(Landed { shot, .. }) = message.downcast_ref() {
            self.landed += 1;
            round.note(shot, self.peg as u32, round.score().saturating_add_signed(shot.points));
        } else if let Some(GameEvent::Shot { .. }) = message.downcast_ref() {
            self.loosed += 1;
        } else if !matches!(message.downcast_ref(), Some(GameEvent::Start { .. })) {
            return Ok(());
        }
        self.direct(ctx.handle, &mut ctx.scene.graph).map_or(Ok(()), |event| ctx.emit(event))
    }
}
