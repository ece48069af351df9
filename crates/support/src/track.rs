//! Reads ahead in a level's keyframed tracks, without playing them.

use crate::tree;
use fyrox::{
    core::{algebra::Matrix4, math::wrapf, pool::Handle},
    scene::{
        animation::prelude::*,
        graph::Graph,
        node::Node,
        transform::{Transform, TransformBuilder},
    },
};

/// A node, and the playing animations that move it or anything above it.
pub struct TrackPath<'a> {
    graph: &'a Graph,
    node: Handle<Node>,
    animations: Vec<&'a Animation>,
}

impl<'a> TrackPath<'a> {
    pub fn of(graph: &'a Graph, node: Handle<Node>) -> Self {
        let moves_it = |animation: &&Animation| {
            let mut bindings = animation.track_bindings().values();
            bindings.any(|binding| binding.enabled && tree::is_within(graph, node, binding.target))
        };
        let animations = graph
            .linear_iter()
            .filter_map(|node| node.cast::<AnimationPlayer>())
            .filter(|player| player.is_globally_enabled() && player.is_auto_apply())
            .flat_map(|player| player.animations().iter())
            .filter(|animation| animation.is_enabled())
            .filter(moves_it)
            .collect();
        Self { graph, node, animations }
    }

    /// Seconds that the longest of its animations takes to play once; 0 for a node that stays put.
    pub fn lap_time(&self) -> f32 {
        let laps =
            self.animations.iter().map(|animation| animation.length() / animation.speed().abs());
        laps.filter(|lap| lap.is_finite()).fold(0.0, f32::max)
    }

    /// The global transform at even steps through a lap, each with its time from the lap's start.
    pub fn lap(&self, steps_a_second: u32) -> impl Iterator<Item = (f32, Matrix4<f32>)> {
        const LONGEST_LAP: f32 = 600.0;
        let rate = steps_a_second as f32;
        (0..=(self.lap_time().min(LONGEST_LAP) * rate) as u32).map(move |step| {
            let seconds = step as f32 / rate;
            (seconds, self.sample(seconds, |animation| animation.time_slice().start))
        })
    }

    /// The global transform once the tracks have played on for `seconds`.
    pub fn after(&self, seconds: f32) -> Matrix4<f32> {
        self.sample(seconds, Animation::time_position)
    }

    fn sample(&self, seconds: f32, from: impl Fn(&Animation) -> f32) -> Matrix4<f32> {
        tree::lineage(self.graph, self.node).fold(Matrix4::identity(), |below, node| {
            let now = node.local_transform();
            let mut local = TransformBuilder::new()
                .with_local_position(**now.position())
                .with_local_rotation(**now.rotation())
                .with_local_scale(**now.scale())
                .with_pre_rotation(**now.pre_rotation())
                .with_post_rotation(**now.post_rotation())
                .with_rotation_offset(**now.rotation_offset())
                .with_rotation_pivot(**now.rotation_pivot())
                .with_scaling_offset(**now.scaling_offset())
                .with_scaling_pivot(**now.scaling_pivot())
                .build();
            for animation in &self.animations {
                let time = from(animation) + seconds * animation.speed();
                apply(animation, time, node.handle(), &mut local);
            }
            local.matrix() * below
        })
    }
}

fn apply(animation: &Animation, time: f32, node: Handle<Node>, local: &mut Transform) {
    let slice = animation.time_slice();
    let time = if animation.is_loop() {
        wrapf(time, slice.start, slice.end)
    } else {
        time.max(slice.start).min(slice.end)
    };
    let data = animation.tracks_data().state();
    let tracks = data.data_ref().into_iter().flat_map(|data| &data.tracks).filter(|track| {
        let binding = animation.track_bindings().get(&track.id());
        binding.is_some_and(|binding| binding.enabled && binding.target == node)
    });
    for key in tracks.filter_map(|track| track.fetch(time)) {
        match (key.binding, key.value) {
            (ValueBinding::Position, TrackValue::Vector3(value)) => local.set_position(value),
            (ValueBinding::Scale, TrackValue::Vector3(value)) => local.set_scale(value),
            (ValueBinding::Rotation, TrackValue::UnitQuaternion(value)) => {
                local.set_rotation(value)
            }
            _ => continue,
        };
    }
}
