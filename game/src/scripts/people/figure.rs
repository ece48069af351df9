//! Stands a figure where its archer is, and drives its state machine.

use crate::{
    bus::{Bus, Controller},
    round::{Round, Show},
    scripts::prelude::*,
};
use fyrox::{
    core::algebra::UnitQuaternion,
    generic_animation::machine::Parameter,
    scene::{animation::absm::AnimationBlendingStateMachine, mesh::Mesh},
};
use rules::{
    TICK,
    acting::{Act, Actor, Doing},
    look::Look,
    stance::Stance,
    view::View,
};
use strum::IntoEnumIterator;
use support::state_machine::Rest;

/// An archer as others see them. Of the meshes under it named `look_NAME`, the game keeps one.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9a46e1b3-0d78-4c25-8f9e-b7153ac2d860")]
#[visit(optional)]
pub struct Figure {
    /// It is given the rules "idle", "walk", "step", "span", "aim", "shoot", "watch", "cheer",
    /// "slump", "bow" and "clap", and the weight "drawn", which follows the power.
    pub state_machine: InheritableVariable<Handle<Node>>,
    /// The bone that turns to aim. The arms and the crossbow hang from it.
    pub chest: InheritableVariable<Handle<Node>>,
    /// The bone that turns to look at the player.
    pub head: InheritableVariable<Handle<Node>>,
    /// The bone of the loaded bolt, which is shrunk away after a shot.
    pub bolt: InheritableVariable<Handle<Node>>,
    /// How fast the ground passes under the clip named "walk". Its speed is scaled to match.
    #[reflect(display_name = "Walk Clip (m/s)", min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub walk_clip_speed: InheritableVariable<f32>,
    #[reflect(hidden)]
    pub actor: Actor,
    #[reflect(hidden)]
    archer: ArcherId,
    #[reflect(hidden)]
    look: Look,
    #[reflect(hidden)]
    stance: Stance,
    #[reflect(hidden)]
    act: Act,
    /// The yaw that it faces for a greeting or a ceremony, whichever way its archer looks.
    #[reflect(hidden)]
    presenting: Option<f32>,
    /// The ring of the last bolt of the other side, and the set points so far.
    #[reflect(hidden)]
    to_answer: Option<u32>,
    #[reflect(hidden)]
    set_points: Vec<u32>,
    #[reflect(hidden)]
    rest: Rest,
}

impl Figure {
    /// Makes the new figure at `node` this archer's.
    pub fn dress(node: Handle<Node>, id: ArcherId, graph: &mut Graph) -> GameResult {
        let archer = Archer::of(graph, id)?;
        let (look, stance) = (archer.look, Stance::new(archer.feet(graph), archer.view.yaw));
        let figure = graph.try_get_script_of_mut::<Self>(node)?;
        (figure.archer, figure.look, figure.stance) = (id, look, stance);
        for part in tree::family(graph, node) {
            let mesh = graph.try_get_of_type::<Mesh>(part).ok();
            match mesh.and_then(|mesh| mesh.name().strip_prefix("look_")) {
                Some(name) if name == look.key() => drop(graph[part].set_visibility(true)),
                Some(_) => graph.remove_node(part),
                None => {}
            }
        }
        // Until its first tick has posed it.
        graph[node].set_visibility(false);
        graph.update_hierarchical_data_for_descendants(node);
        Ok(())
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn act(&self) -> Act {
        self.act
    }

    /// Turns at once, so call it only as the camera cuts.
    pub fn present(&mut self, yaw: f32, gesture: Act) {
        (self.presenting, self.stance.yaw) = (Some(yaw), yaw);
        self.actor = Actor::default();
        self.actor.perform(gesture);
    }

    /// The way that it aims, and the yaw of whoever it glances at between shots.
    fn attention(&self, archer: &Archer, graph: &Graph) -> Result<(View, Option<f32>), GameError> {
        if let Some(yaw) = self.presenting {
            return Ok((View { yaw, pitch: 0.0 }, None));
        }
        let is_bystander =
            archer.gear.body.is_none() && !matches!(archer.controller, Controller::Ghost);
        let to_player = View::along(Archer::viewed(graph)?.feet(graph) - archer.feet(graph));
        Ok((archer.view, is_bystander.then_some(to_player.yaw)))
    }

    fn animate(&mut self, power: f32, speed: f32, graph: &mut Graph) -> GameResult {
        let blender =
            graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(*self.state_machine)?;
        let clips = blender.animation_player();
        let machine = blender.machine_mut().get_value_mut_silent();
        machine.set_parameter("drawn", Parameter::Weight(power));
        for each in Act::iter() {
            machine.set_parameter(each.as_ref(), Parameter::Rule(each == self.act));
        }
        for clip in graph.try_get_mut(clips)?.animations_mut().get_value_mut_silent().iter_mut() {
            let is_walk = clip.name() == Act::Walk.as_ref();
            clip.set_speed(if is_walk { self.stance.pace / *self.walk_clip_speed } else { speed });
        }
        let is_loaded = !matches!(self.act, Act::Shoot | Act::Watch) && power > 0.0;
        let size = Vec3::repeat(if is_loaded { 1.0 } else { 1e-3 });
        graph.try_get_mut(*self.bolt)?.set_scale(size);
        self.rest.tick(graph, *self.state_machine, TICK)
    }
}

/// Turns a bone about the figure's own axes. The clips write its rotation, and leave this alone.
fn turn(bone: Handle<Node>, by: View, figure: Handle<Node>, graph: &mut Graph) -> GameResult {
    let above = tree::lineage(graph, graph.try_get(bone)?.parent());
    let parent = above
        .take_while(|node| node.handle() != figure)
        .fold(UnitQuaternion::identity(), |below, node| {
            **node.local_transform().rotation() * below
        });
    graph[bone].local_transform_mut().set_pre_rotation(parent.inverse() * by.rotation() * parent);
    Ok(())
}

impl ScriptTrait for Figure {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &ctx.scene.graph;
        let sides = Round::of(graph).map(|round| &round.sides);
        let sides = sides.or(Show::of(graph).map(|show| &show.sides));
        let side = sides.and_then(|sides| sides.iter().position(|each| *each == self.archer));
        let has_body = Archer::of(graph, self.archer).is_ok_and(|own| own.gear.eye.is_some());
        match message.downcast_ref() {
            Some(Deed { archer, event }) if *archer == self.archer => match event {
                GameEvent::Shot { .. } | GameEvent::RivalShot { .. } => self.actor.loosed(),
                GameEvent::Hit(hit) => {
                    self.actor.landed(Act::after_bolt(hit.points, self.to_answer.take()))
                }
                _ => {}
            },
            Some(Deed { event: GameEvent::Hit(hit), .. }) if side.is_some_and(|side| side > 0) => {
                self.to_answer = Some(hit.points).filter(|_| has_body);
                if hit.points >= 10 && self.actor.is_free() {
                    self.actor.perform(Act::Clap);
                }
            }
            _ => {}
        }
        if let (Some(GameEvent::Set { points }), Some(side)) = (message.downcast_ref(), side) {
            self.actor.perform(Act::after_set(side, &self.set_points, points));
            self.set_points.clone_from(points);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let archer = Archer::of(graph, self.archer)?;
        // One that a designer has put in a level is nobody's, and stands idle.
        if archer.figure != ctx.handle {
            return Ok(());
        }
        /// Nothing stops the player from walking through a figure, and nearer than this they are inside it.
        const TOO_NEAR: f32 = 0.7;
        let apart = (Archer::viewed(graph)?.feet(graph) - archer.feet(graph)).xz().norm();
        let is_seen = apart > TOO_NEAR || Bus::read(graph).is_some_and(|bus| bus.is_outside);
        let is_honoured = Round::of(graph).is_some_and(|round| round.ceremony().is_some());
        self.presenting.take_if(|_| self.actor.is_free() && !is_honoured);
        let power = archer.intent.power.unwrap_or(archer.draw.power());
        let power = if self.presenting.is_some() { 0.0 } else { power };
        let (feet, (view, glance)) = (archer.feet(graph), self.attention(archer, graph)?);
        // A replay may be slowed or paused, and its figures with it.
        let speed = Show::of(graph).map_or(1.0, Show::speed_now);
        self.stance.follow(feet, view, ctx.dt, speed);
        let (is_walking, is_turning) = (self.stance.pace != 0.0, self.stance.is_turning);
        self.act = self.actor.step(Doing { is_walking, is_turning, power }, ctx.dt * speed);
        self.stance.twist(self.act, view, glance, ctx.dt);

        // The engine can lose a change to a node in a slot that was freed on the same tick. So this
        // goes by the result, and the place is set on every tick.
        if graph[ctx.handle].global_visibility() != is_seen
            || graph[ctx.handle].visibility() != is_seen
        {
            graph[ctx.handle].set_visibility(is_seen);
        }
        let blender = graph.try_get_mut(*self.state_machine)?;
        if blender.is_enabled() != (is_seen && speed > 0.0) {
            blender.set_enabled(is_seen && speed > 0.0);
        }
        if !is_seen {
            return Ok(());
        }
        graph[ctx.handle].set_position(feet);
        change::rotation(
            &mut graph[ctx.handle],
            View { yaw: self.stance.yaw, pitch: 0.0 }.rotation(),
        );
        turn(*self.chest, self.stance.chest, ctx.handle, graph)?;
        turn(*self.head, View { yaw: self.stance.head, pitch: 0.0 }, ctx.handle, graph)?;
        if speed > 0.0 { self.animate(power, speed, graph) } else { Ok(()) }
    }
}
