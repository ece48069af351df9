//! Game events and the other scripts' state in; what the HUD shows out.

use super::{
    arrow_pool::ArrowPool, crossbow::Crossbow, prelude::*, scope::Scope, score_keeper::ScoreKeeper,
    travel_point::TravelPoint,
};
use crate::{
    rules::draw::Refusal,
    ui::{
        hud::{self, Mark, Readout},
        screen,
    },
};
use fyrox::{asset::Resource, gui::UserInterface};

/// Seconds for which a hit's points show.
const GAIN_TIME: f32 = 1.5;

/// Shows the score, the quiver, the power, the scope's marks and messages.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f74958ec-3afb-4ce8-a721-597b084a2c0f")]
#[visit(optional)]
pub struct ScoreHud {
    /// The .ui file with the HUD's widgets.
    pub layout: InheritableVariable<Option<Resource<UserInterface>>>,
    /// The message when play starts.
    pub greeting: InheritableVariable<String>,
    /// How long a message stays.
    #[reflect(display_name = "Message Time (s)", min_value = 0.5, max_value = 30.0, step = 0.5)]
    pub message_time: InheritableVariable<f32>,
    /// The distance between the scope's marks.
    #[reflect(display_name = "Mark Spacing (m)", min_value = 1.0, max_value = 50.0, step = 1.0)]
    pub mark_spacing: InheritableVariable<f32>,
    #[reflect(hidden)]
    screen: Handle<UserInterface>,
    #[reflect(hidden)]
    message: Notice,
    #[reflect(hidden)]
    gain: Notice,
    #[reflect(hidden)]
    gained_at: Vec3,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Option<Readout>,
}

/// Text that shows for a while.
#[derive(Clone, Debug, Default, Visit)]
struct Notice {
    text: String,
    time_left: f32,
}

impl Notice {
    /// Ages it, and gives its text and opacity.
    fn advance(&mut self, dt: f32) -> (String, f32) {
        const FADE_TIME: f32 = 0.3;
        self.time_left = (self.time_left - dt).max(0.0);
        (self.text.clone(), (self.time_left / FADE_TIME).min(1.0))
    }
}

impl Default for ScoreHud {
    fn default() -> Self {
        Self {
            layout: Default::default(),
            greeting: String::from("Walk to the white stones, or travel with a number key.").into(),
            message_time: 4.0.into(),
            mark_spacing: 10.0.into(),
            screen: Handle::NONE,
            message: Notice::default(),
            gain: Notice::default(),
            gained_at: Vec3::zeros(),
            shown: None,
        }
    }
}

impl ScoreHud {
    fn say(&mut self, text: impl Into<String>) {
        self.message = Notice { text: text.into(), time_left: *self.message_time };
    }

    /// Rising from the hit; `None` once it has faded, or while it is behind the player.
    fn gain_place(&self, graph: &Graph, eye: Handle<Node>, scope: &Scope) -> Option<Vec2> {
        let left = Some(self.gain.time_left / GAIN_TIME).filter(|left| *left > 0.0)?;
        let seen = scope.place_of(pose::to_local(&pose::next(graph, eye), self.gained_at)?)?;
        Some(seen + Vec2::y() * (0.2 - 0.14 * left.powi(3)))
    }

    /// A mark for each distance that the present power reaches. With the string slack they are
    /// for a full draw, so that one can sight before drawing.
    fn marks(
        &self,
        graph: &Graph,
        crossbow: &Crossbow,
        scope: &Scope,
    ) -> Result<Vec<Mark>, GameError> {
        let power = Some(crossbow.draw().power()).filter(|power| *power > 0.0);
        let shot = crossbow.shot(graph, power.unwrap_or(1.0))?;
        let distances = (1..=hud::MARKS).map(|number| number as f32 * *self.mark_spacing);
        let mark =
            |distance| Some(Mark { distance, drop: scope.on_screen(shot.holdover(distance)?) });
        Ok(distances.map_while(mark).collect())
    }
}

fn advice(reason: Refusal) -> &'static str {
    match reason {
        Refusal::OutsideRange => "Stand in a firing area to shoot: look for the white stones.",
        Refusal::QuiverEmpty => "The quiver is empty. Press L to refill it.",
        Refusal::NotDrawn => "Hold the left button to draw, then fire.",
        Refusal::EmptySlot => "No place is on that key.",
    }
}

fn travel_keys(graph: &Graph) -> String {
    let mut keys: Vec<_> = find::all::<TravelPoint>(graph)
        .map(|(_, point)| format!("{}  {}", *point.slot, *point.title))
        .collect();
    keys.sort();
    keys.join("\n")
}

impl ScriptTrait for ScoreHud {
    // A hot reload runs `on_start` again but not `on_init`, so the HUD never doubles.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let layout =
            self.layout.as_ref().ok_or_else(|| GameError::str("ScoreHud has no layout"))?;
        self.screen = screen::open(layout, ctx.user_interfaces)?;
        self.say(self.greeting.to_string());
        Ok(())
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        match message.downcast_ref() {
            Some(GameEvent::Refused { reason, .. }) => self.say(advice(*reason)),
            Some(GameEvent::Refill { quiver }) => {
                self.say(format!("Quiver refilled: {quiver} bolts."))
            }
            Some(GameEvent::Enter { title, .. }) => {
                self.say(format!("{title}. Hold the left button to draw; the right button fires."));
            }
            Some(GameEvent::Hit(hit)) if hit.counted => {
                let text = format!("+{}{}", hit.points, if hit.x { "  X" } else { "" });
                self.gain = Notice { text, time_left: GAIN_TIME };
                self.gained_at = hit.position;
            }
            // What was said is out of date once the player shoots or leaves.
            Some(GameEvent::Shot { .. } | GameEvent::Travel { .. }) => self.message.time_left = 0.0,
            _ => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let (_, crossbow) = find::the::<Crossbow>(graph)?;
        let (eye, scope) = find::the::<Scope>(graph)?;
        let readout = Readout {
            score: find::the::<ScoreKeeper>(graph)?.1.score(),
            quiver: find::the::<ArrowPool>(graph)?.1.quiver(),
            power: crossbow.draw().power(),
            message: self.message.advance(ctx.dt),
            gain: self.gain.advance(ctx.dt),
            gain_place: self.gain_place(graph, eye, scope),
            marks: scope.is_up().then(|| self.marks(graph, crossbow, scope)).transpose()?,
            travel_keys: travel_keys(graph),
        };
        if self.shown.as_ref() != Some(&readout) {
            hud::show(&readout, ctx.user_interfaces.try_get(self.screen)?)?;
            self.shown = Some(readout);
        }
        Ok(())
    }
}
