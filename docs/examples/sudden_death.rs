//! Sudden death: the round goes on until the first miss, or the last bolt.

use super::prelude::*;

/// Shoot at the targets under this firing area, one bolt at a time, until one misses.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b7d41e96-0c3a-4a58-9f27-6e15c8d3a40b")]
#[visit(optional)]
pub struct SuddenDeath {
    /// Its name and medals.
    pub terms: InheritableVariable<Terms>,
    /// The round ends after this many, even with no miss.
    #[reflect(display_name = "Most (bolts)", min_value = 1.0, max_value = 30.0, step = 1.0)]
    pub most: InheritableVariable<u32>,
    #[reflect(hidden)]
    landed: u32,
}

impl Default for SuddenDeath {
    fn default() -> Self {
        Self { terms: Default::default(), most: 12.into(), landed: 0 }
    }
}

impl Authored for SuddenDeath {
    fn terms(&self) -> &Terms {
        &self.terms
    }
}

impl Mode for SuddenDeath {
    fn kind(&self) -> ModeKind {
        ModeKind::named("sudden")
    }

    fn start(&mut self, bout: &mut Bout) {
        bout.bolts[0] = Some(1);
        *bout.standing = Standing::Count { count: self.most.saturating_sub(self.landed) };
    }

    fn loosed(&mut self, _side: usize, bout: &mut Bout) {
        bout.bolts[0] = Some(0);
    }

    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict {
        let row = self.landed / 3;
        self.landed += 1;
        bout.score += landing.points;
        bout.is_over = landing.points == 0 || self.landed >= *self.most;
        self.start(bout);
        Verdict { points: landing.points as i32, row }
    }
}
