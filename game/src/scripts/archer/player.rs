//! Moves an archer's body as their intent asks: walking, jumping, looking and travel.

use super::scope::Scope;
use crate::{
    round::Round,
    scripts::{
        prelude::*,
        world::{range_trigger::RangeTrigger, world_bounds::WorldBounds},
    },
    storage::PLAYER_SCRIPT,
};
use fyrox::scene::rigidbody::RigidBody;
use rules::{
    draw::Refusal,
    intent::Intent,
    jump::{Jumping, Lift},
    movement::{Footing, Motion, MovementTuning},
    view::View,
    wedge::Wedge,
};
use support::ray;

/// An archer's body. Put it on a rigid body whose origin is the feet; play starts where it stands,
/// facing along its blue axis.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider)]
#[visit(optional)]
pub struct Player {
    /// The camera, at eye height. It needs a Scope script.
    pub eye: InheritableVariable<Handle<Node>>,
    /// How the player walks and jumps.
    pub movement: InheritableVariable<MovementTuning>,
    /// How far the player can look up or down.
    #[reflect(display_name = "Pitch Limit (deg)", min_value = 1.0, max_value = 89.0, step = 1.0)]
    pub pitch_limit: InheritableVariable<f32>,
    #[reflect(hidden)]
    grounded: bool,
    #[reflect(hidden)]
    start: Vec3,
    #[reflect(hidden)]
    jumping: Jumping,
    #[reflect(hidden)]
    wedge: Wedge,
    /// Where the player last set out from: the start, a travel point, or a round's last firing area.
    #[reflect(hidden)]
    haven: Vec3,
}

/// Asks the player to go to this node, and face along it.
#[derive(Debug)]
pub struct Travel(pub Handle<Node>);

impl ScriptMessagePayload for Travel {}

impl TypeUuidProvider for Player {
    fn type_uuid() -> Uuid {
        PLAYER_SCRIPT
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            eye: Default::default(),
            movement: Default::default(),

            pitch_limit: 45.0.into(),
            grounded: true,
            start: Vec3::zeros(),
            jumping: Jumping::default(),
            wedge: Wedge::default(),
            haven: Vec3::zeros(),
        }
    }
}

impl Player {
    pub fn motion(&self, graph: &Graph, body: Handle<Node>) -> Result<Motion, GameError> {
        let body = graph.try_get_of_type::<RigidBody>(body)?;
        Ok(Motion {
            feet: **body.local_transform().position(),
            velocity: body.lin_vel(),
            grounded: self.grounded || self.wedge.is_wedged,
        })
    }

    /// Lends an archer's script out together with its graph, as the engine does for `on_update`.
    pub fn with(
        graph: &mut Graph,
        archer: ArcherId,
        change: impl FnOnce(&mut Self, &mut Graph, Handle<Node>) -> GameResult,
    ) -> GameResult {
        let body = Archer::of(graph, archer)?.gear.body;
        let mut player = std::mem::take(graph.try_get_script_of_mut::<Self>(body)?);
        let result = change(&mut player, graph, body);
        *graph.try_get_script_of_mut(body)? = player;
        result
    }

    /// Turns its archer, and their eye.
    pub fn look(&self, graph: &mut Graph, view: View) -> GameResult {
        let view = view.limited(*self.pitch_limit);
        Archer::of_mut(graph, Archer::owning(graph, *self.eye)?.id)?.view = view;
        change::rotation(graph.try_get_mut(*self.eye)?, view.rotation());
        Ok(())
    }

    /// An archer's view after a turn of `[right, down]` degrees, which the scope slows.
    pub fn turned(archer: &Archer, graph: &Graph, degrees: Vec2) -> Result<View, GameError> {
        let turn = degrees / archer.gear.script::<Scope>(graph)?.zoom();
        let view = View { yaw: archer.view.yaw - turn.x, pitch: archer.view.pitch - turn.y };
        Ok(view.limited(*archer.gear.script::<Self>(graph)?.pitch_limit))
    }

    /// Puts the feet there, at rest.
    pub fn place(&mut self, graph: &mut Graph, body: Handle<Node>, feet: Vec3) -> GameResult {
        graph.try_get_mut_of_type::<RigidBody>(body)?.set_lin_vel(Vec3::zeros());
        graph.set_global_position(body, feet);
        self.grounded = self.ground_at(graph, body, feet).is_some_and(|ground| {
            self.movement.can_stand_on(&ground) && feet.y - ground.height < 0.05
        });
        Ok(())
    }

    /// Puts the player at a node, facing along it.
    pub fn go_to(
        &mut self,
        graph: &mut Graph,
        body: Handle<Node>,
        node: Handle<Node>,
    ) -> GameResult {
        let node = graph.try_get(node)?;
        let (feet, facing) = (node.global_position(), node.look_vector());
        self.haven = feet;
        self.arrive(graph, body, feet)?;
        self.look(graph, View::along(facing).level())
    }

    fn ground_at(&self, graph: &Graph, body: Handle<Node>, feet: Vec3) -> Option<Footing> {
        /// The rays start this far above the feet and end as far below.
        const REACH: f32 = 1.0;
        /// The edge of a foot finds a ledge that the middle has already passed.
        const FOOT: [(f32, f32); 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
        let under = |(x, z): (f32, f32)| {
            let spot = feet + Vec3::new(x, 0.0, z) * self.movement.foot_radius;
            let [from, to] = [REACH, -REACH].map(|y| spot + Vec3::y() * y);
            let contact = ray::cast(graph, from, to, |collider| collider.parent() != body)?;
            let normal = contact.normal.try_normalize(f32::EPSILON)?;
            Some(Footing { height: contact.point.y, normal: normal * normal.y.signum() })
        };
        let step = self.movement.step_height;
        let middle = under((0.0, 0.0));
        if middle.is_some_and(|ground| ground.height > feet.y - step) {
            return middle;
        }
        let mut edges = FOOT.into_iter().filter_map(under);
        edges.find(|ground| (ground.height - feet.y).abs() < step).or(middle)
    }

    /// A marker left a little under the ground, as after sculpting, still puts the player on it.
    fn arrive(&mut self, graph: &mut Graph, body: Handle<Node>, mut feet: Vec3) -> GameResult {
        if let Some(ground) = self.ground_at(graph, body, feet) {
            feet.y = ground.height;
        }
        self.place(graph, body, feet)
    }

    fn walk(&mut self, intent: &Intent, ctx: &mut ScriptContext) -> GameResult {
        /// Slower landings than this, in m/s, are only steps.
        const LANDING_SPEED: f32 = 1.5;
        /// A trunk at the world's edge can nudge the player over it, who is led back at this speed.
        const RETURN_SPEED: f32 = 5.0;
        let (graph, body) = (&mut ctx.scene.graph, ctx.handle);
        let before = Motion { grounded: self.grounded, ..self.motion(graph, body)? };
        let bounds = WorldBounds::of(graph);
        if before.feet.y < bounds.min.y {
            // In a round, the level's start may be a long walk from the clock.
            let back = if Round::of(graph).is_some() { self.haven } else { self.start };
            return self.arrive(graph, body, back);
        }
        self.wedge.step(before.feet, before.grounded, self.movement.gravity, ctx.dt);
        let facing = Archer::owning(graph, body)?.view.level();
        let wish = facing.right() * intent.walk().x + facing.direction() * intent.walk().y;
        let (pressed, held) = (intent.pressed(Action::Jump), intent.held(Action::Jump));
        let has_footing = before.grounded || self.wedge.is_wedged;
        let lift = self.jumping.step(&self.movement, has_footing, pressed, held, ctx.dt);
        let way_out =
            (lift == Lift::Jump && self.wedge.is_hopeless()).then_some(self.wedge.footing);
        if let Some(feet) = intent.pressed(Action::Unstick).then_some(self.haven).or(way_out) {
            self.arrive(graph, body, feet)?;
            return ctx.emit_own(GameEvent::Unstuck);
        }
        let mut after = self
            .movement
            .step(before, wish, lift, ctx.dt, |feet| self.ground_at(graph, body, feet));
        for axis in [0, 2] {
            let speed_to = |edge: Vec3| (edge[axis] - before.feet[axis]) / ctx.dt;
            after.velocity[axis] = after.velocity[axis]
                .max(speed_to(bounds.min).min(RETURN_SPEED))
                .min(speed_to(bounds.max).max(-RETURN_SPEED));
        }
        graph.try_get_mut_of_type::<RigidBody>(body)?.set_lin_vel(after.velocity);
        self.grounded = after.grounded;

        if lift == Lift::Lapsed {
            ctx.emit_own(GameEvent::Refused { action: Action::Jump, reason: Refusal::InTheAir })?;
        }
        if lift == Lift::Jump {
            ctx.emit_own(GameEvent::Jump)?;
        } else if !before.grounded && after.grounded && before.velocity.y < -LANDING_SPEED {
            ctx.emit_own(GameEvent::Land)?;
        }
        Ok(())
    }
}

impl ScriptTrait for Player {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let facing = View::along(graph[ctx.handle].look_vector()).level();
        self.start = graph[ctx.handle].global_position();
        self.haven = self.start;
        // The eye turns and the body never does: physics ignores turns as fine as an aim's.
        graph.link_nodes(ctx.handle, graph.get_root());
        graph[ctx.handle]
            .local_transform_mut()
            .set_position(self.start)
            .set_rotation(Default::default());
        self.look(graph, facing)?;
        // This tick's intent was made before the archer faced anywhere.
        ctx.archer()?.intent.view = facing;
        Ok(())
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Travel>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Travel(point)) = message.downcast_ref() else {
            return Ok(());
        };
        self.go_to(&mut ctx.scene.graph, ctx.handle, *point)?;
        let place = ctx.scene.graph[*point].name_owned();
        ctx.emit_own(GameEvent::Travel { place })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if !ctx.is_ready()? {
            return self.arrive(&mut ctx.scene.graph, ctx.handle, self.start);
        }
        let intent = ctx.intent()?;
        self.look(&mut ctx.scene.graph, intent.view)?;
        // A peg counts once it is reached, or getting unstuck would spare the walk.
        let graph = &ctx.scene.graph;
        let feet = self.motion(graph, ctx.handle)?.feet;
        if let Some((peg, _)) = Round::of(graph).and_then(|_| RangeTrigger::around(graph, feet)) {
            self.haven = peg.global_position();
        }
        self.walk(&intent, ctx)
    }
}
