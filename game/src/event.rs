//! What happens in play. The HUD, sounds and the event log listen to these and change no rule.

use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptMessagePayload};
use rules::{
    Vec3, archer::ArcherId, draw::Refusal, intent::Action, kit::Item, medal::Medal,
    surface::Surface,
};
use serde::Serialize;

/// A script receives these in `on_message` once it has subscribed to them in `on_start`. Of what
/// archers do, it gets every hit, a rival's shots, and all else only from the archer in view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent {
    Ready,
    Draw {
        power: f32,
    },
    Hold {
        power: f32,
    },
    Shot {
        power: f32,
        speed: f32,
        bolt: usize,
    },
    Hit(Hit),
    Refused {
        action: Action,
        reason: Refusal,
    },
    Refill {
        quiver: u32,
    },
    /// Scripts hear of it, and the log does not.
    Step {
        surface: Surface,
    },
    Jump,
    Land,
    Travel {
        place: String,
    },
    /// A player who could not get out has been put back on firm ground.
    Unstuck,
    Enter {
        range: String,
        #[serde(skip)]
        title: String,
    },
    Sky {
        sky: String,
    },
    Down {
        target: String,
    },
    Up {
        target: String,
    },
    Equip {
        item: Item,
    },
    /// A spent bolt is back in the quiver.
    Pull {
        quiver: u32,
    },
    Plant,
    PickUp,
    /// The pad's marker on the quick bar has moved; slots count from 1.
    Select {
        slot: usize,
    },
    /// A beat of the countdown to a round.
    Count {
        left: u32,
    },
    /// A challenge has begun.
    Start {
        challenge: String,
    },
    /// A challenge has ended.
    Round {
        challenge: String,
        score: u32,
        medal: Option<Medal>,
    },
    RivalShot {
        bolt: usize,
    },
    /// A gallery's multiplier has changed.
    Streak {
        multiplier: u32,
    },
    Penalty {
        points: u32,
    },
    /// A set is over. These are the set points, the player's first.
    Set {
        points: Vec<u32>,
    },
    /// The set that begins may end the match.
    MatchPoint,
    /// Each of a gallery's last ten.
    LastSeconds {
        left: u32,
    },
    /// The bolt that has just left may settle the round.
    Decider,
    /// The hands have begun to lay a bolt. Scripts hear of it, and the log does not.
    Lay,
    /// In a match between friends. They are counted from 1.
    Turn {
        archer: u32,
    },
    /// A field course has moved on to this peg, counted from 1.
    Peg {
        peg: usize,
    },
    /// A bonus target.
    Found {
        target: String,
    },
    /// `[right, up]`.
    Sight {
        clicks: [i32; 2],
    },
    Steady,
    Winded,
    /// The last lesson of a first game is done.
    Taught,
    Pause,
    Resume,
    Reloaded,
}

impl ScriptMessagePayload for GameEvent {}

/// An event with the archer who caused it. Subscribe to these to hear from every archer.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    pub archer: ArcherId,
    pub event: GameEvent,
}

impl ScriptMessagePayload for Deed {}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Hit {
    /// The bolt's slot in the pool.
    pub bolt: usize,
    /// `None` for scenery.
    pub target: Option<String>,
    pub points: u32,
    /// On a ten-ring face. A practice butt gives the ring, and no points.
    pub ring: Option<u32>,
    /// In the inner half of a ten ring.
    pub x: bool,
    pub position: Vec3,
    pub surface: Surface,
    /// For the log: a rival's controller drives its archer.
    pub rival: bool,
    /// Why a bolt on a face scored nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub void: Option<Void>,
    /// Who shot it.
    #[serde(skip)]
    pub archer: ArcherId,
    /// It struck the face of a target that was in play.
    #[serde(skip)]
    pub counted: bool,
    #[serde(skip)]
    pub velocity: Vec3,
    #[serde(skip)]
    pub bolt_node: Handle<Node>,
    /// The rigid body that it struck.
    #[serde(skip)]
    pub body: Handle<Node>,
    /// The node with the `Target` script; none for scenery.
    #[serde(skip)]
    pub target_node: Handle<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Void {
    /// The target is armoured.
    TooWeak,
    /// It is another side's, or another peg's.
    WrongFace,
}

impl Hit {
    /// The hit in a script's message, if it counted on the target at `node`.
    pub fn on(node: Handle<Node>, message: &dyn ScriptMessagePayload) -> Option<&Self> {
        match message.downcast_ref()? {
            GameEvent::Hit(hit) if hit.counted && hit.target_node == node => Some(hit),
            _ => None,
        }
    }
}
