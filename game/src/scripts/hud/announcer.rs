//! Announces the moments of a round: the countdown, the last seconds, each set, match point and the medal.

use super::{coach::Coach, director::Director};
use crate::{
    bus::Bus,
    round::Round,
    scripts::{
        archer::scope::Scope,
        people::banter::Banter,
        prelude::*,
        world::sound_cue::{Cue, SoundCue},
    },
    ui::{
        commentary,
        moments::{self, Readout},
        sheet::Sheet,
        words::Words,
    },
};
use fyrox::{asset::Resource, gui::UserInterface};
use rules::{acting::Act, medal::Medal};

/// Shows banners, what the rival says, the medal at a ceremony, and the drop in a lesson.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2f69a0d8-c5b7-4183-9e4a-73d0b8f1c65e")]
#[visit(optional)]
pub struct Announcer {
    /// The .ui file with the widgets.
    pub layout: InheritableVariable<Option<Resource<UserInterface>>>,
    /// How long a finished set's rings stay on the banner.
    #[reflect(display_name = "Set Time (s)", min_value = 0.5, max_value = 10.0, step = 0.5)]
    pub set_time: InheritableVariable<f32>,
    #[reflect(hidden)]
    sheet: Sheet,
    /// The challenge that the next three belong to.
    #[reflect(hidden)]
    root: Handle<Node>,
    /// The first is showing, and the others wait.
    #[reflect(hidden)]
    banners: Vec<Banner>,
    #[reflect(hidden)]
    set_points: Vec<u32>,
    #[reflect(hidden)]
    has_honoured: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Option<Readout>,
}

#[derive(Clone, Debug, Default, Visit)]
struct Banner {
    title: String,
    detail: String,
    /// A bare number, which the layout shows larger.
    is_numeral: bool,
    age: f32,
    length: f32,
}

impl Banner {
    fn new(title: String, length: f32) -> Self {
        Self { title, length, ..Self::default() }
    }

    fn numeral(number: u32, length: f32) -> Self {
        Self { is_numeral: true, ..Self::new(number.to_string(), length) }
    }

    fn opacity(&self) -> f32 {
        const FADE_TIME: f32 = 0.25;
        ((self.length - self.age) / FADE_TIME).min(1.0)
    }
}

impl Default for Announcer {
    fn default() -> Self {
        Self {
            layout: Default::default(),
            set_time: 3.0.into(),
            sheet: Sheet::default(),
            root: Handle::NONE,
            banners: Vec::new(),
            set_points: Vec::new(),
            has_honoured: false,
            shown: None,
        }
    }
}

fn is_pursuing(graph: &Graph) -> bool {
    find::all::<Director>(graph).any(|(_, director)| director.is_pursuing())
}

impl Announcer {
    fn after_set(&mut self, points: &[u32], round: &Round, words: &Words) -> (Banner, Cue) {
        let before = std::mem::replace(&mut self.set_points, points.into());
        let taker =
            (0..points.len()).find(|side| Act::after_set(*side, &before, points) == Act::Cheer);
        let cue = match taker {
            None => Cue::SetTied,
            Some(side) if side == 0 || round.with_friend => Cue::SetWon,
            Some(_) => Cue::SetLost,
        };
        let [title, detail] = commentary::set(round, taker, words);
        (Banner { detail, ..Banner::new(title, *self.set_time) }, cue)
    }

    fn read(&self, graph: &Graph, words: &Words) -> Result<Readout, GameError> {
        let (round, archer) = (Round::of(graph), Archer::viewed(graph)?);
        let honoured = round.filter(|round| round.ceremony().is_some());
        let banner = self.banners.first().filter(|_| honoured.is_none());
        let scope = archer.gear.script::<Scope>(graph)?;
        let speech = find::all::<Banter>(graph).find_map(|(_, banter)| banter.speech(graph));
        let speech = speech.filter(|_| honoured.is_some() || !scope.is_up());
        let speaker = round.filter(|_| speech.is_some()).map(|round| words.own(&round.rival));
        let drop = find::all::<Coach>(graph).find_map(|(_, coach)| coach.drop);
        let [honour, tribute] =
            honoured.map(|round| commentary::honour(round, words)).unwrap_or_default();
        let title = |is_numeral| {
            banner.filter(|each| each.is_numeral == is_numeral).map(|each| each.title.clone())
        };
        let texts = [
            ("banner", title(false)),
            ("numeral", title(true)),
            ("banner-detail", banner.map(|banner| banner.detail.clone())),
            ("honour", Some(honour)),
            ("tribute", Some(tribute)),
            ("speaker", speaker),
            ("speech", speech.map(|(line, look)| words.say(&line.key(look)))),
            (
                "skip",
                (is_pursuing(graph) || honoured.is_some())
                    .then(|| words.say_for_device("moment.skip")),
            ),
            (
                "drop",
                drop.map(|drop| words.fill("lesson.drop", commentary::length(drop.metres, words))),
            ),
        ];
        Ok(Readout {
            texts: texts.map(|(name, text)| (name, text.unwrap_or_default())).into(),
            banner_opacity: banner.map_or(0.0, Banner::opacity),
            portrait: speech.map(|(_, look)| look),
            medal: honoured.and_then(|round| round.replay.medal),
            drop: drop.map(|drop| scope.on_screen(drop.degrees)),
        })
    }
}

impl ScriptTrait for Announcer {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let words = ctx.words()?;
        let (Some(event), Some(round)) = (message.downcast_ref(), Round::of(&ctx.scene.graph))
        else {
            return Ok(());
        };
        let (banner, cue) = match event {
            GameEvent::Count { left } => (Banner::numeral(*left, 0.8), None),
            GameEvent::Start { .. } if round.beat > 0 => {
                (Banner::new(words.say("moment.go"), 0.7), None)
            }
            GameEvent::LastSeconds { left: 10 } => {
                (Banner::new(words.say("moment.ten_seconds"), 1.0), None)
            }
            GameEvent::LastSeconds { left } => (Banner::numeral(*left, 0.6), None),
            GameEvent::Round { .. } if round.mode.is_timed() => {
                (Banner::new(words.say("moment.time"), 1.2), None)
            }
            // The HUD, which would show the points, is away with the camera.
            GameEvent::Hit(hit) if is_pursuing(&ctx.scene.graph) && !round.is_over => {
                (Banner::numeral(hit.points, 1.2), None)
            }
            GameEvent::Set { points } => {
                let (banner, cue) = self.after_set(points, round, &words);
                (banner, Some(cue))
            }
            GameEvent::MatchPoint => {
                self.banners.push(Banner::new(commentary::match_point(round, &words), 1.8));
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.banners = vec![banner];
        cue.map_or(Ok(()), |cue| SoundCue::sound(cue, &mut ctx.scene.graph))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let words = ctx.words()?;
        // Not in `on_init`, where the other screens open: this one must lie over them.
        if self.sheet.keep(self.layout.as_ref(), &words, ctx.user_interfaces)? {
            self.shown = None;
        }
        let graph = &mut ctx.scene.graph;
        let root = Round::of(graph).map(|round| round.root).unwrap_or_default();
        if std::mem::replace(&mut self.root, root) != root {
            (self.banners, self.set_points, self.has_honoured) = Default::default();
        }
        if let Some(banner) = self.banners.first_mut() {
            banner.age += ctx.dt;
            if banner.age >= banner.length {
                self.banners.remove(0);
                // Only match point ever waits its turn.
                if !self.banners.is_empty() {
                    SoundCue::sound(Cue::MatchPoint, graph)?;
                }
            }
        }
        let honoured = Bus::of(graph)?.round.as_ref().filter(|round| round.ceremony().is_some());
        if let Some(round) = honoured.filter(|_| !std::mem::replace(&mut self.has_honoured, true)) {
            let cue = match round.replay.medal {
                Some(Medal::Gold) => Cue::Gold,
                Some(Medal::Silver) => Cue::Silver,
                Some(Medal::Bronze) => Cue::Bronze,
                None if round.with_friend => Cue::Silver,
                None => Cue::SetLost,
            };
            SoundCue::sound(cue, graph)?;
        }

        let ui = ctx.user_interfaces.try_get_mut(self.sheet.screen)?;
        let readout = self.read(graph, &words)?;
        if self.shown.as_ref() != Some(&readout) {
            moments::show(&readout, self.shown.as_ref(), ui, ctx.resource_manager)?;
            self.shown = Some(readout);
        }
        Ok(())
    }
}
