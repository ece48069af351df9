//! A round's result in words: what each medal takes, how far off the next is, and one thing to try.

use crate::ui::{commentary, words::Words};
use rules::{
    medal::{self, Medal},
    round::{Listing, RULES, Replay, observation::Observation},
    sets::{POINTS_TO_WIN, SET_POINT_WORTH, WIN_WORTH},
};

/// What a medal takes, in a few plain words.
pub fn requirement(medal: Medal, listing: &Listing, words: &Words) -> String {
    let least = listing.terms.medals()[medal as usize];
    let takes = match medal {
        _ if !listing.mode.has_two_sides => words.fill("card.takes_points", least),
        _ if least > WIN_WORTH && medal > Medal::Bronze => {
            words.fill("card.takes_mean_set", least - WIN_WORTH)
        }
        Medal::Bronze if least <= SET_POINT_WORTH => words.say("card.takes_set_point"),
        Medal::Bronze => words.fill("card.takes_set_point_and", least),
        _ => words.say("card.takes_win"),
    };
    words.fill_two("card.takes", commentary::medal_name(Some(medal), words), takes)
}

pub struct NextMedal {
    /// `None` after gold, and for a round under other rules.
    pub medal: Option<Medal>,
    pub text: String,
    /// How much of the way from the last medal to it has been come.
    pub share: f32,
}

pub fn next_medal(replay: &Replay, listing: &Listing, words: &Words) -> NextMedal {
    let medals = listing.terms.medals();
    if (replay.rules, replay.revision) != (RULES, listing.terms.revision) {
        return NextMedal {
            medal: None,
            text: words.say("card.earlier_rules"),
            share: f32::from(replay.medal.is_some()),
        };
    }
    let Some(next) = Medal::ALL.into_iter().find(|medal| Some(*medal) > replay.medal) else {
        let text = words.fill("card.past_gold", medals[Medal::Gold as usize]);
        return NextMedal { medal: None, text, share: 1.0 };
    };
    let (from, to) =
        (replay.medal.map_or(0, |medal| medals[medal as usize]), medals[next as usize]);
    let credited = medal::credited(replay.score, replay.sets.as_deref(), medals);
    let (name, short) = (commentary::medal_name(Some(next), words), to.saturating_sub(credited));
    let text = match replay.sets.iter().flatten().next() {
        // The medals may have been tuned since this round.
        _ if short == 0 => requirement(next, listing, words),
        None => words.fill_two("card.short_by", short, name),
        Some(points) if *points >= POINTS_TO_WIN => {
            words.fill_two("card.short_by_a_set", short, name)
        }
        Some(points) if next > Medal::Bronze && to <= WIN_WORTH => {
            words.fill_two("card.short_by_set_points", POINTS_TO_WIN - points, name)
        }
        Some(_) => requirement(next, listing, words),
    };
    let share = credited.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32;
    NextMedal { medal: Some(next), text, share }
}

pub fn observation(replay: &Replay, listing: &Listing, words: &Words) -> String {
    match Observation::of(replay, listing.mode.is_timed()) {
        Observation::NoBolts => words.say("advice.no_bolts"),
        Observation::HitSpared { count } => words.fill("advice.spared", count),
        Observation::Off { spot } => words.fill("advice.off", commentary::offset(spot, words)),
        Observation::Missed { misses, bolts } if listing.mode.is_timed() => {
            words.fill_two("advice.streaks", misses, bolts)
        }
        Observation::Missed { misses, bolts } => words.fill_two("advice.missed", misses, bolts),
        Observation::Sure { hits, bolts } => words.fill_two("advice.sure", hits, bolts),
        Observation::Scattered { width } => {
            words.fill("advice.scattered", commentary::length(width, words))
        }
        Observation::AllTens => words.say("advice.all_tens"),
    }
}
