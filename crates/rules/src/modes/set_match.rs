//! A match in sets. A rival shoots after each of the player's bolts, and each friend after all three.

use super::{MOST_SIDES, prelude::*};
use crate::sets::{Arrow, Sets};

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Match {
    sets: Sets,
    /// By each side, in this end.
    loosed: [usize; MOST_SIDES],
}

impl Match {
    fn direct(&self, bout: &mut Bout) {
        let sets = &self.sets;
        for side in 0..sets.points.len() {
            let is_reply = side > 0 && !bout.with_friend;
            let allowed = if is_reply { sets.end[0].len() } else { sets.bolts(side) };
            bout.bolts[side] = Some(allowed.saturating_sub(self.loosed[side]) as u32);
        }
        bout.is_tense = sets.is_match_point();
        let rings = |bolts: &Vec<Arrow>| bolts.iter().map(|bolt| bolt.ring).collect();
        *bout.standing = Standing::Sets {
            sets: sets.points.clone(),
            end: sets.end.iter().map(rings).collect(),
            shoot_off: sets.is_shoot_off(),
        };
    }

    /// The player's last bolt at match point, or the end's very last if the match hangs on it.
    fn is_decider(&self, side: usize, bout: &Bout) -> bool {
        let is_players = side == 0 && !bout.with_friend && self.sets.is_match_point();
        self.loosed[side] == self.sets.bolts(side) && (is_players || self.sets.hangs_on(side))
    }
}

impl Mode for Match {
    fn kind(&self) -> ModeKind {
        ModeKind { has_two_sides: true, ..ModeKind::named("match") }
    }

    fn start(&mut self, bout: &mut Bout) {
        self.sets = Sets::new(bout.side_count);
        self.direct(bout);
    }

    fn loosed(&mut self, side: usize, bout: &mut Bout) {
        self.loosed[side] += 1;
        if self.is_decider(side, bout) {
            bout.calls.push(Call::Decider { side });
        }
        self.direct(bout);
    }

    fn landed(&mut self, landing: &Landing, bout: &mut Bout) -> Verdict {
        let verdict = Verdict { points: landing.points as i32, row: self.sets.ends };
        let from_middle = landing.from_middle.unwrap_or(f32::MAX);
        if self.sets.shoot(landing.side, Arrow { ring: landing.points, from_middle }) {
            self.loosed = Default::default();
            bout.calls.push(Call::Set { points: self.sets.points.clone() });
            bout.calls.extend(self.sets.is_match_point().then_some(Call::MatchPoint));
        }
        (bout.is_over, bout.sets) = (self.sets.winner().is_some(), Some(self.sets.points.clone()));
        bout.score = if bout.is_over { self.sets.score() } else { self.sets.rings };
        let side = self.sets.next_up().filter(|_| bout.with_friend).unwrap_or(0);
        if !bout.is_over && std::mem::replace(&mut bout.turn, side) != side {
            bout.calls.push(Call::Turn { side });
        }
        self.direct(bout);
        verdict
    }
}
