//! The list of challenges, and the player's progress through them.

use super::{Cell, Command, Facts, Figure, Page, RoundCommand, Screen};
use crate::ui::{commentary::medal_name, plot::Plot, screen, words::Words};
use rules::{medal::Medal, round::Listing};

const ON_A_PAGE: usize = 14;
const RECENT_ROUNDS: usize = 4;
/// As many as fit in a cell.
const TITLE_LETTERS: usize = 22;
const LEVEL_LETTERS: usize = 12;

/// Adds the mark of a round that was played at less than full speed.
pub fn marked(text: String, is_assisted: bool, words: &Words) -> String {
    if is_assisted { format!("{text}  ·  {}", words.say("card.assisted")) } else { text }
}

/// A level's matches and the others' make one ladder, in the order of the list.
pub fn ladder<'a>(facts: &Facts<'a>) -> impl Iterator<Item = (usize, &'a Listing)> + Clone {
    facts.listings.iter().enumerate().filter(|(_, listing)| listing.mode.has_two_sides)
}

/// Such as "Gallery" or "Rival 2 of 5".
pub fn kind(listing: &Listing, facts: &Facts) -> String {
    match ladder(facts).position(|(_, each)| each.is(listing)) {
        Some(rung) => facts.words.say_with(
            "mode.rung",
            &[("one", &(rung + 1).to_string()), ("other", &ladder(facts).count().to_string())],
        ),
        None => facts.words.say(&format!("mode.{}", listing.mode.name)),
    }
}

/// Its level's name, if another level has a challenge with the same title, as a copy does.
pub fn level_of_twin<'a>(listing: &'a Listing, facts: &Facts) -> Option<&'a str> {
    let title = facts.words.own(&listing.terms.title);
    let mut others = facts.listings.iter().filter(|other| other.level != listing.level);
    others.any(|other| facts.words.own(&other.terms.title) == title).then_some(&listing.level)
}

fn title(listing: &Listing, words: &Words) -> String {
    screen::shorten(&words.own(&listing.terms.title), TITLE_LETTERS)
}

pub fn list(page: usize, facts: &Facts) -> Page {
    let (words, records) = (facts.words, facts.records);
    let cell = |(index, listing): (usize, &Listing)| {
        let (best, winner) = (records.best_under_any_rules(listing), records.best_medal(listing));
        let is_assisted = best.iter().chain(&winner).any(|entry| entry.assisted);
        let medal = best.map(|_| medal_name(records.medal(listing), words));
        // The mark takes the kind's place, since a cell has no room for both.
        let first = match level_of_twin(listing, facts) {
            _ if is_assisted => words.say("card.assisted"),
            Some(level) => screen::shorten(level, LEVEL_LETTERS),
            None => kind(listing, facts),
        };
        let parts = [Some(first), best.map(|best| best.score.to_string()), medal];
        Cell {
            value: parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
            medal: records.medal(listing),
            ..Cell::new(
                format!("challenge-{}", index % ON_A_PAGE + 1),
                title(listing, words),
                Command::Go(RoundCommand::Brief(index)),
            )
        }
    };
    let mut cells: Vec<_> = facts
        .listings
        .iter()
        .enumerate()
        .skip(page * ON_A_PAGE)
        .take(ON_A_PAGE)
        .map(cell)
        .collect();
    let pages = facts.listings.len().div_ceil(ON_A_PAGE);
    if pages > 1 {
        cells.push(Cell::button(
            "next_page",
            Command::Swap(Screen::Challenges { page: (page + 1) % pages }),
            words,
        ));
    }
    cells.push(Cell::button("progress", Command::Open(Screen::Progress), words));
    cells.push(Cell::button("back", Command::Back, words));
    Page { layout: "challenges", cells, ..Page::default() }
}

pub fn progress(facts: &Facts) -> Page {
    let (words, records) = (facts.words, facts.records);
    let rounds = records.rounds.iter().enumerate().rev();
    let known = rounds.filter_map(|(index, entry)| {
        Some((index, entry, facts.listings.iter().find(|listing| entry.is_of(listing))?))
    });
    let recent = (1..=RECENT_ROUNDS).zip(known).map(|(place, (index, entry, listing))| Cell {
        value: match entry.with_friend {
            true => words.say("menu.friend"),
            false => marked(
                format!("{}  ·  {}", entry.score, medal_name(entry.medal, words)),
                entry.assisted,
                words,
            ),
        },
        medal: entry.medal,
        ..Cell::new(
            format!("round-{place}"),
            title(listing, words),
            Command::Go(RoundCommand::Recall(index)),
        )
    });
    let medals = Medal::ALL.into_iter().rev().map(|medal| {
        let count =
            facts.listings.iter().filter(|listing| records.medal(listing) == Some(medal)).count();
        format!("{} {count}", medal_name(Some(medal), words))
    });
    let winners = facts.listings.iter().filter_map(|listing| records.best_medal(listing));
    let assisted = winners.filter(|entry| entry.assisted).count();
    let assisted = (assisted > 0).then(|| format!("{} {assisted}", words.say("card.assisted")));
    let tally: Vec<_> =
        medals.chain(assisted).chain([words.fill("card.bells", records.bells())]).collect();
    let buttons = [
        ("back", Command::Back),
        ("save_profile", Command::SaveProfile),
        ("load_profile", Command::LoadProfile),
    ];
    let ratings = records.ratings();
    let rating = ratings
        .last()
        .map_or_else(|| words.say("card.unrated"), |rating| words.fill("card.rating", rating));
    Page {
        layout: "progress",
        cells: recent
            .chain(buttons.map(|(name, command)| Cell::button(name, command, words)))
            .collect(),
        figures: vec![
            ("rating", Figure::Text(rating)),
            ("tally", Figure::Text(tally.join("  ·  "))),
            ("chart", Figure::Plot(Plot::Ratings(ratings))),
        ],
        ..Page::default()
    }
}
