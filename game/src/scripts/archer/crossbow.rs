//! Draws and fires an archer's crossbow, and drives its animation.

use super::{
    arrow_pool::{ArrowPool, Launch},
    scope::Scope,
    sight::Sight,
};
use crate::{
    bus::Bus,
    round::Round,
    scripts::{prelude::*, weather::Weather, world::range_trigger::RangeTrigger},
};
use fyrox::{
    generic_animation::machine::Parameter, scene::animation::absm::AnimationBlendingStateMachine,
};
use rules::{
    aim::ShotSetup,
    draw::{Buttons, Draw, DrawTuning, Outcome, Phase, Refusal},
    laying::Laying,
};
use strum::IntoEnumIterator;
use support::state_machine::Rest;

/// The length of the refill clip, in seconds.
const REFILL_TIME: f32 = 0.7;

/// The crossbow in an archer's hands.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3b8d9c20-7e3f-402c-ab65-9dbf4c8e6003")]
#[visit(optional)]
pub struct Crossbow {
    /// How it draws, and how fast it shoots.
    pub tuning: InheritableVariable<DrawTuning>,
    /// The node with the ArrowPool script.
    pub pool: InheritableVariable<Handle<Node>>,
    /// The state machine. It is given the rules "idle", "drawing", "holding", "shooting" and
    /// "refilling", and the weights "bent" and "drawn", which follow the power.
    pub state_machine: InheritableVariable<Handle<Node>>,
    /// The bolt that lies in the groove.
    pub loaded_bolt: InheritableVariable<Handle<Node>>,
    /// The bone at the middle of the string. It lies at Z = 0 at full draw.
    pub string: InheritableVariable<Handle<Node>>,
    /// The string bone's Z with the string slack.
    #[reflect(display_name = "Stroke (m)", min_value = 0.01, max_value = 1.0, step = 0.005)]
    pub stroke: InheritableVariable<f32>,
    /// Seconds left of the refill clip. It holds nothing up: drawing or firing cuts it short.
    #[reflect(hidden)]
    refill_left: f32,
    /// Seconds since the last shot while the hands lay the next bolt, and that shot's power.
    #[reflect(hidden)]
    since_shot: Option<f32>,
    #[reflect(hidden)]
    shot_power: f32,
    #[reflect(hidden)]
    rest: Rest,
}

impl Crossbow {
    /// How far back the animation has the string, from 0 to 1.
    pub fn string_travel(&self, graph: &Graph) -> Result<f32, GameError> {
        let along = graph.try_get(*self.string)?.local_transform().position().z;
        Ok((1.0 - along / *self.stroke).clamp(0.0, 1.0))
    }

    /// What the hands are doing, until the next bolt is laid.
    pub fn laying(&self) -> Option<Laying> {
        self.laying_stage().map(|(stage, _)| stage)
    }

    fn laying_stage(&self) -> Option<(Laying, f32)> {
        Laying::at(self.since_shot? / self.tuning.lay_time)
    }

    /// The phase and the tension to show. A string that is drawn while a bolt is laid waits for the hand.
    fn shown(&self, draw: &Draw) -> (Phase, f32) {
        match self.laying_stage() {
            Some((Laying::CatchingUp, share)) if draw.power() > 0.0 => {
                (draw.phase(), draw.power() * share)
            }
            Some(_) if draw.phase() != Phase::Idle => (Phase::Shooting, self.shot_power),
            _ => (draw.phase(), draw.tension()),
        }
    }

    /// The shot that an archer would make with it at `power`. It leaves from the eye as the last frame
    /// had it, so the reticle is exact.
    pub fn shot(
        &self,
        archer: &Archer,
        pool: &ArrowPool,
        graph: &Graph,
        power: f32,
    ) -> Result<ShotSetup, GameError> {
        let bolt = pool.bolt_type(archer.quiver.loaded);
        Ok(ShotSetup {
            origin: graph.try_get(archer.gear.eye)?.global_position(),
            speed: self.tuning.speed(power) * bolt.speed,
            air: bolt.ballistics.in_wind(Weather::wind_at(graph, archer.feet(graph))),
        })
    }

    pub fn launch(
        &self,
        archer: &Archer,
        pool: &ArrowPool,
        graph: &Graph,
        power: f32,
    ) -> Result<Launch, GameError> {
        let shot = self.shot(archer, pool, graph, power)?;
        let groove =
            if archer.gear.crossbow.is_some() { *self.loaded_bolt } else { archer.gear.eye };
        Ok(Launch {
            archer: archer.id,
            flight: shot.fired(archer.view.turned(Sight::offset(archer, graph))),
            air: shot.air,
            power,
            speed: shot.speed,
            diameter: pool.bolt_type(archer.quiver.loaded).ballistics.diameter,
            groove: graph.try_get(groove)?.global_position(),
        })
    }

    fn fire(&self, power: f32, ctx: &ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let (archer, pool) =
            (Archer::owning(graph, ctx.handle)?, graph.try_get_script_of(*self.pool)?);
        ctx.message_sender.send_to_target(*self.pool, self.launch(archer, pool, graph, power)?);
        Ok(())
    }

    fn show(&mut self, draw: &Draw, has_bolt: bool, ctx: &mut ScriptContext) -> GameResult {
        // The title shows a crossbow of its own.
        let is_in_hand = ctx.is_ready()?;
        let graph = &mut ctx.scene.graph;
        let (phase, power) = self.shown(draw);
        let node =
            graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(*self.state_machine)?;
        let machine = node.machine_mut().get_value_mut_silent();
        // The engine blends in a chain, and these make a quadratic curve of it: along that, the limbs
        // bend just enough for the string to keep its length.
        machine.set_parameter("bent", Parameter::Weight(2.0 * power / (1.0 + power)));
        machine.set_parameter("drawn", Parameter::Weight(power * power));
        let refilling = self.refill_left > 0.0;
        machine.set_parameter("refilling", Parameter::Rule(refilling));
        for each in Phase::iter() {
            machine.set_parameter(each.as_ref(), Parameter::Rule(each == phase && !refilling));
        }
        self.rest.tick(graph, *self.state_machine, ctx.dt)?;
        let is_loaded = has_bolt && self.laying() != Some(Laying::Fetching);
        change::visibility(graph.try_get_mut(*self.loaded_bolt)?, is_loaded);
        let archer = Archer::owning(graph, ctx.handle)?;
        let scoped = archer.gear.script::<Scope>(graph)?.is_up();
        // Anyone else sees the crossbow in the figure's hands.
        let is_left_behind =
            Bus::read(graph).is_some_and(|bus| bus.is_outside || bus.archers.viewed != archer.id);
        change::visibility(&mut graph[ctx.handle], is_in_hand && !scoped && !is_left_behind);
        Ok(())
    }
}

impl ScriptTrait for Crossbow {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Deed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        match ctx.own_deed(message) {
            Some(GameEvent::Refill { .. } | GameEvent::Pull { .. } | GameEvent::Equip { .. }) => {
                self.refill_left = REFILL_TIME
            }
            Some(GameEvent::Shot { power, .. }) => {
                let Archer { id, quiver, .. } = *ctx.archer()?;
                (self.since_shot, self.shot_power) = ((quiver.bolts > 0).then_some(0.0), *power);
                if self.since_shot.is_some() {
                    ctx.tell_by(id, GameEvent::Lay);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let archer = Archer::owning(graph, ctx.handle)?;
        let (intent, has_bolt) = (archer.intent, archer.quiver.bolts > 0);
        let mut draw = intent.power.map_or_else(|| archer.draw.clone(), Draw::posed);
        let barred = match (Round::of(graph), RangeTrigger::around(graph, archer.feet(graph))) {
            (None, None) => Some(Refusal::OutsideRange),
            (None, Some(_)) => (!has_bolt).then_some(Refusal::QuiverEmpty),
            (Some(round), None) if !round.is_over => Some(Refusal::OffThePeg),
            (Some(round), _) => round.bar(archer.id),
        };
        let is_in_round = Round::of(graph).is_some();
        let buttons = Buttons {
            draw_pressed: intent.pressed(Action::Draw),
            draw_held: intent.held(Action::Draw),
            fire_pressed: intent.pressed(Action::Fire),
        };
        for outcome in draw.step(&self.tuning, buttons, barred, ctx.dt) {
            match outcome {
                Outcome::Began { power } => ctx.emit_own(GameEvent::Draw { power }),
                Outcome::Held { power } => ctx.emit_own(GameEvent::Hold { power }),
                Outcome::Fired { power } => {
                    if is_in_round {
                        draw.lay(&self.tuning);
                    }
                    self.fire(power, ctx)
                }
                Outcome::DrawRefused(reason) => {
                    ctx.emit_own(GameEvent::Refused { action: Action::Draw, reason })
                }
                Outcome::FireRefused(reason) => {
                    ctx.emit_own(GameEvent::Refused { action: Action::Fire, reason })
                }
            }?;
        }
        // In free play the hands hold nothing up: a draw cuts them short.
        let goes_on = draw.is_laying() || draw.power() == 0.0;
        self.since_shot = self.since_shot.map(|since| since + ctx.dt).filter(|_| goes_on);
        let is_busy = matches!(draw.phase(), Phase::Drawing | Phase::Shooting);
        self.refill_left = if is_busy { 0.0 } else { (self.refill_left - ctx.dt).max(0.0) };
        self.show(&draw, has_bolt, ctx)?;
        ctx.archer()?.draw = draw;
        Ok(())
    }
}
