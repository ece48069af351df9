//! Spares an animation state machine the work that would show nothing new.
//!
//! The engine blends every state on every tick, each from the last poses of its clips.

use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    fxhash::FxHashSet,
    generic_animation::machine::ParameterContainer,
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        animation::{
            Animation, AnimationPose,
            absm::{AnimationBlendingStateMachine, Machine},
        },
        graph::Graph,
        node::Node,
    },
};

/// Switches a machine off once it has held one pose all through its clips, until a parameter changes.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Rest {
    #[visit(skip)]
    parameters: ParameterContainer,
    #[visit(skip)]
    pose: AnimationPose,
    still_for: f32,
    is_resting: bool,
}

impl Rest {
    /// Call on each tick, after setting the parameters.
    pub fn tick(&mut self, graph: &mut Graph, node: Handle<Node>, dt: f32) -> GameResult {
        let blender = graph.try_get_of_type::<AnimationBlendingStateMachine>(node)?;
        let machine = blender.machine();
        // Whatever else is on its node would stop with it.
        let is_alone = !blender.has_scripts_assigned() && blender.children().is_empty();
        if *machine.parameters() != self.parameters {
            (self.parameters, self.still_for) = (machine.parameters().clone(), 0.0);
        } else if self.is_resting && is_alone {
            return Ok(());
        } else if *machine.pose() != self.pose {
            (self.pose, self.still_for) = (machine.pose().clone(), 0.0);
        } else {
            self.still_for += dt;
        }
        let Some(in_use) = clips_in_use(machine) else {
            return Ok(());
        };
        let clips = graph.try_get_mut(blender.animation_player())?.animations_mut();
        let mut longest = 0.0_f32;
        for (handle, clip) in clips.get_value_mut_silent().pair_iter_mut() {
            if in_use.contains(&handle) {
                longest = longest.max(clip.length() / clip.speed().abs());
            } else {
                drop_pose(clip);
            }
        }
        let rests = is_alone && self.still_for > longest;
        if std::mem::replace(&mut self.is_resting, rests) != rests {
            graph[node].set_enabled(!rests);
        }
        Ok(())
    }
}

/// `None` during a transition.
fn clips_in_use(machine: &Machine) -> Option<FxHashSet<Handle<Animation>>> {
    let mut clips = FxHashSet::default();
    for layer in machine.layers() {
        let state = layer.states().try_borrow(layer.active_state()).ok()?;
        state.collect_animations(layer.nodes(), &mut clips);
    }
    Some(clips)
}

/// An empty pose costs nothing to blend. The clip gets a new one when a transition leads to it.
fn drop_pose(clip: &mut Animation) {
    if !clip.pose().poses().is_empty() {
        // Only a tick can write the pose.
        let bindings = std::mem::take(clip.track_bindings_mut());
        clip.tick(0.0);
        *clip.track_bindings_mut() = bindings;
    }
}
