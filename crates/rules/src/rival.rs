//! A rival: when they shoot, and where they aim. Play and the medal simulation both use this.

use crate::{
    TICK, Vec3,
    aim::ShotSetup,
    flight::Ballistics,
    handicap::{self, Handicap},
    look::Look,
    view::View,
};
use fyrox_core::{
    algebra::Isometry3,
    rand::{SeedableRng, rngs::StdRng},
    reflect::prelude::*,
    visitor::prelude::*,
};

#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Rival {
    /// Shown to the player.
    pub name: String,
    /// Their figure, portrait, voice and lines.
    pub look: Look,
    /// On Archery GB's scale: 20 is an expert, and 70 a beginner.
    #[reflect(display_name = "Handicap (0-100)", min_value = 0.0, max_value = 100.0, step = 1.0)]
    pub handicap: f32,
    /// From the player's bolt landing to the rival's leaving.
    #[reflect(display_name = "Reply (s)", min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub reply_time: f32,
}

impl Default for Rival {
    fn default() -> Self {
        Self { name: "Rival".into(), look: Look::Robin, handicap: 60.0, reply_time: 0.6 }
    }
}

/// All that a rival sees as they aim a standard bolt at full draw.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub eye: Vec3,
    /// The middle of their target's face, with +Z away from them.
    pub face: Isometry3<f32>,
    pub speed: f32,
    pub ballistics: Ballistics,
    pub wind: Vec3,
}

/// A rival during one round. The same seed makes the same errors.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct RivalMind {
    rival: Rival,
    seed: u64,
    shots: u64,
    waited: f32,
    since_shot: f32,
    spanned: f32,
}

impl RivalMind {
    pub fn new(rival: Rival, seed: u64) -> Self {
        Self { rival, seed, ..Self::default() }
    }

    /// How far their string is drawn on this tick. It is for show: they always shoot at full power.
    /// They span as the player does, once they have seen their last bolt land, and hurry if it is their turn.
    pub fn span(&mut self, is_player_drawing: bool, is_their_turn: bool) -> f32 {
        const WATCHING: f32 = 1.9;
        const SPAN_TIME: f32 = 1.1;
        self.since_shot += TICK;
        let is_free = self.shots == 0 || self.since_shot > WATCHING;
        let time =
            SPAN_TIME.min(if is_their_turn { 0.6 * self.rival.reply_time } else { f32::MAX });
        let is_nearly_up = self.rival.reply_time - self.waited < SPAN_TIME / 0.6;
        if is_nearly_up && (is_their_turn || is_free && is_player_drawing) || self.spanned > 0.0 {
            self.spanned = (self.spanned + TICK / time.max(TICK)).min(1.0);
        }
        self.spanned
    }

    /// Call on each tick that they may shoot. True when they have waited long enough.
    pub fn is_ready(&mut self) -> bool {
        self.waited += TICK;
        self.waited >= self.rival.reply_time
    }

    /// The view for their next shot, which is as good as their handicap allows.
    pub fn aim(&mut self, prospect: &Prospect) -> View {
        let Prospect { eye, face, speed, ballistics, wind } = *prospect;
        let handicap = Handicap(self.rival.handicap);
        let rng = &mut StdRng::seed_from_u64(self.seed.rotate_left(16) ^ self.shots);
        (self.shots, self.waited, self.since_shot, self.spanned) = (self.shots + 1, 0.0, 0.0, 0.0);
        let error =
            handicap::scatter(rng) * handicap.spread((face.translation.vector - eye).norm());
        let mark = face.transform_point(&error.push(0.0).into()).coords;
        let judged = wind * (1.0 + handicap::scatter(rng).x * handicap.misjudgement());
        let shot = ShotSetup { origin: eye, speed, air: ballistics.in_wind(judged) };
        shot.aim_at(|_| mark).unwrap_or(View::along(mark - eye))
    }
}
