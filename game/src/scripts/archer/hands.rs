//! Adds sway, bob and recoil on top of the crossbow's animation.

use super::{crossbow::Crossbow, footsteps::Footsteps, player::Player};
use crate::scripts::prelude::*;
use rules::{
    draw::Phase,
    laying::Laying,
    spring::{Spring, smoothstep},
    view::View,
};
use std::f32::consts::PI;

/// Moves the pivot that the crossbow hangs from. It is for show, and never changes the aim.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "88df2cc5-8175-44ba-9386-b3ef64946e27")]
#[visit(optional)]
pub struct Hands {
    /// The node with the Player and Footsteps scripts.
    pub player: InheritableVariable<Handle<Node>>,
    /// The most that the crossbow trails behind a turn.
    #[reflect(display_name = "Sway (deg)", min_value = 0.0, max_value = 6.0, step = 0.25)]
    pub sway: InheritableVariable<f32>,
    /// How far it swings at a full walk. At rest it breathes by a sixth of this.
    #[reflect(display_name = "Bob (deg)", min_value = 0.0, max_value = 4.0, step = 0.1)]
    pub bob: InheritableVariable<f32>,
    /// How far a shot at full power throws it up.
    #[reflect(display_name = "Recoil (deg)", min_value = 0.0, max_value = 6.0, step = 0.25)]
    pub recoil: InheritableVariable<f32>,
    /// How far it is pulled in to lay a bolt, so that the hand need not reach across the targets.
    #[reflect(display_name = "Tuck (m)", min_value = -0.2, max_value = 0.2, step = 0.005)]
    pub tuck: InheritableVariable<Vec3>,
    /// How far it is held out while the crank is worked, so that the crank and the wrist show.
    #[reflect(display_name = "Reach (m)", min_value = -0.2, max_value = 0.2, step = 0.005)]
    pub reach: InheritableVariable<Vec3>,
    /// Each from 0 to 1.
    #[reflect(hidden)]
    tucked: f32,
    #[reflect(hidden)]
    reached: f32,
    /// Degrees of yaw and pitch.
    #[reflect(hidden)]
    spring: Spring,
    #[reflect(hidden)]
    last_view: Option<View>,
    #[reflect(hidden)]
    walking: f32,
}

const HERTZ: f32 = 2.6;
const DAMPING: f32 = 0.55;
const TUCK_TIME: f32 = 0.22;

impl Default for Hands {
    fn default() -> Self {
        Self {
            player: Default::default(),
            sway: 3.0.into(),
            bob: 1.2.into(),
            recoil: 2.5.into(),
            tuck: Vec3::new(0.012, -0.006, -0.05).into(),
            reach: Vec3::new(0.0, 0.008, 0.01).into(),
            tucked: 0.0,
            reached: 0.0,
            spring: Spring::default(),
            last_view: None,
            walking: 0.0,
        }
    }
}

impl ScriptTrait for Hands {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        /// The speed, in degrees a second, that carries the spring one degree.
        const KICK: f32 = 32.0;
        self.spring.velocity.y += KICK
            * match ctx.own_deed(message) {
                Some(GameEvent::Shot { power, .. }) => *self.recoil * (0.3 + 0.7 * power),
                Some(GameEvent::Jump) => -*self.bob,
                Some(GameEvent::Land) => -2.0 * *self.bob,
                _ => 0.0,
            };
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// The share of each turn that the hands fall behind by.
        const LAG: f32 = 0.2;
        let is_wanted = ctx.words()?.settings.bob_and_sway;
        let graph = &mut ctx.scene.graph;
        let player = graph.try_get_script_of::<Player>(*self.player)?;
        let steps = graph.try_get_script_of::<Footsteps>(*self.player)?;
        let view = Archer::owning(graph, *self.player)?.view;
        let before = self.last_view.replace(view).unwrap_or(view);
        let turn =
            View { yaw: view.yaw - before.yaw, pitch: view.pitch - before.pitch }.limited(90.0);
        let lagging = self.spring.offset - Vec3::new(turn.yaw, turn.pitch, 0.0) * LAG;
        self.spring.offset = lagging.cap_magnitude(self.sway.max(self.spring.offset.norm()));
        self.spring.advance(HERTZ, DAMPING, ctx.dt);

        self.walking += (steps.pace / player.movement.walk_speed - self.walking) * 10.0 * ctx.dt;
        let (swing, breath) = (steps.phase * PI, (ctx.elapsed_time * 1.4).sin() / 6.0);
        let bob =
            Vec2::new(swing.cos(), swing.sin().abs() - 0.6) * self.walking + Vec2::y() * breath;
        let angles =
            if is_wanted { self.spring.offset.xy() + bob * *self.bob } else { Vec2::zeros() };
        let archer = Archer::owning(graph, *self.player)?;
        let laying = archer.gear.script::<Crossbow>(graph)?.laying();
        let is_tucked = matches!(laying, Some(Laying::Fetching | Laying::Seating));
        let is_cranking = is_wanted && !is_tucked && archer.draw.phase() == Phase::Drawing;
        // By the change alone, which keeps the place that a designer gave the pivot.
        let ease = |share: &mut f32, is_on: bool| {
            let before = smoothstep(*share);
            *share = (*share + if is_on { ctx.dt } else { -ctx.dt } / TUCK_TIME).clamp(0.0, 1.0);
            smoothstep(*share) - before
        };
        let shift = *self.tuck * ease(&mut self.tucked, is_tucked)
            + *self.reach * ease(&mut self.reached, is_cranking);
        graph[ctx.handle].local_transform_mut().offset(shift);
        graph[ctx.handle].set_rotation(View { yaw: angles.x, pitch: angles.y }.rotation());
        Ok(())
    }
}
