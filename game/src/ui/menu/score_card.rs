//! A round's score card: a row for each set, peg or ten seconds, and a column for each side.

use super::{Cell, Facts, Figure, Page};
use crate::ui::words::Words;
use rules::{
    modes::{MOST_SIDES, gallery::ROWS_ON_THE_CARD},
    round::{Replay, Shot},
};

/// Each side's column in a row, and its total.
const COLUMNS: [(&str, &str); MOST_SIDES] = [
    ("column-1", "side-1"),
    ("column-2", "side-2"),
    ("column-3", "side-3"),
    ("column-4", "side-4"),
];
const NAMES: [&str; MOST_SIDES] = ["name-1", "name-2", "name-3", "name-4"];
/// A stranger's replay may claim any number.
const MOST_ROWS: u32 = 1000;

/// Two sides have room for each bolt of an end of three. Otherwise only its total shows.
const BOLTS: [[&str; 3]; 2] =
    [["bolt-1-1", "bolt-1-2", "bolt-1-3"], ["bolt-2-1", "bolt-2-2", "bolt-2-3"]];

fn total(shots: &[&Shot], is_timed: bool, words: &Words) -> String {
    let total: i64 = shots.iter().map(|shot| i64::from(shot.points)).sum();
    let hits = shots.iter().filter(|shot| shot.points > 0).count();
    match shots {
        [] => words.say("card.no_bolts"),
        _ if is_timed => {
            let hits = words.fill_two("card.hits", hits, shots.len());
            format!("{hits} · {}", words.fill("moment.points", total))
        }
        _ => total.to_string(),
    }
}

fn rows(replay: &Replay, sides: usize, facts: &Facts) -> Vec<Cell> {
    let (words, mode) = (facts.words, &facts.card.listing.mode);
    let shot_in = replay.shots.iter().map(|shot| shot.end.saturating_add(1)).max().unwrap_or(0);
    let is_gallery = mode.name == "gallery";
    // The round runs a little past the gallery's time, which is set in steps of five seconds.
    let start = |row: u32| {
        (((replay.seconds + 0.5) / 5.0).floor() * 5.0 * row as f32 / ROWS_ON_THE_CARD).round()
    };
    let row = |end: u32| {
        let label = match is_gallery {
            true => words.fill_two("card.seconds", start(end), start(end + 1)),
            false => format!("{} {}", words.say(&format!("card.row_{}", mode.name)), end + 1),
        };
        let mut row = Cell::plain(format!("row-{}", end + 1), label);
        for (side, (whole, part)) in COLUMNS.into_iter().enumerate() {
            let shots: Vec<_> = replay.end(side, end).collect();
            let has_room =
                !mode.is_timed() && sides <= BOLTS.len() && shots.len() <= BOLTS[0].len();
            for (nth, bolt) in BOLTS.get(side).into_iter().flatten().enumerate() {
                let shot = shots.get(nth).filter(|_| has_room);
                row = row.with(
                    bolt,
                    shot.map_or(Figure::Shown(false), |shot| Figure::Ring(shot.points, shot.x)),
                );
            }
            row = row.with(whole, Figure::Shown(side < sides));
            row = row.with(part, Figure::Text(total(&shots, mode.is_timed(), words)));
        }
        row
    };
    let least = if is_gallery { ROWS_ON_THE_CARD as u32 } else { 0 };
    (0..shot_in.max(least).min(MOST_ROWS)).map(row).collect()
}

fn column(is_used: bool, text: String) -> Figure {
    if is_used { Figure::Text(text) } else { Figure::Shown(false) }
}

pub fn page(facts: &Facts) -> Page {
    let (words, none) = (facts.words, Replay::default());
    let replay = facts.card.replay.as_ref().unwrap_or(&none);
    let mut sides = facts.sides(replay);
    sides.truncate(if facts.card.listing.mode.has_two_sides { MOST_SIDES } else { 1 });
    let name = |side: usize| {
        column(side < sides.len(), {
            let points =
                replay.sets.iter().flatten().nth(side).map(|points| format!(" · {points}"));
            sides.get(side).cloned().unwrap_or_default() + &points.unwrap_or_default()
        })
    };
    Page {
        layout: "scores",
        heading: words.say("menu.scores"),
        cells: rows(replay, sides.len(), facts).into_iter().chain([Cell::back(words)]).collect(),
        figures: NAMES.into_iter().enumerate().map(|(side, part)| (part, name(side))).collect(),
        ..Page::default()
    }
}
