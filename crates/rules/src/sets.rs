//! A match in sets of three bolts: 2 points for a set won and 1 for a tie, first to 6.
//! At 5 all, one bolt each, and the nearer to the middle wins.

use fyrox_core::visitor::prelude::*;
use std::cmp::Ordering;

pub const BOLTS_IN_A_SET: usize = 3;
pub const POINTS_TO_WIN: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct Arrow {
    pub ring: u32,
    /// In metres. It counts only on the face.
    pub from_middle: f32,
}

/// Side 0 is the player.
#[derive(Clone, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct Sets {
    pub points: [u32; 2],
    /// The bolts of the set that is being shot.
    pub end: [Vec<Arrow>; 2],
    /// How many sets and shoot-offs are over.
    pub ends: u32,
    /// The player's total in each whole set.
    totals: Vec<u32>,
}

impl Sets {
    pub fn is_shoot_off(&self) -> bool {
        self.points == [POINTS_TO_WIN - 1; 2]
    }

    pub fn winner(&self) -> Option<usize> {
        self.points.iter().position(|points| *points >= POINTS_TO_WIN)
    }

    /// Bolts for each side in this end.
    pub fn bolts(&self) -> usize {
        match self.winner() {
            Some(_) => 0,
            None if self.is_shoot_off() => 1,
            None => BOLTS_IN_A_SET,
        }
    }

    /// True if the bolt closed an end. One too many is ignored.
    pub fn shoot(&mut self, side: usize, arrow: Arrow) -> bool {
        if self.end[side].len() >= self.bolts() {
            return false;
        }
        self.end[side].push(arrow);
        if self.end.iter().any(|bolts| bolts.len() < self.bolts()) {
            return false;
        }
        let end = std::mem::take(&mut self.end);
        let gains = if self.is_shoot_off() {
            let [own, other] =
                end.map(|bolts| if bolts[0].ring > 0 { bolts[0].from_middle } else { f32::MAX });
            [own < other, other < own].map(u32::from)
        } else {
            let [own, other] = end.map(|bolts| bolts.iter().map(|bolt| bolt.ring).sum::<u32>());
            self.totals.push(own);
            match own.cmp(&other) {
                Ordering::Greater => [2, 0],
                Ordering::Equal => [1, 1],
                Ordering::Less => [0, 2],
            }
        };
        self.points = [0, 1].map(|side| self.points[side] + gains[side]);
        self.ends += 1;
        true
    }

    /// For medals: the player's mean set, and ten for each set point up to six. So at most 90.
    pub fn score(&self) -> u32 {
        let mean = self.totals.iter().sum::<u32>() as f32 / self.totals.len().max(1) as f32;
        mean.round() as u32 + 10 * self.points[0].min(POINTS_TO_WIN)
    }
}
