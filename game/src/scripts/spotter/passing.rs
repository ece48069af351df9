//! Where a bolt would pass the face that it was meant for, were nothing in its way.

use crate::{
    round::Round,
    scripts::{prelude::*, target::Target, targets::bonus::Bonus},
};
use fyrox::core::{algebra::Matrix4, math::Matrix4Ext};
use rules::{
    TICK,
    flight::{Air, Flight},
    scoring::Scoring,
};
use support::track::TrackPath;

#[derive(Clone, Copy, Debug, Default, Visit)]
pub struct Passing {
    /// Metres right and up of the middle.
    pub spot: Vec2,
    pub radius: f32,
    pub is_plain: bool,
}

impl Passing {
    pub fn at(point: Vec3, face: &Matrix4<f32>, target: &Target) -> Self {
        let local = pose::rigid(face).inverse_transform_point(&point.into());
        Self {
            spot: Vec2::new(-local.x, local.y),
            radius: *target.width / 2.0 * face.side().norm(),
            is_plain: *target.scoring == Scoring::Fixed,
        }
    }

    /// Of the faces in play, the one that it comes nearest.
    pub fn nearest(graph: &Graph, flight: Flight, air: Air, archer: ArcherId) -> Option<Self> {
        /// A bolt that is wide by more than this share of the distance was not meant for the face.
        const WIDEST: f32 = 0.25;
        const MOST_TICKS: usize = 300;
        let only =
            Round::of(graph).map(|round| round.target_of(archer)).filter(|only| only.is_some());
        let in_play = find::all::<Target>(graph).filter(|(node, target)| {
            only.is_none_or(|only| only == *node)
                && !target.down
                && !*target.is_spared
                && graph[*node].try_get_script::<Bonus>().is_none()
        });
        let passing = |(_, target): (_, &Target)| {
            let course = TrackPath::of(graph, *target.face);
            let steps = flight.path(air).take(MOST_TICKS).map(|flight| {
                // The hit test runs two ticks behind the tracks.
                let face = course.after((flight.time - 2.0 * TICK).max(0.0));
                (flight.position, face, (flight.position - face.position()).dot(&face.look()))
            });
            let mut pairs = steps.clone().zip(steps.skip(1));
            let ((from, _, short), (to, face, past)) = pairs
                .find(|(_, (.., depth))| *depth >= 0.0)
                .filter(|((.., depth), _)| *depth < 0.0)?;
            let passing = Self::at(from.lerp(&to, short / (short - past)), &face, target);
            (passing.spot.norm() < (face.position() - flight.position).norm() * WIDEST)
                .then_some(passing)
        };
        in_play.filter_map(passing).min_by(|a, b| a.spot.norm().total_cmp(&b.spot.norm()))
    }
}
