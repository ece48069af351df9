//! Chooses the next lesson of a first game from what the player has done.

use crate::{
    round::Round,
    scripts::{
        archer::{crossbow::Crossbow, player::Player, scope::Scope},
        prelude::*,
        target::Target,
        world::range_trigger::RangeTrigger,
    },
    ui::words::Words,
};
use rules::draw::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Move,
    Go,
    Draw,
    Hold,
    Fire,
    RaiseScope,
    UseMarks,
    DrawLess,
    AimHigher,
}

/// Each is passed by a hit that is made in its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
enum Topic {
    #[default]
    FullDraw,
    Scope,
    PartDraw,
}

/// How far a bolt would fall on its way to the target nearest the reticle.
#[derive(Clone, Copy, Debug)]
pub struct Drop {
    pub metres: f32,
    pub degrees: f32,
}

/// The most power that counts as a part draw.
const PART_DRAW: f32 = 0.7;
/// After this many hits made in some other way, the player has had enough of a topic.
const PATIENCE: u32 = 4;

impl Lesson {
    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Move => words.say_for_device("lesson.move"),
            Self::Go => words.say_for_device("lesson.go"),
            Self::Draw if words.settings.toggle_draw => words.say("lesson.draw_toggled"),
            Self::Draw => words.say("lesson.draw"),
            Self::Hold if words.settings.toggle_draw => words.say("lesson.hold_toggled"),
            Self::Hold => words.say("lesson.hold"),
            Self::Fire => words.say("lesson.fire"),
            Self::RaiseScope => words.say("lesson.raise_scope"),
            Self::UseMarks => words.say("lesson.use_marks"),
            Self::DrawLess => words.say("lesson.draw_less"),
            Self::AimHigher => words.say("lesson.aim_higher"),
        }
    }
}

/// Teaches a first game by asking for one thing at a time: a full draw and its drop, the scope, and a part draw.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a84ce522-8f1c-4fc3-a68d-f807f0f64575")]
#[visit(optional)]
pub struct Coach {
    /// How far the player must walk in the first lesson.
    #[reflect(display_name = "Walk (m)", min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub walk: InheritableVariable<f32>,
    #[reflect(hidden)]
    walked: f32,
    #[reflect(hidden)]
    topic: Topic,
    #[reflect(hidden)]
    hits: u32,
    /// The last shot was made in the topic's way.
    #[reflect(hidden)]
    has_tried: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    pub lesson: Option<Lesson>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub drop: Option<Drop>,
}

impl Default for Coach {
    fn default() -> Self {
        Self {
            walk: 3.0.into(),
            walked: 0.0,
            topic: Topic::FullDraw,
            hits: 0,
            has_tried: false,
            lesson: None,
            drop: None,
        }
    }
}

fn drop_ahead(archer: &Archer, graph: &Graph) -> Option<Drop> {
    /// In radians.
    const WIDEST: f32 = 0.25;
    let crossbow = archer.gear.script::<Crossbow>(graph).ok()?;
    let pool = graph.try_get_script_of(*crossbow.pool).ok()?;
    let shot = crossbow.shot(archer, pool, graph, archer.draw.power()).ok()?;
    let aside = |way: &Vec3| way.angle(&archer.view.direction());
    let faces =
        find::all::<Target>(graph).filter_map(|(_, target)| graph.try_get(*target.face).ok());
    let ways = faces.map(|face| face.global_position() - shot.origin);
    let nearest =
        ways.filter(|way| aside(way) < WIDEST).min_by(|a, b| aside(a).total_cmp(&aside(b)))?;
    let degrees = shot.holdover(nearest.norm())?;
    Some(Drop { metres: nearest.norm() * degrees.to_radians().tan(), degrees })
}

impl ScriptTrait for Coach {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &ctx.scene.graph;
        let archer = Archer::viewed(graph)?;
        match message.downcast_ref().filter(|_| self.lesson.is_some()) {
            Some(GameEvent::Shot { power, .. }) => {
                self.has_tried = match self.topic {
                    Topic::FullDraw => true,
                    Topic::Scope => archer.gear.script::<Scope>(graph)?.is_up(),
                    Topic::PartDraw => *power <= PART_DRAW,
                }
            }
            Some(GameEvent::Hit(hit)) if hit.counted && hit.archer == archer.id => {
                self.hits += 1;
                match self.topic {
                    // One who has gone straight to a challenge wants to get on with it.
                    _ if Round::of(graph).is_some() => return self.finish(ctx),
                    _ if !self.has_tried && self.hits < PATIENCE => return Ok(()),
                    Topic::FullDraw => self.topic = Topic::Scope,
                    Topic::Scope => self.topic = Topic::PartDraw,
                    Topic::PartDraw => return self.finish(ctx),
                }
                (self.hits, self.has_tried) = (0, false);
            }
            _ => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        (self.lesson, self.drop) = (None, None);
        let is_wanted = ctx.words()?.settings.lessons;
        let graph = &ctx.scene.graph;
        let round = Round::of(graph);
        if !is_wanted
            || round.is_some_and(|round| round.is_over || round.seconds() < 1.0 && round.beat > 0)
        {
            return Ok(());
        }
        let archer @ Archer { gear, draw, .. } = Archer::viewed(graph)?;
        self.walked +=
            gear.script::<Player>(graph)?.motion(graph, gear.body)?.velocity.xz().norm() * ctx.dt;
        let is_scoped = gear.script::<Scope>(graph)?.is_up();
        let topic = if round.is_some() { Topic::FullDraw } else { self.topic };
        self.lesson = Some(match (topic, draw.phase()) {
            (Topic::FullDraw, Phase::Idle) if self.walked < *self.walk && round.is_none() => {
                Lesson::Move
            }
            _ if round.is_none() && RangeTrigger::around_player(graph)?.is_none() => Lesson::Go,
            (Topic::FullDraw, Phase::Drawing) if draw.power() >= 1.0 => Lesson::Hold,
            (Topic::FullDraw, Phase::Holding) => Lesson::Fire,
            (Topic::FullDraw, _) => Lesson::Draw,
            (Topic::Scope, _) if is_scoped => Lesson::UseMarks,
            (Topic::Scope, _) => Lesson::RaiseScope,
            (Topic::PartDraw, Phase::Holding) if draw.power() <= PART_DRAW => Lesson::AimHigher,
            (Topic::PartDraw, _) => Lesson::DrawLess,
        });
        if topic != Topic::Scope && !is_scoped && draw.power() > 0.0 {
            self.drop = drop_ahead(archer, graph);
        }
        Ok(())
    }
}

impl Coach {
    fn finish(&mut self, ctx: &mut ScriptMessageContext) -> GameResult {
        *self = Self { walk: self.walk.clone(), ..Self::default() };
        ctx.emit(GameEvent::Taught)
    }
}
