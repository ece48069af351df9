//! A field course: a few bolts from each peg in turn.

use super::prelude::*;

/// A walk from peg to peg. Each firing area under this node is a peg, in the order of the World
/// Viewer, and the target under a peg is the one to shoot from it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "40cc6a65-fa48-4bd9-98e1-b285d89303d2")]
#[visit(optional)]
pub struct FieldCourse {
    /// Its name and medals.
    pub terms: InheritableVariable<Terms>,
    /// Shots from each peg.
    #[reflect(display_name = "End (bolts)", min_value = 1.0, max_value = 6.0, step = 1.0)]
    pub bolts: InheritableVariable<u32>,
    #[reflect(hidden)]
    loosed: u32,
    #[reflect(hidden)]
    landed: u32,
}

impl Default for FieldCourse {
    fn default() -> Self {
        Self { terms: Default::default(), bolts: 3.into(), loosed: 0, landed: 0 }
    }
}

impl FieldCourse {
    fn direct(&self, bout: &mut Bout) {
        bout.bolts[0] = Some(self.bolts.saturating_sub(self.loosed));
        bout.is_tense = bout.peg + 1 >= bout.pegs;
        *bout.standing = Standing::Pegs { peg: bout.peg + 1, pegs: bout.pegs };
    }
}

impl Authored for FieldCourse {
    fn terms(&self) -> &Terms {
        &self.terms
    }
}

impl Mode for FieldCourse {
    fn kind(&self) -> ModeKind {
        ModeKind { has_one_target: true, ..ModeKind::named("field") }
    }

    fn start(&mut self, bout: &mut Bout) {
        self.direct(bout);
    }

    fn loosed(&mut self, _: usize, bout: &mut Bout) {
        self.loosed += 1;
        if self.loosed == *self.bolts && bout.peg + 1 >= bout.pegs {
            bout.calls.push(Call::Decider { side: 0 });
        }
        self.direct(bout);
    }

    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict {
        let verdict = Verdict { points: landing.points as i32, row: bout.peg as u32 };
        bout.score = bout.score.saturating_add(landing.points);
        self.landed += 1;
        let is_done = self.landed >= *self.bolts;
        bout.is_over = is_done && bout.peg + 1 >= bout.pegs;
        if is_done && !bout.is_over {
            (bout.peg, self.loosed, self.landed) = (bout.peg + 1, 0, 0);
            bout.calls.push(Call::Peg { peg: bout.peg + 1 });
            self.direct(bout);
        }
        verdict
    }
}
