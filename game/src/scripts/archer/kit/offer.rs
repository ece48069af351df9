//! What the interact action would do where the player stands.

use super::Kit;
use crate::scripts::{
    archer::arrow_pool::{ArrowPool, BoltState},
    prelude::*,
    target::Target,
    world::range_trigger::RangeTrigger,
};
use fyrox::scene::collider::Collider;
use rules::{draw::Refusal, view::View};
use support::ray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The bolt in this slot of the pool.
    Pull(usize),
    Refill,
    PickUp,
    Plant,
}

impl Kit {
    pub(super) fn find_offer(
        &self,
        archer: &Archer,
        graph: &Graph,
    ) -> Result<Option<Offer>, GameError> {
        /// Within this many metres a thing is at hand whichever way the player faces.
        const UNDERFOOT: f32 = 0.8;
        const TALLEST_REACH: f32 = 3.0;
        /// From a bolt's point, and from the foot of anything that stands.
        const SHAFT: Vec3 = Vec3::new(0.0, 0.0, -0.2);
        const WAIST: Vec3 = Vec3::new(0.0, 0.8, 0.0);
        if self.holds_butt {
            return Ok(Some(Offer::Plant));
        }
        let (body, feet, ahead) =
            (archer.gear.body, archer.feet(graph), archer.view.level().direction());
        let eye = graph.try_get(archer.gear.eye)?.global_position();
        // `handle` is the part that the hand takes, which nothing but the thing itself may hide.
        let distance = |node: Handle<Node>, handle: Vec3| {
            let thing = graph.try_get(node).ok().filter(|node| node.is_globally_enabled())?;
            let to = thing.global_position() - feet;
            let away = to.xz().norm();
            let is_faced = away < UNDERFOOT || to.dot(&ahead) > away / 2.0;
            // A little more than the reach, so that a butt just planted can be picked up.
            let is_near = is_faced && away < *self.reach + 0.1 && to.y.abs() < TALLEST_REACH;
            let hides = |collider: &Collider| {
                collider.parent() != body && !tree::is_within(graph, collider.handle(), node)
            };
            let handle = pose::to_world(&thing.global_transform(), handle);
            (is_near && ray::cast(graph, eye, handle, hides).is_none()).then_some(away)
        };
        let pool = graph.try_get_script_of::<ArrowPool>(*self.pool)?;
        let stuck = pool.bolts().iter().enumerate().filter(|(_, bolt)| {
            bolt.state() == BoltState::Stuck && archer.quiver.bolts < *pool.quiver_size
        });
        let nearest = stuck
            .filter_map(|(slot, bolt)| Some((slot, distance(bolt.node(), SHAFT)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let rack =
            || self.racks.iter().find_map(|rack| distance(*rack, WAIST)).map(|_| Offer::Refill);
        Ok(nearest
            .map(|(slot, _)| Offer::Pull(slot))
            .or_else(|| distance(self.butt, WAIST).map(|_| Offer::PickUp))
            .or_else(rack))
    }

    /// Where the butt would stand, and the way that a bolt from the nearest firing area in sight
    /// would be going.
    pub(super) fn site(
        &self,
        archer: &Archer,
        graph: &Graph,
    ) -> Result<Result<(Vec3, View), Refusal>, GameError> {
        /// In metres, from a firing area's middle.
        const FURTHEST: f32 = 100.0;
        let (body, feet) = (archer.gear.body, archer.feet(graph));
        let eye = graph.try_get(archer.gear.eye)?.global_position();
        let is_solid = |collider: &Collider| {
            collider.parent() != body && !tree::is_within(graph, collider.handle(), self.butt)
        };
        let is_clear = |from, to| ray::cast(graph, from, to, is_solid).is_none();

        let ahead = feet + archer.view.level().direction() * *self.reach;
        let ground = ray::cast(graph, ahead + Vec3::y() * 1.5, ahead - Vec3::y() * 1.5, is_solid);
        let Some(foot) = ground
            .filter(|ground| ground.normal.normalize().y.abs() > 0.85)
            .map(|ground| ground.point)
        else {
            return Ok(Err(Refusal::NoRoom));
        };
        let face = *graph.try_get_script_of::<Target>(self.butt)?.face;
        let face = foot + Vec3::y() * graph.try_get(face)?.local_transform().position().y;
        if !is_clear(eye, face) {
            return Ok(Err(Refusal::NoRoom));
        }
        let shooters = find::all::<RangeTrigger>(graph)
            .map(|(area, _)| graph[area].global_position() + (eye - feet));
        // The player who plants it from a firing area will shoot from there.
        let own = RangeTrigger::around(graph, feet)
            .map(|(area, _)| area.global_position() + (eye - feet));
        let is_in_front = |shooter: &Vec3| (face - shooter).xz().dot(&(face - eye).xz()) > 0.0;
        if let Some(own) = own {
            let from = Some(own).filter(is_in_front).unwrap_or(eye);
            return Ok(Ok((foot, View::along(face - from).level())));
        }
        let seeing = shooters
            .filter(|shooter| (face - shooter).norm() < FURTHEST && is_clear(*shooter, face));
        let nearest =
            seeing.map(|shooter| face - shooter).min_by(|a, b| a.norm().total_cmp(&b.norm()));
        Ok(nearest.map(|line| (foot, View::along(line).level())).ok_or(Refusal::OutOfSight))
    }
}
