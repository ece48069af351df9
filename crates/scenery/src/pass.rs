//! Tells a camera's render pass from the sun's shadow pass, and culls for each.

use fyrox::{
    core::{
        arrayvec::ArrayVec,
        math::{aabb::AxisAlignedBoundingBox, plane::Plane},
    },
    renderer::bundle::RenderContext,
    scene::{base::Base, collider::BitMask},
};
use support::Vec3;

/// The tag for a camera whose picture is small and shows one thing. It gets less detail, and one
/// shadow cascade.
pub const CLOSE_UP: &str = "close-up";
const CLOSE_UP_DETAIL: f32 = 0.3;

/// The camera that was drawn last. The sun's passes follow it, and take their detail from it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    pub eye: Vec3,
    /// 1 for a view 60 degrees high. Through a narrower one, far things are drawn as if this much nearer.
    pub zoom: f32,
    ahead: Vec3,
    planes: [Plane; 6],
    /// Shadow cascades that begin further off than this stay empty.
    shaded_from: f32,
}

impl Viewer {
    pub fn with_detail(self, detail: f32) -> Self {
        Self { zoom: self.zoom * detail, ..self }
    }

    /// How far the nearest point of a box looks.
    pub fn distance_to(&self, bounds: &AxisAlignedBoundingBox) -> f32 {
        (self.eye - self.eye.sup(&bounds.min).inf(&bounds.max)).norm() / self.zoom
    }
}

pub struct Pass {
    pub is_shadow: bool,
    is_idle: bool,
    /// What is wholly behind any one of these is not needed.
    planes: ArrayVec<Plane, 14>,
}

impl Pass {
    /// `None` where the node has nothing to draw, as in the editor's picking and outlines.
    pub fn of(node: &Base, ctx: &RenderContext, viewer: &mut Viewer) -> Option<Self> {
        let (observer, planes) = (ctx.observer_position, ctx.frustum?.planes);
        let ahead = -observer.view_matrix.row(2).transpose().xyz();
        let mut pass =
            Self { is_shadow: false, is_idle: false, planes: planes.into_iter().collect() };
        match ctx.render_pass_name.as_str() {
            "GBuffer" => {
                let zoom = (observer.projection_matrix.m22 * 30f32.to_radians().tan()).max(0.5);
                let eye = observer.translation;
                let is_close_up = (ctx.graph.linear_iter())
                    .any(|node| node.tag() == CLOSE_UP && node.global_position() == eye);
                let (zoom, shaded_from) = if is_close_up {
                    (zoom * CLOSE_UP_DETAIL, observer.z_near)
                } else {
                    (zoom, f32::MAX)
                };
                *viewer = Viewer { eye, zoom, ahead, planes, shaded_from };
            }
            "DirectionalShadow" if node.cast_shadows() => {
                // The engine's box for a cascade is many times the slice of the view that it shades.
                // What is outside a side of that slice, with the light going further out, is idle.
                let depth = viewer.ahead.dot(&viewer.eye);
                let ends = [
                    Plane { normal: viewer.ahead, d: -depth - observer.z_near },
                    Plane { normal: -viewer.ahead, d: depth + observer.z_far },
                ];
                pass.planes.extend(
                    viewer
                        .planes
                        .into_iter()
                        .chain(ends)
                        .filter(|side| side.normal.dot(&ahead) <= 0.0),
                );
                pass.is_shadow = true;
                pass.is_idle = observer.z_near > viewer.shaded_from;
            }
            _ => return None,
        }
        let is_masked = *node.render_mask & ctx.render_mask == BitMask::none();
        (node.global_visibility() && node.is_globally_enabled() && !is_masked).then_some(pass)
    }

    pub fn sees_box(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        let (middle, half) = (bounds.center(), bounds.half_extents());
        !self.is_idle
            && self
                .planes
                .iter()
                .all(|plane| plane.dot(&middle) + plane.normal.abs().dot(&half) >= 0.0)
    }

    pub fn sees_ball(&self, middle: Vec3, radius: f32) -> bool {
        self.planes.iter().all(|plane| plane.dot(&middle) >= -radius)
    }
}
