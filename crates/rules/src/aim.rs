//! Where to point so that a bolt meets a mark: for scenarios, the scope and the level check.

use crate::{
    Vec3,
    flight::{Air, Flight},
    view::View,
};

/// Everything about a shot but its direction.
#[derive(Clone, Copy, Debug)]
pub struct ShotSetup {
    pub origin: Vec3,
    pub speed: f32,
    pub air: Air,
}

impl ShotSetup {
    pub fn fired(&self, view: View) -> Flight {
        Flight::new(self.origin, view.direction() * self.speed)
    }

    /// The flatter of the two arcs that meet `mark`, which gives its place on each tick of the
    /// flight. `None` when the mark is out of reach.
    pub fn aim_at(&self, mut mark: impl FnMut(usize) -> Vec3) -> Option<View> {
        const CLOSE_ENOUGH: f32 = 0.0001;
        const MOST_TRIES: usize = 60;
        let mut sighted = mark(0) - self.origin;
        let ahead = Vec3::new(sighted.x, 0.0, sighted.z).try_normalize(1e-6)?;
        for _ in 0..MOST_TRIES {
            let view = View::along(sighted);
            let miss = self.miss(view, ahead, &mut mark)?;
            if miss.norm() < CLOSE_ENOUGH {
                return Some(view);
            }
            sighted -= miss;
        }
        None
    }

    /// Degrees below the line of aim at which the bolt meets a level target `distance` away.
    pub fn holdover(&self, distance: f32) -> Option<f32> {
        let mark = self.origin + Vec3::z() * distance;
        self.aim_at(|_| mark).map(|view| view.pitch)
    }

    /// From the mark to the bolt as it passes. Both move in a straight line within a tick, just
    /// as the hit test has it.
    fn miss(&self, view: View, ahead: Vec3, mark: &mut impl FnMut(usize) -> Vec3) -> Option<Vec3> {
        let path = self.fired(view).path(self.air);
        let mut offsets = path.enumerate().map(|(tick, flight)| flight.position - mark(tick));
        let mut before = offsets.next()?;
        for after in offsets {
            if after.dot(&ahead) >= 0.0 {
                return Some(
                    before.lerp(&after, before.dot(&ahead) / (before - after).dot(&ahead)),
                );
            }
            before = after;
        }
        None
    }
}
