//! Shots and standings, put into words.

use super::words::Words;
use crate::round::Round;
use rules::{
    Vec2,
    medal::Medal,
    round::{Replay, Shot, Standing},
    sets::{BOLTS_IN_A_SET, POINTS_TO_WIN},
};

pub fn length(metres: f32, words: &Words) -> String {
    match metres.abs() {
        near if near < 0.995 => words.fill("unit.cm", format!("{:.0}", near * 100.0)),
        far => words.fill("unit.m", format!("{far:.1}")),
    }
}

/// Such as "12 cm left, 3 cm high".
pub fn offset([right, up]: [f32; 2], words: &Words) -> String {
    let part = |metres: f32, [less, more]: [&str; 2]| {
        (metres.abs() >= 0.005)
            .then(|| words.fill(if metres < 0.0 { less } else { more }, length(metres, words)))
    };
    match (part(right, ["spot.left", "spot.right"]), part(up, ["spot.low", "spot.high"])) {
        (Some(across), Some(down)) => words.fill_two("spot.both", across, down),
        (across, down) => across.or(down).unwrap_or_else(|| words.say("spot.centre")),
    }
}

/// What came of a shot and where it went, and on a second line any wind that it left in.
pub fn account(shot: &Shot, words: &Words) -> String {
    let is_in_line = shot.spot.is_some_and(|spot| Vec2::from(spot).norm() < shot.radius);
    let verdict = match shot.points {
        0 if shot.spot.is_none() => "spot.astray",
        0 if is_in_line => "spot.no_score",
        ..=0 => "spot.miss",
        _ => "spot.hit",
    };
    let [across, along] = shot.wind;
    let (from, speed) = match across.abs() * 2.0 >= along.abs() {
        _ if across.hypot(along) < 0.05 => (None, 0.0),
        true => (Some(if across > 0.0 { "spot.from_left" } else { "spot.from_right" }), across),
        false => (Some(if along > 0.0 { "spot.from_behind" } else { "spot.from_ahead" }), along),
    };
    let place = shot.spot.map(|spot| format!(" · {}", offset(spot, words))).unwrap_or_default();
    let wind = from
        .map(|key| words.fill("spot.at_release", words.fill(key, format!("{:.1}", speed.abs()))));
    [Some(words.say(verdict) + &place), wind].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The name of each side of a round: the player's, and then the rival's or the friends'.
pub fn sides(replay: &Replay, rival: &str, words: &Words) -> Vec<String> {
    let name = Some(replay.archer.name.to_string()).filter(|name| !name.is_empty());
    if !replay.with_friend {
        return vec![name.unwrap_or_else(|| words.say("round.you")), words.own(rival)];
    }
    let numbered = |number| words.fill("round.archer", number);
    let friends = (2..=replay.people()).map(numbered);
    [name.unwrap_or_else(|| numbered(1))].into_iter().chain(friends).collect()
}

pub fn names(round: &Round, words: &Words) -> Vec<String> {
    sides(&round.replay, &round.rival, words)
}

pub fn medal_name(medal: Option<Medal>, words: &Words) -> String {
    words.say(&format!("medal.{}", medal.as_ref().map_or("none", AsRef::as_ref)))
}

/// Such as "Wren won 6 : 2"; `None` but for a match.
pub fn outcome(replay: &Replay, sides: &[String], words: &Words) -> Option<String> {
    let mut sets: Vec<_> = replay.sets.iter().flatten().zip(sides).collect();
    sets.sort_by_key(|(points, _)| std::cmp::Reverse(**points));
    let points: Vec<_> = sets.iter().map(|(points, _)| points.to_string()).collect();
    Some(words.say_with("card.winner", &[("one", sets.first()?.1), ("other", &points.join(" : "))]))
}

/// Each side's rings in the set that has just ended.
fn last_set(round: &Round) -> Vec<Vec<u32>> {
    let end = round.replay.shots.last().map_or(0, |shot| shot.end);
    let rings = |side| round.replay.end(side, end).map(|shot| shot.points.max(0) as u32).collect();
    (0..round.sides.len()).map(rings).collect()
}

/// The banner for a set that `taker` has won, or that was tied.
pub fn set(round: &Round, taker: Option<usize>, words: &Words) -> [String; 2] {
    let title = match taker {
        Some(0) if !round.with_friend => words.say("moment.your_set"),
        Some(side) => words.fill("moment.set_to", &names(round, words)[side]),
        None => words.say("moment.set_tied"),
    };
    let totals = last_set(round).into_iter().map(|rings| rings.iter().sum::<u32>().to_string());
    [title, totals.collect::<Vec<_>>().join("  :  ")]
}

pub fn match_point(round: &Round, words: &Words) -> String {
    let is_shoot_off = matches!(*round.standing, Standing::Sets { shoot_off: true, .. });
    let points = round.sets.iter().flatten().enumerate();
    let near: Vec<_> = points.filter(|(_, points)| **points + 2 >= POINTS_TO_WIN).collect();
    match near[..] {
        _ if is_shoot_off => words.say("round.shoot_off"),
        [(side, _)] if side > 0 || round.with_friend => {
            words.fill("moment.match_point_to", &names(round, words)[side])
        }
        _ => words.say("moment.match_point"),
    }
}

/// The large line of a ceremony, and the small one.
pub fn honour(round: &Round, words: &Words) -> [String; 2] {
    let outcome = outcome(&round.replay, &names(round, words), words);
    match round.replay.medal {
        None => [outcome.unwrap_or_default(), String::new()],
        medal => [
            medal_name(medal, words),
            outcome.unwrap_or_else(|| words.fill("moment.points", round.score())),
        ],
    }
}

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A headline, and a smaller line.
pub fn standing(round: &Round, words: &Words) -> [String; 2] {
    let mode = &round.mode.name;
    match &*round.standing {
        Standing::Starting => Default::default(),
        Standing::Count { count } => {
            [words.fill(&format!("mode.{mode}_count"), count), String::new()]
        }
        Standing::Clock { seconds_left, streak: 0, .. } => [clock(*seconds_left), String::new()],
        Standing::Clock { seconds_left, streak, .. } => {
            [clock(*seconds_left), words.fill("round.streak", streak)]
        }
        Standing::Pegs { peg, pegs } => [
            words.say_with("round.peg", &[("one", &peg.to_string()), ("other", &pegs.to_string())]),
            String::new(),
        ],
        Standing::Sets { sets, end, shoot_off } => {
            // A finished set's rings stay until the next has one of its own.
            let is_fresh = end.iter().all(Vec::is_empty) && !round.replay.shots.is_empty();
            let bolts = if is_fresh {
                0
            } else if *shoot_off {
                1
            } else {
                BOLTS_IN_A_SET
            };
            let line = |rings: &Vec<u32>| {
                let marks = rings.iter().map(u32::to_string).chain(std::iter::repeat("·".into()));
                marks.take(bolts.max(rings.len())).collect::<Vec<_>>().join("   ")
            };
            let ends = if is_fresh { last_set(round) } else { end.clone() };
            // Three or four sides have room only for the rings of the one who is shooting.
            let ends: Vec<_> = match ends.get(round.turn).filter(|_| ends.len() > 2) {
                Some(own) => vec![format!("{}:   {}", names(round, words)[round.turn], line(own))],
                None => ends.iter().map(line).collect(),
            };
            let between = if *shoot_off { words.say("round.shoot_off") } else { "|".into() };
            let points: Vec<_> = sets.iter().map(u32::to_string).collect();
            [points.join(" : "), ends.join(&format!("    {between}    "))]
        }
    }
}
