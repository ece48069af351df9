//! The replays that the player keeps, and what can be done with one.

use super::{
    Cell, Command, Facts, Figure, Page, ReplayCommand, Screen, challenges, dialogs, page::EXTRAS,
};
use crate::storage::Shelved;
use chrono::{DateTime, Local};
use rules::round::records::RoundRecord;

pub fn is_best(round: &RoundRecord, facts: &Facts) -> bool {
    let listing = facts.listings.iter().find(|listing| round.is_of(listing));
    listing
        .and_then(|listing| facts.records.best(listing))
        .is_some_and(|best| best.score > 0 && best.is(round))
}

/// One finished round in a list.
pub fn row(cell: Cell, round: &RoundRecord, facts: &Facts) -> Cell {
    let words = facts.words;
    let listing = facts.listings.iter().find(|listing| round.is_of(listing));
    let date = round.date.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    let date = date.map(|date| date.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string());
    let level = listing
        .map_or(Some(round.level.clone()), |listing| challenges::level_of_twin(listing, facts));
    let about = [date, level, round.with_friend.then(|| words.say("menu.friend"))];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let score = if round.with_friend { String::new() } else { round.score.to_string() };
    Cell {
        label: listing.map_or(round.challenge.clone(), |listing| words.own(&listing.terms.title)),
        value: challenges::marked(about, round.assisted, words)
            .trim_start_matches([' ', '·'])
            .into(),
        is_marked: is_best(round, facts),
        ..cell
    }
    .with("picture", listing.map_or(Figure::Picture(Default::default()), challenges::picture))
    .with("score", Figure::Text(score))
    .with("medal", Figure::Medal(round.medal))
}

fn shelved_row(cell: Cell, shelved: &Shelved, facts: &Facts) -> Cell {
    match &shelved.round {
        Some(round) => row(cell, round, facts),
        None => Cell { label: shelved.name(), value: facts.words.say("menu.unreadable"), ..cell }
            .with("picture", Figure::Picture(Default::default()))
            .with("score", Figure::Text(String::new()))
            .with("medal", Figure::Medal(None)),
    }
}

/// The profile's replays, or those in the downloads folder.
pub fn page(screen: Screen, facts: &Facts) -> Page {
    let (words, is_own) = (facts.words, screen == Screen::Replays);
    let rows = facts.shelf.iter().enumerate().map(|(place, shelved)| {
        let command = match is_own {
            true => Command::Open(Screen::Shelved(place)),
            false => Command::Replay(ReplayCommand::Watch(place)),
        };
        let cell = Cell::new(format!("replay-{}", place + 1), String::new(), command);
        match facts.is_in_view(place) {
            true if is_own || shelved.round.is_none() => shelved_row(cell, shelved, facts),
            true => Cell { value: shelved.name(), ..shelved_row(cell, shelved, facts) },
            false => cell,
        }
    });
    let open = Cell::button("open", Command::Replay(ReplayCommand::Open), words).among(EXTRAS);
    let (heading, empty) = match is_own {
        true => ("menu.replays", "menu.no_replays"),
        false => ("menu.downloads", "menu.no_downloads"),
    };
    let empty = if facts.shelf.is_empty() { words.say(empty) } else { String::new() };
    Page {
        layout: "replays",
        heading: words.say(heading),
        cells: rows.chain(is_own.then_some(open)).chain([Cell::back(words)]).collect(),
        figures: vec![
            ("empty-panel", Figure::Shown(facts.shelf.is_empty())),
            ("empty", Figure::Text(empty)),
        ],
        ..Page::default()
    }
}

pub fn dialog(place: usize, facts: &Facts) -> Page {
    let words = facts.words;
    let Some(shelved) = facts.shelf.get(place) else {
        return page(Screen::Replays, facts);
    };
    let Cell { label, value, is_marked, .. } = shelved_row(Cell::default(), shelved, facts);
    let round = shelved.round.as_ref().filter(|round| !round.with_friend);
    let about = [
        round.map(|round| words.fill("moment.points", round.score)),
        is_marked.then(|| words.say("card.your_best")),
        Some(value).filter(|value| !value.is_empty()),
    ];
    let cells = [
        ("watch", ReplayCommand::Watch(place)),
        ("save", ReplayCommand::Save(place)),
        ("delete", ReplayCommand::Delete(place)),
    ];
    let cells = cells.map(|(name, command)| Cell::button(name, Command::Replay(command), words));
    // Delete stands apart, where a second tap finds no Yes under it.
    let [watch, save, delete] = cells;
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    dialogs::page(label, about, vec![watch, save, delete.among(EXTRAS)], facts)
}
