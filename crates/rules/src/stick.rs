//! Turns a stick's raw tilt into how hard the player means to push it.

use crate::Vec2;

/// One round dead zone, so that no direction snaps to an axis. Past it the response starts from
/// nothing, and a `curve` above 1 leaves more of the travel for fine aim.
pub fn response(tilt: Vec2, dead_zone: f32, curve: f32) -> Vec2 {
    let meant = ((tilt.norm() - dead_zone) / (1.0 - dead_zone)).min(1.0);
    if meant > 0.0 { tilt.normalize() * meant.powf(curve) } else { Vec2::zeros() }
}
