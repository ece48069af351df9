//! What a mode tells the HUD and the event log of how its round stands.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Standing {
    #[default]
    Starting,
    Clock {
        seconds_left: u32,
        streak: u32,
        multiplier: u32,
    },
    Sets {
        sets: Vec<u32>,
        end: Vec<Vec<u32>>,
        shoot_off: bool,
    },
    Pegs {
        peg: usize,
        pegs: usize,
    },
    /// One number, which fills the text `mode.NAME_count`.
    Count {
        count: u32,
    },
}
