//! Stages the end of a round: who stands where, how each takes the result, and the camera's move.

use super::{Framing, clear_place};
use crate::{
    round::Round,
    scripts::{people::figure::Figure, prelude::*},
};
use rules::{acting::Act, medal::Medal, view::View};
use support::ray;

/// Metres between the archers of a match.
const SPACING: f32 = 1.35;
/// Metres by which a winner stands nearer the camera.
const WINNERS_LEAD: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Visit)]
pub struct Ceremony {
    /// The middle of the line of archers, who face down the range.
    middle: Vec3,
    yaw: f32,
    width: f32,
    /// The degrees that the camera comes round through.
    sweep: f32,
    length: f32,
}

fn gesture(side: usize, round: &Round) -> Act {
    match (round.winner(), round.replay.medal) {
        (Some(winner), _) if winner == side => Act::Cheer,
        (Some(_), _) if side > 0 => Act::Clap,
        (_, Some(Medal::Gold | Medal::Silver)) => Act::Cheer,
        (_, Some(Medal::Bronze)) => Act::Bow,
        (_, None) => Act::Slump,
    }
}

impl Ceremony {
    /// The camera cuts on this tick, so the others can be put beside the archer in view.
    pub fn open(graph: &mut Graph) -> Result<Self, GameError> {
        let round = Round::of(graph).ok_or_else(|| GameError::str("there is no round"))?;
        let viewed = Archer::viewed(graph)?;
        let facing = View::along(graph.try_get(round.station)?.look_vector()).level();
        let (feet, viewed) = (viewed.feet(graph), viewed.id);
        let mut line: Vec<_> =
            round.sides.iter().enumerate().map(|(side, id)| (*id, gesture(side, round))).collect();
        line.sort_by_key(|(id, _)| *id != viewed);
        let width = (line.len() - 1) as f32 * SPACING;
        let ceremony = Self {
            middle: feet - facing.right() * width / 2.0,
            yaw: facing.yaw,
            width,
            sweep: match round.replay.medal {
                Some(Medal::Gold) => 40.0,
                Some(Medal::Silver) => 20.0,
                _ => 0.0,
            },
            length: round.ceremony_length,
        };
        for (place, (id, gesture)) in line.into_iter().enumerate() {
            let ahead = if gesture == Act::Cheer { WINNERS_LEAD } else { -WINNERS_LEAD };
            let level = feet - facing.right() * SPACING * place as f32 + facing.direction() * ahead;
            let stand = (id != viewed).then(|| ray::ground_near(graph, level).unwrap_or(level));
            let archer = Archer::of_mut(graph, id)?;
            archer.stand = stand;
            let figure = archer.figure;
            if let Ok(figure) = graph.try_get_script_of_mut::<Figure>(figure) {
                figure.present(facing.yaw, gesture);
            }
        }
        Ok(ceremony)
    }

    /// Gold is cheered for as long as the ceremony lasts.
    pub fn keep_up(&self, graph: &mut Graph) -> GameResult {
        let is_gold = Round::of(graph).is_some_and(|round| {
            round.replay.medal == Some(Medal::Gold) && !round.are_results_due()
        });
        let figure = Archer::viewed(graph)?.figure;
        let figure = graph.try_get_script_of_mut::<Figure>(figure).ok();
        if let Some(figure) = figure.filter(|figure| is_gold && figure.actor.is_free()) {
            figure.actor.perform(Act::Cheer);
        }
        Ok(())
    }

    /// The archers stand right of the medal, or below it in an upright window. `reach` is the tangent
    /// of half the camera's view, `[across, up]`.
    pub fn framing(&self, seconds: f32, reach: Vec2, graph: &Graph) -> Framing {
        let to_go = (1.0 - seconds / self.length).max(0.0).powi(2);
        let around = View { yaw: self.yaw - 6.0 + self.sweep * to_go, pitch: 0.0 };
        let aside =
            if reach.x < reach.y { Vec2::new(0.0, 0.3 * reach.y) } else { Vec2::new(0.32, 0.0) };
        let fitting = (self.width / 2.0 + 0.7) / (reach.x - aside.x).max(0.1);
        let distance = fitting.max(3.1 + self.width * 0.6);
        let chest = self.middle + Vec3::y() * 1.15;
        let away = around.direction() * distance * (1.0 + 0.25 * to_go);
        let height = Vec3::y() * (0.1 + to_go * self.sweep / 60.0);
        let from = clear_place(chest, chest + away + height, graph);
        let mark = chest + (around.right() * aside.x + Vec3::y() * aside.y) * distance;
        (from, View::along(mark - from))
    }
}
