//! Clicks of the sight and a held breath in; all that parts a bolt from the reticle, and sway, out.

use super::{crossbow::Crossbow, player::Player, prelude::*, range_trigger::RangeTrigger};
use crate::{
    bus::Bus,
    input::Intent,
    rules::sway::{self, Breath, BreathTuning, Breathing},
};

/// Seconds before a held click repeats, and between repeats.
const FIRST_REPEAT: f32 = 0.35;
const NEXT_REPEAT: f32 = 0.04;
const MOST_CLICKS: i32 = 200;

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
    /// `[right, up]`.
    #[reflect(hidden)]
    pub clicks: [i32; 2],
    /// Those of whichever of two friends is waiting.
    #[reflect(hidden)]
    resting_clicks: [i32; 2],
    #[reflect(hidden)]
    is_friends: bool,
    #[reflect(hidden)]
    pub breath: Breath,
    /// Degrees of sway that move the reticle, for a player who has asked that the view keep still.
    #[reflect(hidden)]
    pub loose: Vec2,
    #[reflect(hidden)]
    sway: Vec2,
    #[reflect(hidden)]
    reach: f32,
    #[reflect(hidden)]
    repeat_in: f32,
}

/// Messages come after every update, so a shot leaves with the sway that the last frame showed.
#[derive(Debug)]
struct Sway(Vec2);

impl ScriptMessagePayload for Sway {}

impl Default for Sight {
    fn default() -> Self {
        Self {
            click: 1.0.into(),
            breathing: Default::default(),
            clicks: [0; 2],
            resting_clicks: [0; 2],
            is_friends: false,
            breath: Breath::default(),
            loose: Vec2::zeros(),
            sway: Vec2::zeros(),
            reach: 0.0,
            repeat_in: 0.0,
        }
    }
}

impl Sight {
    /// Degrees `[right, up]` from the middle of the view to the way that a bolt leaves.
    pub fn offset(&self) -> Vec2 {
        Vec2::from(self.clicks.map(|clicks| (clicks as f32 * *self.click / 1000.0).to_degrees()))
            + self.loose
    }

    /// Each of two friends gets it as they left it.
    pub fn hand_over(&mut self, to_friend: bool) {
        if std::mem::replace(&mut self.is_friends, to_friend) != to_friend {
            std::mem::swap(&mut self.clicks, &mut self.resting_clicks);
        }
    }

    pub fn zero(&mut self) {
        (self.clicks, self.resting_clicks) = Default::default();
    }

    /// True if it moved.
    fn adjust(&mut self, intent: &Intent, dt: f32) -> bool {
        let is_fresh = Action::SIGHT.into_iter().any(|way| intent.pressed(way));
        self.repeat_in = (self.repeat_in - dt).max(0.0);
        if !is_fresh && self.repeat_in > 0.0 {
            return false;
        }
        self.repeat_in = if is_fresh { FIRST_REPEAT } else { NEXT_REPEAT };
        let [up, down, left, right] =
            Action::SIGHT.map(|way| i32::from(intent.pressed(way) || intent.held(way)));
        let moved = [self.clicks[0] + right - left, self.clicks[1] + up - down];
        let before = std::mem::replace(
            &mut self.clicks,
            moved.map(|clicks| clicks.clamp(-MOST_CLICKS, MOST_CLICKS)),
        );
        before != self.clicks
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
        let step = sway - std::mem::replace(&mut self.sway, sway);
        if !ctx.words()?.settings.bob_and_sway {
            self.loose = sway;
            return Ok(());
        }
        self.loose = Vec2::zeros();
        Player::with(&mut ctx.scene.graph, |player, graph, _| {
            player.look(graph, player.view().turned(step))
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// The share of the way to a new steadiness that the hands go in a second.
        const SETTLING: f32 = 6.0;
        let intent = ctx.intent()?;
        if self.adjust(&intent, ctx.dt) {
            ctx.emit(GameEvent::Sight { clicks: self.clicks })?;
        }
        let before = self.breath.state;
        let wants_to_hold = intent.held(Action::Steady) || intent.pressed(Action::Steady);
        let unsteadiness = self.breath.step(&self.breathing, wants_to_hold, ctx.dt);
        match self.breath.state {
            Breathing::Held if before != Breathing::Held => ctx.emit(GameEvent::Steady)?,
            Breathing::Winded if before != Breathing::Winded || intent.pressed(Action::Steady) => {
                ctx.emit(GameEvent::Winded)?
            }
            _ => {}
        }

        let graph = &mut ctx.scene.graph;
        let is_drawn = find::the::<Crossbow>(graph)?.1.draw().power() > 0.0;
        let range = if is_drawn { RangeTrigger::around_player(graph)? } else { None };
        let reach = range.map_or(0.0, |(_, range)| *range.sway * unsteadiness);
        self.reach += (reach - self.reach) * SETTLING * ctx.dt;
        if reach == 0.0 && self.reach < 1e-4 {
            self.reach = 0.0;
        }
        let sway = sway::figure(Bus::of(graph)?.seconds()) * self.reach;
        if sway != self.sway {
            ctx.message_sender.send_to_target(ctx.handle, Sway(sway));
        }
        Ok(())
    }
}
