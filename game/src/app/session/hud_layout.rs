//! Finds where the live targets are in the window, and has the HUD keep off them.

use crate::{
    bus::Bus,
    round::Round,
    scripts::{
        archer::scope::Scope, prelude::*, target::Target, targets::bonus::Bonus,
        world::range_trigger::RangeTrigger,
    },
    ui::{docks, frame::Frame},
};
use fyrox::{core::math::Rect, gui::UiContainer};

/// The faces that would score from where the archer in view stands, in pixels.
pub fn live_targets(graph: &Graph, frame: &Frame) -> Result<Vec<Rect<f32>>, GameError> {
    let is_outside = Bus::read(graph).is_some_and(|bus| bus.is_outside);
    let Some((area, _)) = RangeTrigger::around_player(graph)?.filter(|_| !is_outside) else {
        return Ok(Vec::new());
    };
    let archer = Archer::viewed(graph)?;
    let (eye, scope) = (pose::next(graph, archer.gear.eye), archer.gear.script::<Scope>(graph)?);
    let only =
        Round::of(graph).map(|round| round.target_of(archer.id)).filter(|only| only.is_some());
    let is_live = |(node, target): &(Handle<Node>, &Target)| {
        let is_served = || {
            RangeTrigger::serving(graph, *target.face)
                .is_some_and(|(from, _)| from.handle() == area.handle())
        };
        !target.down
            && !graph[*node].has_script::<Bonus>()
            && only.map_or_else(is_served, |only| only == *node)
    };
    let on_screen = |(_, target): (_, &Target)| {
        let face = graph.try_get(*target.face).ok()?;
        let middle = pose::to_local(&eye, face.global_position())?;
        let radius = *target.width / 2.0 * face.side_vector().norm();
        let [corner, across] = [1.0, -1.0].map(|way| {
            let place = scope.place_of(middle + Vec3::new(way, way, 0.0) * radius)?;
            Some((frame.pixels + Vec2::new(place.x, -place.y) * frame.pixels.min()) / 2.0)
        });
        Some(Rect { position: corner?, size: across? - corner? })
    };
    Ok(find::all::<Target>(graph).filter(is_live).filter_map(on_screen).collect())
}

/// Call on each tick that may be drawn, after the scripts.
pub fn arrange(graph: &Graph, frame: &Frame, screens: &mut UiContainer) -> GameResult {
    live_targets(graph, frame).map(|live| docks::arrange(screens, &live))
}
