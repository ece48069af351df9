//! How many friends take turns in a match.

use super::{Cell, Command, Facts, Page, RoundCommand};
use rules::modes::MOST_SIDES;

pub fn page(facts: &Facts) -> Page {
    let choice = |people| {
        let start = Command::Go(RoundCommand::Start { people, has_ghost: false });
        Cell::new(format!("friends-{people}"), facts.words.fill("menu.archers", people), start)
    };
    let back = Cell::button("back", Command::Back, facts.words);
    let cells = (2..=MOST_SIDES).map(choice).chain([back]).collect();
    Page { layout: "friends", cells, ..Page::default() }
}
