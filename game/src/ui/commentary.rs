//! Shots and standings, put into words.

use super::words::Words;
use crate::round::Round;
use rules::{
    Vec2,
    round::{Shot, Standing},
    sets::BOLTS_IN_A_SET,
};

fn length(metres: f32, words: &Words) -> String {
    match metres.abs() {
        near if near < 0.995 => words.fill("unit.cm", format!("{:.0}", near * 100.0)),
        far => words.fill("unit.m", format!("{far:.1}")),
    }
}

/// Such as "12 cm left, 3 cm high".
pub fn offset([right, up]: [f32; 2], words: &Words) -> String {
    let across =
        words.fill(if right < 0.0 { "spot.left" } else { "spot.right" }, length(right, words));
    let down = words.fill(if up < 0.0 { "spot.low" } else { "spot.high" }, length(up, words));
    words.say_with("spot.both", &[("one", &across), ("other", &down)])
}

/// What came of a shot, where it went, and the wind that it left in: a line each.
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
        _ if across.hypot(along) < 0.05 => ("spot.calm", 0.0),
        true => (if across > 0.0 { "spot.from_left" } else { "spot.from_right" }, across),
        false => (if along > 0.0 { "spot.from_behind" } else { "spot.from_ahead" }, along),
    };
    let lines = [
        Some(words.say(verdict)),
        shot.spot.map(|spot| offset(spot, words)),
        Some(words.fill(from, format!("{:.1}", speed.abs()))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The player's name and the other side's.
pub fn sides(rival: &str, with_friend: bool, words: &Words) -> [String; 2] {
    if with_friend {
        [1, 2].map(|number| words.fill("round.archer", number))
    } else {
        [words.say("round.you"), words.own(rival)]
    }
}

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A headline, and a smaller line.
pub fn standing(round: &Round, words: &Words) -> [String; 2] {
    let (mode, with_friend) = (&round.mode.name, round.with_friend);
    match &*round.standing {
        Standing::Starting => Default::default(),
        Standing::Count { count } => {
            [words.fill(&format!("mode.{mode}_count"), count), String::new()]
        }
        Standing::Clock { seconds_left, streak, multiplier } => [
            format!("{}     ×{multiplier}", clock(*seconds_left)),
            words.fill("round.streak", streak),
        ],
        Standing::Pegs { peg, pegs } => [
            words.say_with("round.peg", &[("one", &peg.to_string()), ("other", &pegs.to_string())]),
            String::new(),
        ],
        Standing::Sets { sets, end, shoot_off } => {
            let [own, other] = sides(&round.rival, with_friend, words);
            let [own_end, other_end] = end.each_ref().map(|rings| {
                let rings = rings.iter().map(u32::to_string).chain(std::iter::repeat("·".into()));
                rings
                    .take(if *shoot_off { 1 } else { BOLTS_IN_A_SET })
                    .collect::<Vec<_>>()
                    .join("  ")
            });
            let between = if *shoot_off { words.say("round.shoot_off") } else { "|".into() };
            [
                format!("{own}  {} : {}  {other}", sets[0], sets[1]),
                format!("{own_end}    {between}    {other_end}"),
            ]
        }
    }
}
