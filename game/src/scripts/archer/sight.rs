//! Applies the sight's clicks, the held breath and the sway to an archer's aim.

use super::player::Player;
use crate::{
    bus::Bus,
    scripts::{prelude::*, world::range_trigger::RangeTrigger},
};
use rules::sway::{BreathTuning, Breathing};

/// The crossbow's sight, and the hands that hold it on the mark. The firing area sets the sway.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a3296c80-0735-48c7-8e68-d79fcc1a8b06")]
#[visit(optional)]
pub struct Sight {
    /// One click moves the hit by this many centimetres for each 10 m.
    #[reflect(display_name = "Click (mrad)", min_value = 0.1, max_value = 5.0, step = 0.1)]
    pub click: InheritableVariable<f32>,
    /// How holding the breath steadies the aim.
    pub breathing: InheritableVariable<BreathTuning>,
}

/// Messages come after every update, so a shot leaves with the sway that the last frame showed.
#[derive(Debug)]
struct Sway(Vec2);

impl ScriptMessagePayload for Sway {}

impl Default for Sight {
    fn default() -> Self {
        Self { click: 1.0.into(), breathing: Default::default() }
    }
}

impl Sight {
    /// Degrees `[right, up]` from the middle of the view to the way that a bolt leaves.
    pub fn offset(archer: &Archer, graph: &Graph) -> Vec2 {
        let sight = graph.try_get_script_of::<Self>(archer.gear.sight);
        archer.sight.offset(sight.map_or(0.0, |sight| *sight.click))
    }
}

impl ScriptTrait for Sight {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Sway>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(&Sway(sway)) = message.downcast_ref() else {
            return Ok(());
        };
        let moves_view = ctx.words()?.settings.bob_and_sway;
        let archer = ctx.archer()?;
        let step = sway - std::mem::replace(&mut archer.sight.sway, sway);
        archer.sight.loose = if moves_view { Vec2::zeros() } else { sway };
        let (id, view) = (archer.id, archer.view.turned(step));
        if moves_view {
            Player::with(&mut ctx.scene.graph, id, |player, graph, _| player.look(graph, view))?;
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Archer { id, intent, mut sight, .. } = *ctx.archer()?;
        if sight.adjust(&intent, ctx.dt) {
            ctx.emit_by(id, GameEvent::Sight { clicks: sight.clicks })?;
        }
        let before = sight.breath.state;
        let wants_to_hold = intent.held(Action::Steady) || intent.pressed(Action::Steady);
        let unsteadiness = sight.breath.step(&self.breathing, wants_to_hold, ctx.dt);
        match sight.breath.state {
            Breathing::Held if before != Breathing::Held => ctx.emit_by(id, GameEvent::Steady)?,
            Breathing::Winded if before != Breathing::Winded || intent.pressed(Action::Steady) => {
                ctx.emit_by(id, GameEvent::Winded)?
            }
            _ => {}
        }

        let graph = &mut ctx.scene.graph;
        let drawing = Some(Archer::of(graph, id)?).filter(|archer| archer.draw.power() > 0.0);
        let range = drawing.and_then(|archer| RangeTrigger::around(graph, archer.feet(graph)));
        let reach = range.map_or(0.0, |(_, range)| *range.sway * unsteadiness);
        let sway = sight.wander(reach, Bus::of(graph)?.seconds(), ctx.dt);
        if sway != sight.sway {
            ctx.message_sender.send_to_target(ctx.handle, Sway(sway));
        }
        Archer::of_mut(graph, id)?.sight = sight;
        Ok(())
    }
}
