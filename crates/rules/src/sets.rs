//! A match in sets of three bolts: 2 points for the highest total, or 1 each for a tie, first to 6.
//! Leaders who are level at 5 shoot one bolt each, and the nearest to the middle wins.

use fyrox_core::visitor::prelude::*;

pub const BOLTS_IN_A_SET: usize = 3;
pub const POINTS_TO_WIN: u32 = 6;
/// What a set point adds to the score.
pub const SET_POINT_WORTH: u32 = 10;
/// The least score of a win.
pub const WIN_WORTH: u32 = POINTS_TO_WIN * SET_POINT_WORTH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct Arrow {
    pub ring: u32,
    /// In metres. It counts only on the face.
    pub from_middle: f32,
}

/// Side 0 is the player.
#[derive(Clone, Debug, PartialEq, Visit)]
#[visit(optional)]
pub struct Sets {
    pub points: Vec<u32>,
    /// Each side's bolts in the set that is being shot.
    pub end: Vec<Vec<Arrow>>,
    /// How many sets and shoot-offs are over.
    pub ends: u32,
    /// The sum of all the player's bolts.
    pub rings: u32,
    /// The player's total in each whole set.
    totals: Vec<u32>,
}

impl Default for Sets {
    fn default() -> Self {
        Self::new(2)
    }
}

impl Sets {
    pub fn new(sides: usize) -> Self {
        let (points, end) = (vec![0; sides], vec![Vec::new(); sides]);
        Self { points, end, ends: 0, rings: 0, totals: Vec::new() }
    }

    pub fn is_shoot_off(&self) -> bool {
        let near = self.points.iter().filter(|points| **points == POINTS_TO_WIN - 1);
        near.count() > 1 && self.winner().is_none()
    }

    pub fn winner(&self) -> Option<usize> {
        self.points.iter().position(|points| *points >= POINTS_TO_WIN)
    }

    /// This end may be the last.
    pub fn is_match_point(&self) -> bool {
        self.winner().is_none() && self.points.iter().any(|points| points + 2 >= POINTS_TO_WIN)
    }

    /// Bolts for this side in this end.
    pub fn bolts(&self, side: usize) -> usize {
        match self.winner() {
            Some(_) => 0,
            None if self.is_shoot_off() => (self.points[side] == POINTS_TO_WIN - 1).into(),
            None => BOLTS_IN_A_SET,
        }
    }

    /// The first side that has bolts still to land in this end.
    pub fn next_up(&self) -> Option<usize> {
        (0..self.end.len()).find(|side| self.end[*side].len() < self.bolts(*side))
    }

    /// Whether this side's next bolt decides who has won, or whether anyone has.
    pub fn hangs_on(&self, side: usize) -> bool {
        let [best, worst] = [(10, 0.0), (0, f32::MAX)].map(|(ring, from_middle)| {
            let mut after = self.clone();
            after.shoot(side, Arrow { ring, from_middle });
            after.winner()
        });
        best != worst
    }

    /// True if the bolt closed an end. One too many is ignored.
    pub fn shoot(&mut self, side: usize, arrow: Arrow) -> bool {
        if self.end[side].len() >= self.bolts(side) {
            return false;
        }
        self.end[side].push(arrow);
        self.rings += if side == 0 { arrow.ring } else { 0 };
        if self.next_up().is_some() {
            return false;
        }
        let is_shoot_off = self.is_shoot_off();
        let total = |bolts: &[Arrow]| bolts.iter().map(|bolt| bolt.ring).sum::<u32>();
        let merit = |bolts: &Vec<Arrow>| match bolts[..] {
            [only] if is_shoot_off && only.ring > 0 => -only.from_middle,
            _ if is_shoot_off => f32::MIN,
            _ => total(bolts) as f32,
        };
        let merits: Vec<_> = self.end.iter().map(merit).collect();
        let most = merits.iter().copied().fold(f32::MIN, f32::max);
        let is_alone = merits.iter().filter(|merit| **merit == most).count() == 1;
        let gain = u32::from(is_alone) + u32::from(!is_shoot_off);
        for (points, merit) in self.points.iter_mut().zip(merits) {
            *points += if merit == most { gain } else { 0 };
        }
        self.totals.extend((!is_shoot_off).then(|| total(&self.end[0])));
        self.end.iter_mut().for_each(Vec::clear);
        self.ends += 1;
        true
    }

    /// For medals: the player's mean set, and ten for each set point up to six. So at most 90.
    pub fn score(&self) -> u32 {
        let mean = self.totals.iter().sum::<u32>() as f32 / self.totals.len().max(1) as f32;
        mean.round() as u32 + SET_POINT_WORTH * self.points[0].min(POINTS_TO_WIN)
    }
}
