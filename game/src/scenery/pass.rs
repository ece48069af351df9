//! Who is asking a node to draw: a camera, or a light that wants its shadows.

use crate::rules::Vec3;
use fyrox::{
    core::math::{aabb::AxisAlignedBoundingBox, frustum::Frustum},
    renderer::{bundle::RenderContext, is_shadow_pass},
    scene::{base::Base, collider::BitMask},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    pub eye: Vec3,
    /// 1 for a view 60 degrees high. Through the scope, far things are drawn as if this much nearer.
    pub zoom: f32,
}

pub struct Pass {
    pub is_shadow: bool,
    frustum: Frustum,
}

impl Pass {
    /// `None` where the node has nothing to draw, as in the editor's picking and outlines.
    /// A light's own position is of no use for detail, so `viewer` keeps the last camera's.
    pub fn of(node: &Base, ctx: &RenderContext, viewer: &mut Viewer) -> Option<Self> {
        let is_shadow = is_shadow_pass(ctx.render_pass_name);
        let is_wanted = if is_shadow {
            node.cast_shadows()
        } else {
            ctx.render_pass_name.as_str() == "GBuffer"
        };
        let is_shown = node.global_visibility()
            && node.is_globally_enabled()
            && *node.render_mask & ctx.render_mask != BitMask::none();
        if !is_shadow && is_wanted {
            let observer = ctx.observer_position;
            *viewer = Viewer {
                eye: observer.translation,
                zoom: (observer.projection_matrix.m22 * 30f32.to_radians().tan()).max(0.5),
            };
        }
        (is_wanted && is_shown).then_some(Self { is_shadow, frustum: *ctx.frustum? })
    }

    /// A box is out of sight when its foremost corner is behind any one plane.
    pub fn sees_box(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        let (middle, half) = (bounds.center(), bounds.half_extents());
        self.frustum
            .planes
            .iter()
            .all(|plane| plane.dot(&middle) + plane.normal.abs().dot(&half) >= 0.0)
    }

    pub fn holds_box(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        let (middle, half) = (bounds.center(), bounds.half_extents());
        self.frustum
            .planes
            .iter()
            .all(|plane| plane.dot(&middle) - plane.normal.abs().dot(&half) >= 0.0)
    }

    pub fn sees_ball(&self, middle: Vec3, radius: f32) -> bool {
        self.frustum.planes.iter().all(|plane| plane.dot(&middle) >= -radius)
    }
}

impl Viewer {
    /// How far the nearest point of a box looks.
    pub fn distance_to(&self, bounds: &AxisAlignedBoundingBox) -> f32 {
        (self.eye - self.eye.sup(&bounds.min).inf(&bounds.max)).norm() / self.zoom
    }
}
