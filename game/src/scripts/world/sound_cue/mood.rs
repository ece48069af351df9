//! Which music a moment calls for.

use super::Cue;
use crate::round::Round;

/// The share of its volume that music with this cue should have; `None` for a cue that is no music's.
pub fn share(cue: Cue, round: Option<&Round>) -> Option<f32> {
    let wanted = match round {
        None => Some(Cue::Always),
        Some(round) if round.are_results_due() => Some(Cue::Always),
        // The countdown and the fanfare have the stage to themselves.
        Some(round) if round.is_over || round.countdown > 0 => None,
        Some(round) if round.is_tense => Some(Cue::Climax),
        Some(_) => Some(Cue::InRound),
    };
    matches!(cue, Cue::Always | Cue::InRound | Cue::Climax).then(|| (wanted == Some(cue)).into())
}
