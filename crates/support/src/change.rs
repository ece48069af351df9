//! Sets a node's position, rotation or visibility only if the value is new.
//!
//! The engine updates all of a node's children whenever one of these is set, even to the same value.

use crate::Vec3;
use fyrox::{core::algebra::UnitQuaternion, scene::node::Node};

pub fn visibility(node: &mut Node, is_visible: bool) {
    if node.visibility() != is_visible {
        node.set_visibility(is_visible);
    }
}

pub fn position(node: &mut Node, position: Vec3) {
    if **node.local_transform().position() != position {
        node.set_position(position);
    }
}

pub fn rotation(node: &mut Node, rotation: UnitQuaternion<f32>) {
    if **node.local_transform().rotation() != rotation {
        node.set_rotation(rotation);
    }
}
