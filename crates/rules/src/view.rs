//! Which way an archer faces.

use crate::{Vec2, Vec3};
use fyrox_core::{algebra::UnitQuaternion, visitor::prelude::*};

/// In degrees. Yaw 0 faces +Z and 90 faces +X, so yaw grows to the left; positive pitch is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub struct View {
    pub yaw: f32,
    pub pitch: f32,
}

impl View {
    pub fn along(direction: Vec3) -> Self {
        Self {
            yaw: direction.x.atan2(direction.z).to_degrees(),
            pitch: direction.y.atan2(direction.xz().norm()).to_degrees(),
        }
    }

    pub fn level(self) -> Self {
        Self { pitch: 0.0, ..self }
    }

    /// `degrees` is `[right, up]`.
    pub fn turned(self, degrees: Vec2) -> Self {
        Self { yaw: self.yaw - degrees.x, pitch: self.pitch + degrees.y }
    }

    /// Yaw within half a turn of zero, where floats are finest, and pitch within `limit`.
    pub fn limited(self, limit: f32) -> Self {
        Self {
            yaw: self.yaw - 360.0 * (self.yaw / 360.0).round(),
            pitch: self.pitch.clamp(-limit.abs(), limit.abs()),
        }
    }

    pub fn rotation(self) -> UnitQuaternion<f32> {
        UnitQuaternion::from_axis_angle(&Vec3::y_axis(), self.yaw.to_radians())
            * UnitQuaternion::from_axis_angle(&Vec3::x_axis(), -self.pitch.to_radians())
    }

    pub fn direction(self) -> Vec3 {
        self.rotation() * Vec3::z()
    }

    pub fn right(self) -> Vec3 {
        self.rotation() * -Vec3::x()
    }
}
