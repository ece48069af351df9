//! What an archer wants on one tick. Every kind of controller fills in this same command.

use crate::{Vec2, kit::Item, view::View};
use fyrox_core::visitor::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumCount, EnumIter};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumIter,
    EnumCount,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    Draw,
    Fire,
    Refill,
    Jump,
    Scope,
    Interact,
    NextSky,
    Kit,
    Pause,
    PreviousSlot,
    NextSlot,
    UseSlot,
    Steady,
    Retry,
    SightUp,
    SightDown,
    SightLeft,
    SightRight,
    #[serde(rename = "slot_1")]
    #[strum(serialize = "slot_1")]
    Slot1,
    #[serde(rename = "slot_2")]
    #[strum(serialize = "slot_2")]
    Slot2,
    #[serde(rename = "slot_3")]
    #[strum(serialize = "slot_3")]
    Slot3,
    #[serde(rename = "slot_4")]
    #[strum(serialize = "slot_4")]
    Slot4,
    #[serde(rename = "slot_5")]
    #[strum(serialize = "slot_5")]
    Slot5,
    #[serde(rename = "slot_6")]
    #[strum(serialize = "slot_6")]
    Slot6,
    #[serde(rename = "slot_7")]
    #[strum(serialize = "slot_7")]
    Slot7,
    #[serde(rename = "slot_8")]
    #[strum(serialize = "slot_8")]
    Slot8,
    #[serde(rename = "slot_9")]
    #[strum(serialize = "slot_9")]
    Slot9,
    /// Returns a player who is stuck to where they last set out from.
    Unstick,
}

/// One bit for each action.
type Actions = u64;

const _: () = assert!(<Action as strum::EnumCount>::COUNT <= Actions::BITS as usize);

impl Action {
    /// The number keys, from 1.
    pub const SLOTS: [Self; 9] = [
        Self::Slot1,
        Self::Slot2,
        Self::Slot3,
        Self::Slot4,
        Self::Slot5,
        Self::Slot6,
        Self::Slot7,
        Self::Slot8,
        Self::Slot9,
    ];

    pub const SIGHT: [Self; 4] =
        [Self::SightUp, Self::SightDown, Self::SightLeft, Self::SightRight];

    fn bit(self) -> Actions {
        1 << self as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct Intent {
    /// A stick's `[right, forward]`, each from -1 to 1.
    pub stick: Vec2,
    /// Degrees `[right, down]` since the last tick, before the scope slows them.
    pub look: Vec2,
    /// Where the archer wants to face. For a person, their last view turned by `look`.
    pub view: View,
    /// Sets the draw outright, from 0 to 1, for a controller that does not work the crank.
    pub power: Option<f32>,
    /// Chosen in the kit.
    pub equip: Option<Item>,
    held: Actions,
    pressed: Actions,
}

impl Intent {
    pub fn held(&self, action: Action) -> bool {
        self.held & action.bit() != 0
    }

    /// `[right, forward]` from the stick and the keys together, at most 1 long.
    pub fn walk(&self) -> Vec2 {
        let axis = |more, less| f32::from(self.held(more)) - f32::from(self.held(less));
        let keys =
            Vec2::new(axis(Action::Right, Action::Left), axis(Action::Forward, Action::Back));
        (self.stick + keys).cap_magnitude(1.0)
    }

    /// It went down since the last tick, even if it is up again.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed & action.bit() != 0
    }

    pub fn press(&mut self, action: Action) {
        self.pressed |= action.bit() & !self.held;
        self.held |= action.bit();
    }

    pub fn release(&mut self, action: Action) {
        self.held &= !action.bit();
    }

    /// Hands over one tick's intent. Presses and motion are used once; what is held stays.
    pub fn take(&mut self) -> Self {
        let taken = *self;
        self.pressed = 0;
        self.look = Vec2::zeros();
        self.equip = None;
        taken
    }
}
