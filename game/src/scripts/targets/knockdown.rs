//! Makes a target burst and fall when it is hit, and return to its track later.

use crate::scripts::{prelude::*, target::Target};
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{
        particle_system::ParticleSystem,
        rigidbody::{RigidBody, RigidBodyType},
    },
};

/// Makes the Target on the same node burst and fall when it is hit, and come back later.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "80d2e175-c384-4571-b0ba-e20491d3b508")]
#[visit(optional)]
pub struct Knockdown {
    /// How long the target stays down and scores nothing.
    #[reflect(display_name = "Down Time (s)", min_value = 0.1, max_value = 600.0, step = 0.5)]
    pub down_time: InheritableVariable<f32>,
    /// The speed that the bolt gives the target.
    #[reflect(display_name = "Kick (m/s)", min_value = 0.0, max_value = 20.0, step = 0.5)]
    pub kick: InheritableVariable<f32>,
    /// The particle system that plays at the hit.
    pub burst: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    time_left: f32,
    #[reflect(hidden)]
    mount: Option<Mount>,
}

/// Where the fallen face belongs.
#[derive(Clone, Debug, Default, Visit)]
struct Mount {
    parent: Handle<Node>,
    position: Vec3,
    rotation: UnitQuaternion<f32>,
    scale: Vec3,
}

impl Default for Knockdown {
    fn default() -> Self {
        Self {
            down_time: 4.0.into(),
            kick: 2.5.into(),
            burst: Default::default(),
            time_left: 0.0,
            mount: None,
        }
    }
}

impl Knockdown {
    fn fall(&mut self, graph: &mut Graph, node: Handle<Node>, hit: &Hit) -> GameResult {
        let face = set_down(graph, node, true)?;
        let local = graph.try_get(face)?.local_transform();
        self.mount = Some(Mount {
            parent: graph[face].parent(),
            position: **local.position(),
            rotation: **local.rotation(),
            scale: **local.scale(),
        });
        self.time_left = *self.down_time;
        // The track runs on, and would drag a body that stayed beneath it.
        graph.link_nodes_keep_global_transform(face, node);
        let push = hit.velocity.normalize() * *self.kick;
        let body = graph.try_get_mut_of_type::<RigidBody>(face)?;
        let topple = Vec3::y().cross(&push) + (hit.position - body.global_position()).cross(&push);
        body.set_body_type(RigidBodyType::Dynamic);
        // Sweeping one mesh against others takes many frames' time for each tick.
        body.enable_ccd(false);
        body.set_lin_vel(push);
        body.set_ang_vel(topple * 2.0);

        graph.set_global_position(*self.burst, hit.position);
        let burst = graph.try_get_mut_of_type::<ParticleSystem>(*self.burst)?;
        burst.clear_particles();
        burst.play(true);
        burst.set_visibility(true);
        Ok(())
    }

    fn rise(&self, graph: &mut Graph, node: Handle<Node>, mount: Mount) -> GameResult {
        let face = set_down(graph, node, false)?;
        graph.link_nodes(face, mount.parent);
        let body = graph.try_get_mut_of_type::<RigidBody>(face)?;
        body.set_body_type(RigidBodyType::Static);
        body.local_transform_mut()
            .set_position(mount.position)
            .set_rotation(mount.rotation)
            .set_scale(mount.scale);
        graph.try_get_mut(*self.burst)?.set_visibility(false);
        Ok(())
    }
}

/// Takes the target at `node` out of play or puts it back, and gives its face.
fn set_down(graph: &mut Graph, node: Handle<Node>, down: bool) -> Result<Handle<Node>, GameError> {
    let target = graph.try_get_script_of_mut::<Target>(node)?;
    target.down = down;
    Ok(*target.face)
}

impl ScriptTrait for Knockdown {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(hit) = Hit::on(ctx.handle, message).filter(|_| self.mount.is_none()) else {
            return Ok(());
        };
        self.fall(&mut ctx.scene.graph, ctx.handle, hit)?;
        ctx.emit(GameEvent::Down { target: ctx.scene.graph[ctx.handle].name_owned() })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.time_left = (self.time_left - ctx.dt).max(0.0);
        let Some(mount) = self.mount.take_if(|_| self.time_left == 0.0) else {
            return Ok(());
        };
        self.rise(&mut ctx.scene.graph, ctx.handle, mount)?;
        ctx.emit(GameEvent::Up { target: ctx.scene.graph[ctx.handle].name_owned() })
    }
}
