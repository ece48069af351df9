//! A match in sets. A rival shoots after each of the player's bolts, and a friend after all three.

use super::prelude::*;
use crate::sets::{Arrow, Sets};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Match {
    sets: Sets,
    /// By each side, in this end.
    loosed: [usize; 2],
}

impl Match {
    fn direct(&self, bout: &mut Bout) {
        let (whole, landed) = (self.sets.bolts(), self.sets.end[0].len());
        let allowed = [whole, if bout.with_friend { whole } else { landed }];
        bout.bolts =
            [0, 1].map(|side| Some(allowed[side].saturating_sub(self.loosed[side]) as u32));
        *bout.standing = Standing::Sets {
            sets: self.sets.points,
            end: self.sets.end.each_ref().map(|bolts| bolts.iter().map(|bolt| bolt.ring).collect()),
            shoot_off: self.sets.is_shoot_off(),
        };
    }
}

impl Mode for Match {
    fn kind(&self) -> ModeKind {
        ModeKind { has_two_sides: true, ..ModeKind::named("match") }
    }

    fn start(&mut self, bout: &mut Bout) {
        self.direct(bout);
    }

    fn loosed(&mut self, side: usize, bout: &mut Bout) {
        self.loosed[side] += 1;
        self.direct(bout);
    }

    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict {
        let verdict = Verdict { points: landing.points as i32, row: self.sets.ends };
        let from_middle = landing.from_middle.unwrap_or(f32::MAX);
        if self.sets.shoot(landing.side, Arrow { ring: landing.points, from_middle }) {
            self.loosed = [0; 2];
            bout.calls.push(Call::Set { points: self.sets.points });
        }
        (bout.score, bout.sets) = (self.sets.score(), Some(self.sets.points));
        bout.is_over = self.sets.winner().is_some();
        let side = usize::from(bout.with_friend && self.sets.end[0].len() == self.sets.bolts());
        if !bout.is_over && std::mem::replace(&mut bout.turn, side) != side {
            bout.calls.push(Call::Turn { side });
        }
        self.direct(bout);
        verdict
    }
}
