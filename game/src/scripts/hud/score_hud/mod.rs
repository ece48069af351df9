//! Decides what the main HUD shows: score, quiver, power, scope marks and messages.

mod notice;

use self::notice::Notice;
use super::coach::{Coach, Lesson};
use crate::{
    bus::Bus,
    round::Round,
    scripts::{
        archer::{
            arrow_pool::ArrowPool,
            crossbow::Crossbow,
            kit::{Kit, Offer},
            scope::Scope,
            sight::Sight,
        },
        prelude::*,
        score_keeper::ScoreKeeper,
        targets::armour::Armour,
    },
    settings::Device,
    ui::{
        commentary,
        frame::Form,
        hud::{self, Mark, Readout, Status},
        screen,
        sheet::Sheet,
    },
};
use fyrox::{asset::Resource, gui::UserInterface};
use rules::kit::{Item, SLOTS};

/// Seconds for which a hit's points show.
const GAIN_TIME: f32 = 1.5;

/// Shows the score, the quiver, the power, the scope's marks and messages.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f74958ec-3afb-4ce8-a721-597b084a2c0f")]
#[visit(optional)]
pub struct ScoreHud {
    /// The .ui file with the HUD's widgets.
    pub layout: InheritableVariable<Option<Resource<UserInterface>>>,
    /// The message when play starts, unless a first game's lessons show.
    pub greeting: InheritableVariable<String>,
    /// How long a message stays.
    #[reflect(display_name = "Message Time (s)", min_value = 0.5, max_value = 30.0, step = 0.5)]
    pub message_time: InheritableVariable<f32>,
    /// The distance between the scope's marks.
    #[reflect(display_name = "Mark Spacing (m)", min_value = 1.0, max_value = 50.0, step = 1.0)]
    pub mark_spacing: InheritableVariable<f32>,
    #[reflect(hidden)]
    sheet: Sheet,
    #[reflect(hidden)]
    message: Notice,
    #[reflect(hidden)]
    gain: Notice,
    #[reflect(hidden)]
    gained_at: Vec3,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Option<Readout>,
    /// Whether the slots were labelled for a round.
    #[reflect(hidden)]
    #[visit(skip)]
    was_in_round: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    slot_items: [Option<Item>; SLOTS],
}

impl Default for ScoreHud {
    fn default() -> Self {
        Self {
            layout: Default::default(),
            greeting: String::from("Walk to the white stones, or travel with a quick slot.").into(),
            message_time: 4.0.into(),
            mark_spacing: 10.0.into(),
            sheet: Sheet::default(),
            message: Notice::default(),
            gain: Notice::default(),
            gained_at: Vec3::zeros(),
            shown: None,
            was_in_round: false,
            slot_items: Default::default(),
        }
    }
}

impl ScoreHud {
    /// Rising from the hit; `None` once it has faded, or while it is behind the player.
    fn gain_place(&self, graph: &Graph, eye: Handle<Node>, scope: &Scope) -> Option<Vec2> {
        let left = Some(self.gain.time_left / GAIN_TIME).filter(|left| *left > 0.0)?;
        let seen = scope.place_of(pose::to_local(&pose::next(graph, eye), self.gained_at)?)?;
        Some(seen + Vec2::y() * (0.36 - 0.16 * left.powi(3)))
    }

    /// A mark for each distance that the present power reaches. With the string slack they are
    /// for a full draw, so that one can sight before drawing.
    fn marks(&self, archer: &Archer, graph: &Graph, scope: &Scope) -> Result<Vec<Mark>, GameError> {
        let crossbow = archer.gear.script::<Crossbow>(graph)?;
        let pool = graph.try_get_script_of::<ArrowPool>(*crossbow.pool)?;
        let power = Some(archer.draw.power()).filter(|power| *power > 0.0);
        let shot = crossbow.shot(archer, pool, graph, power.unwrap_or(1.0))?;
        let raised = Sight::offset(archer, graph).y;
        let distances = (1..=hud::MARKS).map(|number| number as f32 * *self.mark_spacing);
        let mark = |distance| {
            Some(Mark { distance, drop: scope.on_screen(shot.holdover(distance)? - raised) })
        };
        Ok(distances.map_while(mark).collect())
    }
}

impl ScriptTrait for ScoreHud {
    // A hot reload runs `on_start` again but not `on_init`, so the HUD never doubles.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.sheet.keep(self.layout.as_ref(), &ctx.words()?, ctx.user_interfaces).map(drop)
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(event) = message.downcast_ref() else {
            return Ok(());
        };
        let is_in_round = Round::of(&ctx.scene.graph).is_some();
        // A lesson says the same, a step at a time.
        let is_taught = matches!(event, GameEvent::Enter { .. }) && ctx.words()?.settings.lessons;
        if let Some(message) =
            Notice::message(event, is_in_round, *self.message_time).filter(|_| !is_taught)
        {
            self.message = message;
        }
        if let GameEvent::Hit(hit) = event
            && hit.counted
            && ctx.is_viewed(hit.archer)
            && (hit.points > 0 || hit.ring.is_some())
        {
            let (key, number) = hit
                .ring
                .filter(|_| hit.points == 0)
                .map_or(("hud.gain", hit.points), |ring| ("hud.ring", ring));
            self.gain =
                Notice::new(key, format!("{number}{}", if hit.x { "  X" } else { "" }), GAIN_TIME);
        }
        match event {
            GameEvent::Hit(hit) if hit.counted && ctx.is_viewed(hit.archer) => {
                self.gained_at = hit.position
            }
            GameEvent::Hit(hit @ Hit { void: Some(void), .. }) if ctx.is_viewed(hit.archer) => {
                let least = Armour::stops(&ctx.scene.graph, hit.target_node, 0.0).unwrap_or(1.0);
                self.message = Notice::void(*void, least, *self.message_time);
            }
            GameEvent::Turn { archer } => {
                let words = ctx.words()?;
                let names =
                    Round::of(&ctx.scene.graph).map(|round| commentary::names(round, &words));
                if let Some(name) = names.iter().flatten().nth(*archer as usize - 1) {
                    self.message = Notice::turn(name, *self.message_time);
                }
            }
            GameEvent::Penalty { points } => self.gain = Notice::new("hud.loss", points, GAIN_TIME),
            _ => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let words = ctx.words()?;
        if !ctx.is_ready()? && !words.settings.lessons && !self.greeting.is_empty() {
            self.message = Notice::new("hud.own", &*self.greeting, *self.message_time);
        }
        let is_new = self.sheet.keep(self.layout.as_ref(), &words, ctx.user_interfaces)?;
        let (graph, ui) = (&ctx.scene.graph, ctx.user_interfaces.try_get_mut(self.sheet.screen)?);
        let round = Round::of(graph);
        let has_changed =
            std::mem::replace(&mut self.was_in_round, round.is_some()) != round.is_some();
        let is_outside = Bus::read(graph).is_some_and(|bus| bus.is_outside);
        screen::show_contents(ui, !is_outside && round.and_then(Round::ceremony).is_none());
        if is_new || has_changed || self.shown.is_none() {
            hud::label_slots(&Kit::slot_labels(graph, &words), &words, ui, ctx.resource_manager)?;
            self.slot_items = std::array::from_fn(|index| Kit::slot(index, graph, &words).item());
            self.shown = None;
        }
        let archer = Archer::viewed(graph)?;
        let (scope, kit) = (archer.gear.script::<Scope>(graph)?, archer.gear.script::<Kit>(graph)?);
        let lesson = graph[ctx.handle].try_get_script::<Coach>().and_then(|coach| coach.lesson);
        // A phone has room for one thing to read at a time.
        let has_room = |lesson: &Lesson| {
            words.frame.form() == Form::Wide
                || self.message.time_left == 0.0
                    && (!scope.is_up() || *lesson == Lesson::UseMarks || round.is_some())
        };
        let lesson = lesson.filter(has_room);
        let prompt = kit.offer.map(|offer| match offer {
            Offer::Pull(_) => "prompt.pull",
            Offer::Refill => "prompt.refill",
            Offer::PickUp => "prompt.pick_up",
            Offer::Plant => "prompt.plant",
        });
        let in_hand = kit.equipped(archer).pop();
        let status = Status {
            score: ScoreKeeper::score(archer, graph),
            // Only the player's rings become a score when a match ends.
            score_label: words.say(match Round::of(graph) {
                Some(round) if round.mode.has_two_sides && (!round.is_over || round.turn > 0) => {
                    "hud.rings"
                }
                _ => "hud.score",
            }),
            quiver: Round::of(graph).map_or(Some(archer.quiver.bolts), |round| round.bolts_left()),
            is_in_round: round.is_some(),
            has_hints: archer.draw.power() == 0.0
                && round.is_none_or(|round| round.replay.shots.is_empty()),
            bolt: archer.quiver.loaded,
            prompt: prompt.map(|key| words.say(key)).unwrap_or_default(),
            lesson: lesson.map(|lesson| lesson.text(&words)).unwrap_or_default(),
            selected_slot: if words.device == Device::Pad {
                Some(kit.selected)
            } else {
                self.slot_items.iter().position(|item| *item == in_hand)
            },
        };
        let readout = Readout {
            status,
            reticle: archer.sight.loose.map(|degrees| scope.on_screen(degrees)),
            power: archer.draw.power(),
            message: self.message.advance(ctx.dt, &words),
            gain: self.gain.advance(ctx.dt, &words),
            gain_place: self.gain_place(graph, archer.gear.eye, scope),
            marks: scope.is_up().then(|| self.marks(archer, graph, scope)).transpose()?,
        };
        if self.shown.as_ref() != Some(&readout) {
            hud::show(&readout, self.shown.as_ref(), &words, ui, ctx.resource_manager)?;
            self.shown = Some(readout);
        }
        Ok(())
    }
}
