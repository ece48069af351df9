//! Chooses what a rival says, and when.

use crate::{
    round::Round,
    scripts::{
        prelude::*,
        world::sound_cue::{Cue, SoundCue},
    },
};
use rules::{acting::Act, look::Look, sets::POINTS_TO_WIN};
use strum_macros::{AsRefStr, EnumIter};

/// Each look has a text for each of these, as `says_wren.greeting`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Line {
    #[default]
    Greeting,
    OwnGood,
    OwnBad,
    YoursGood,
    YoursBad,
    Won,
    Lost,
}

impl Line {
    /// The players' looks share one set.
    pub fn key(self, look: Look) -> String {
        let speaker = if Look::PLAYERS.contains(&look) { "anyone".into() } else { look.key() };
        format!("says_{speaker}.{}", self.as_ref())
    }

    fn cue(self) -> Cue {
        match self {
            Self::OwnGood | Self::Won => Cue::VoiceGlad,
            Self::OwnBad | Self::Lost => Cue::VoiceSad,
            Self::Greeting | Self::YoursGood | Self::YoursBad => Cue::VoiceTalk,
        }
    }
}

/// Has the rival greet the player, remark on good and bad bolts, and take the result.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "71f3b8a9-d42c-4e06-8b51-6e9c0a7d35f4")]
#[visit(optional)]
pub struct Banter {
    /// How long a line stays.
    #[reflect(display_name = "Line Time (s)", min_value = 0.5, max_value = 10.0, step = 0.5)]
    pub line_time: InheritableVariable<f32>,
    /// From one remark to the next. The same remark waits four times as long.
    #[reflect(display_name = "Quiet Time (s)", min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub quiet_time: InheritableVariable<f32>,
    /// The challenge that these were said in, and each with the round's seconds.
    #[reflect(hidden)]
    root: Handle<Node>,
    #[reflect(hidden)]
    said: Vec<Said>,
    #[reflect(hidden)]
    to_answer: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
struct Said {
    line: Line,
    age: f32,
}

impl Default for Banter {
    fn default() -> Self {
        let (line_time, quiet_time) = (3.5.into(), 5.0.into());
        Self { line_time, quiet_time, root: Handle::NONE, said: Vec::new(), to_answer: None }
    }
}

fn rival(graph: &Graph) -> Option<&Archer> {
    Archer::all(graph).find(|archer| archer.is_rival())
}

impl Banter {
    /// The line that is showing, and who says it.
    pub fn speech(&self, graph: &Graph) -> Option<(Line, Look)> {
        let Said { line, age } = *self.said.last()?;
        let is_last_word = matches!(line, Line::Won | Line::Lost);
        Some((line, rival(graph)?.look)).filter(|_| age < *self.line_time || is_last_word)
    }

    fn say(&mut self, line: Line, graph: &mut Graph) -> GameResult {
        let is_remark = !matches!(line, Line::Greeting | Line::Won | Line::Lost);
        let is_too_soon =
            |said: &Said| said.age < *self.quiet_time * if said.line == line { 4.0 } else { 1.0 };
        let Some(rival) =
            rival(graph).filter(|_| !(is_remark && self.said.iter().any(is_too_soon)))
        else {
            return Ok(());
        };
        self.said.retain(|said| said.line != line);
        self.said.push(Said { line, age: 0.0 });
        SoundCue::sound_at_pitch(line.cue(), rival.look.voice(), graph)
    }
}

impl ScriptTrait for Banter {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<GameEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let line = match message.downcast_ref() {
            Some(GameEvent::Hit(hit)) if hit.rival => {
                match Act::after_bolt(hit.points, self.to_answer.take()) {
                    Some(Act::Cheer) => Some(Line::OwnGood),
                    Some(Act::Slump) => Some(Line::OwnBad),
                    _ => None,
                }
            }
            Some(GameEvent::Hit(hit)) if hit.archer == ArcherId::PLAYER => {
                self.to_answer = Some(hit.points);
                (hit.points >= 10)
                    .then_some(Line::YoursGood)
                    .or((hit.points == 0).then_some(Line::YoursBad))
            }
            Some(GameEvent::Set { points }) => (points.iter())
                .position(|points| *points >= POINTS_TO_WIN)
                .map(|winner| if winner == 0 { Line::Lost } else { Line::Won }),
            _ => None,
        };
        line.map_or(Ok(()), |line| self.say(line, graph))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.said.iter_mut().for_each(|said| said.age += ctx.dt);
        let root = Round::of(&ctx.scene.graph).map(|round| round.root).unwrap_or_default();
        if std::mem::replace(&mut self.root, root) == root {
            return Ok(());
        }
        (self.said, self.to_answer) = Default::default();
        self.say(Line::Greeting, &mut ctx.scene.graph)
    }
}
