//! The challenges, as cards.

use super::{Cell, Command, Facts, Figure, Page, RoundCommand, Screen, levels, page::EXTRAS};
use crate::{storage::pictures, ui::words::Words};
use rules::round::Listing;

/// Adds the mark of a round that was played at less than full speed.
pub fn marked(text: String, is_assisted: bool, words: &Words) -> String {
    if is_assisted { format!("{text} · {}", words.say("card.assisted")) } else { text }
}

/// A level's matches and the others' make one ladder, in the order of the list.
pub fn ladder<'a>(facts: &Facts<'a>) -> impl Iterator<Item = (usize, &'a Listing)> + Clone {
    facts.listings.iter().enumerate().filter(|(_, listing)| listing.mode.has_two_sides)
}

/// Such as "Gallery" or "Rival 2 of 5".
pub fn kind(listing: &Listing, facts: &Facts) -> String {
    match ladder(facts).position(|(_, each)| each.is(listing)) {
        Some(rung) => facts.words.fill_two("mode.rung", rung + 1, ladder(facts).count()),
        None => facts.words.say(&format!("mode.{}", listing.mode.name)),
    }
}

/// Its level's name, if another level has a challenge with the same title, as a copy does.
pub fn level_of_twin(listing: &Listing, facts: &Facts) -> Option<String> {
    let title = facts.words.own(&listing.terms.title);
    let mut others = facts.listings.iter().filter(|other| other.level != listing.level);
    others
        .any(|other| facts.words.own(&other.terms.title) == title)
        .then(|| levels::title(&listing.level, facts.words))
}

pub fn picture(listing: &Listing) -> Figure {
    Figure::Picture(pictures::of_challenge(&listing.file, &listing.name))
}

fn card(cell: Cell, listing: &Listing, facts: &Facts) -> Cell {
    let (words, records) = (facts.words, facts.records);
    let (best, winner) = (records.best_under_any_rules(listing), records.best_medal(listing));
    let is_assisted = best.iter().chain(&winner).any(|entry| entry.assisted);
    let about = match (level_of_twin(listing, facts), best) {
        (Some(level), Some(best)) => format!("{} · {level}", best.score),
        (Some(level), None) => level,
        (None, Some(best)) if is_assisted => best.score.to_string(),
        (None, Some(best)) => words.fill("card.best", best.score),
        (None, None) => kind(listing, facts),
    };
    let icon = match &listing.mode {
        mode if mode.has_two_sides => "match",
        mode if mode.is_timed() => "gallery",
        _ => "field",
    };
    Cell {
        label: words.own(&listing.terms.title),
        value: marked(about, is_assisted, words),
        ..cell
    }
    .with("picture", picture(listing))
    .with("medal", Figure::Medal(records.medal(listing)))
    .with("portrait", Figure::Portrait(listing.rival_look))
    .with_icon(icon)
}

pub fn page(facts: &Facts) -> Page {
    let words = facts.words;
    let cards = facts.listings.iter().enumerate().map(|(index, listing)| {
        let command = Command::Go(RoundCommand::Brief(index));
        let cell = Cell::new(format!("challenge-{}", index + 1), String::new(), command);
        if facts.is_in_view(index) { card(cell, listing, facts) } else { cell }
    });
    let extras = [("progress", Screen::Progress), ("replays", Screen::Replays)]
        .map(|(name, screen)| Cell::button(name, Command::Open(screen), words).among(EXTRAS));
    let cells = cards.chain(extras).chain([Cell::back(words)]).collect();
    Page { layout: "challenges", heading: words.say("menu.challenges"), cells, ..Page::default() }
}
