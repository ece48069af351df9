//! The player's medals, rating and latest rounds.

use super::{Cell, Command, Facts, Figure, Page, RoundCommand, page::EXTRAS, replays};
use crate::ui::plot::Plot;
use rules::medal::Medal;

const RECENT_ROUNDS: usize = 4;

pub fn page(facts: &Facts) -> Page {
    let (words, records) = (facts.words, facts.records);
    let rounds = records.rounds.iter().enumerate().rev();
    let known =
        rounds.filter(|(_, entry)| facts.listings.iter().any(|listing| entry.is_of(listing)));
    let recent = (1..=RECENT_ROUNDS).zip(known).map(|(place, (index, entry))| {
        let command = Command::Go(RoundCommand::Recall(index));
        replays::row(Cell::new(format!("round-{place}"), String::new(), command), entry, facts)
    });
    let winners: Vec<_> =
        facts.listings.iter().filter_map(|listing| records.best_medal(listing)).collect();
    let count = |medal| {
        Figure::Text(winners.iter().filter(|entry| entry.medal == Some(medal)).count().to_string())
    };
    let assisted = match winners.iter().filter(|entry| entry.assisted).count() {
        0 => String::new(),
        count => format!("{} {count}", words.say("card.assisted")),
    };
    let extras = [("save_profile", Command::SaveProfile), ("load_profile", Command::LoadProfile)]
        .map(|(name, command)| Cell::button(name, command, words).among(EXTRAS));
    let ratings = records.ratings();
    let rating = ratings
        .last()
        .map_or_else(|| words.say("card.unrated"), |rating| words.fill("card.rating", rating));
    let cells: Vec<_> = recent.chain([Cell::back(words)]).chain(extras).collect();
    let empty = if records.rounds.is_empty() { words.say("menu.no_rounds") } else { String::new() };
    Page {
        layout: "progress",
        heading: words.say("menu.progress"),
        cells,
        figures: vec![
            ("rating", Figure::Text(rating)),
            ("golds", count(Medal::Gold)),
            ("silvers", count(Medal::Silver)),
            ("bronzes", count(Medal::Bronze)),
            ("bells", Figure::Text(records.bells().to_string())),
            ("assisted", Figure::Text(assisted)),
            ("empty", Figure::Text(empty)),
            ("chart", Figure::Plot(Plot::Ratings(ratings))),
        ],
        ..Page::default()
    }
}
