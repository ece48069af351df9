//! Which event starts or stops which sound.

use crate::scripts::prelude::*;
use rules::surface::Surface;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    AsRefStr,
    EnumString,
    VariantNames,
    TypeUuidProvider,
)]
#[type_uuid(id = "d52736ca-18d9-4ac6-850f-3759e6280a0d")]
pub enum Cue {
    /// From the start of play. On the Music bus it gives way to a round's own music.
    #[default]
    Always,
    /// From the start of play, and fading out as the sky darkens.
    ByDay,
    /// From the start of play, and fading in as the sky darkens.
    ByNight,
    /// While the string is drawn. A second pull starts at a higher pitch.
    Draw,
    Hold,
    Shot,
    /// Goes with the newest bolt until it lands.
    Flight,
    /// Where a bolt strikes one of the cue's surfaces.
    Impact,
    /// A hit counts on the target that this node is part of.
    TargetHit,
    Score,
    Refusal,
    Refill,
    /// A foot lands on one of the cue's surfaces.
    Step,
    Jump,
    Land,
    /// Also the click of any choice in a menu, and of the key that steps through the skies.
    Pause,
    /// Also going back in a menu.
    Resume,
    /// From the start of play, and louder as the wind rises.
    Wind,
    /// A round or a turn begins, a peg is done, or a streak grows.
    Call,
    /// A round is over.
    Finish,
    Penalty,
    /// The breath is held, or runs out.
    Breath,
    /// Each beat of the countdown.
    Count,
    /// Each of a gallery's last ten seconds.
    LastSeconds,
    MatchPoint,
    SetWon,
    /// Also a match that earns no medal.
    SetLost,
    SetTied,
    /// The camera sets off after a bolt.
    Decider,
    Bronze,
    Silver,
    Gold,
    /// The hands lay a bolt.
    Lay,
    /// A rival speaks, at the pitch of their look.
    VoiceGlad,
    VoiceSad,
    VoiceTalk,
    /// Music for a round, and for its last seconds, last peg or match point.
    InRound,
    Climax,
}

pub enum Response {
    Play,
    PlayAtPitch(f32),
    /// Once the sound has had time to travel from there.
    PlayFrom(Vec3),
    /// Follows the bolt in this slot of the pool.
    PlayOn(usize),
    StopIfOn(usize),
    Stop,
}

impl Cue {
    /// The share of its volume that a cue which never stops has; `None` for the others.
    pub fn steady_volume(self, darkness: f32) -> Option<f32> {
        match self {
            Self::Always | Self::Wind => Some(1.0),
            Self::ByDay => Some(1.0 - darkness),
            Self::ByNight => Some(darkness),
            _ => None,
        }
    }

    pub fn response(
        self,
        event: &GameEvent,
        viewed: ArcherId,
        surfaces: &[Surface],
        is_part_of: impl Fn(Handle<Node>) -> bool,
    ) -> Option<Response> {
        use {GameEvent as Event, Response::*};
        match (self, event) {
            (Self::Draw, Event::Draw { power }) => {
                (*power < 1.0).then_some(PlayAtPitch(1.0 + power / 3.0))
            }
            (Self::Draw, Event::Hold { .. } | Event::Shot { .. }) => Some(Stop),
            (Self::Flight, Event::Shot { bolt, .. }) => Some(PlayOn(*bolt)),
            (Self::Flight, Event::Hit(hit)) => Some(StopIfOn(hit.bolt)),
            (Self::Impact, Event::Hit(hit)) => {
                hit.surface.is_among(surfaces).then_some(PlayFrom(hit.position))
            }
            (Self::TargetHit, Event::Hit(hit)) => {
                (hit.counted && is_part_of(hit.target_node)).then_some(PlayFrom(hit.position))
            }
            (Self::Score, Event::Hit(hit)) => {
                (hit.points > 0 && hit.archer == viewed).then_some(Play)
            }
            (Self::Call, Event::Streak { multiplier }) => (*multiplier > 1).then_some(Play),
            (Self::Step, Event::Step { surface }) => surface.is_among(surfaces).then_some(Play),
            (Self::Hold, Event::Hold { .. } | Event::Equip { .. } | Event::Select { .. })
            | (Self::Hold, Event::Sight { .. })
            | (Self::Call, Event::Start { .. } | Event::Turn { .. } | Event::Peg { .. })
            | (Self::Count, Event::Count { .. })
            | (Self::LastSeconds, Event::LastSeconds { .. })
            | (Self::Lay, Event::Lay)
            | (Self::Finish, Event::Round { .. })
            | (Self::Penalty, Event::Penalty { .. })
            | (Self::Breath, Event::Steady | Event::Winded)
            | (Self::Shot, Event::Shot { .. } | Event::RivalShot { .. })
            | (Self::Refusal, Event::Refused { .. })
            | (Self::Refill, Event::Refill { .. } | Event::Pull { .. })
            | (Self::Jump, Event::Jump | Event::PickUp | Event::Travel { .. })
            | (Self::Land, Event::Land | Event::Plant) => Some(Play),
            _ => None,
        }
    }
}
