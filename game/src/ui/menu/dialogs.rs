//! Small screens with a few words and a choice.

use super::{Card, Cell, Command, Facts, Figure, Page, RoundCommand, replays};
use fyrox::core::visitor::prelude::*;
use rules::modes::MOST_SIDES;
use std::path::PathBuf;

/// A yes or no, asked before something that the player cannot take back.
#[derive(Clone, Debug, Visit)]
pub enum Question {
    /// Watching ends the round that is being played.
    Watch(Box<Card>),
    LoadProfile(PathBuf),
    DeleteReplay(PathBuf),
}

impl Default for Question {
    fn default() -> Self {
        Self::Watch(Box::default())
    }
}

pub fn page(heading: String, text: String, mut cells: Vec<Cell>, facts: &Facts) -> Page {
    cells.push(Cell::back(facts.words));
    let figures = vec![("question", Figure::Text(text))];
    Page { layout: "question", heading, cells, figures, ..Page::default() }
}

pub fn question(facts: &Facts) -> Page {
    let words = facts.words;
    let about =
        |key, file: &PathBuf| words.fill(key, file.file_name().unwrap_or_default().display());
    let text = match facts.question {
        Question::Watch(_) => words.say("question.watch"),
        Question::LoadProfile(file) => about("question.profile", file),
        Question::DeleteReplay(file) => {
            let round = facts
                .shelf
                .iter()
                .find(|shelved| shelved.file == *file)
                .and_then(|shelved| shelved.round.as_ref());
            let is_best = round.is_some_and(|round| replays::is_best(round, facts));
            about(if is_best { "question.delete_best" } else { "question.delete" }, file)
        }
    };
    // No comes first, so that one Enter too many does no harm.
    let cells = [("no", Command::Back), ("yes", Command::Agree)];
    let cells = cells.map(|(name, command)| Cell::button(name, command, words));
    page(words.say("menu.sure"), text, cells.into(), facts)
}

pub fn friends(facts: &Facts) -> Page {
    let words = facts.words;
    let choice = |people| {
        let start = Command::Go(RoundCommand::Start { people, has_ghost: false });
        Cell::new(format!("friends-{people}"), words.fill("menu.archers", people), start)
            .with_icon("friend")
    };
    let cells = (2..=MOST_SIDES).map(choice).collect();
    page(words.say("menu.how_many"), words.say("menu.take_turns"), cells, facts)
}

pub fn rules(facts: &Facts) -> Page {
    let words = facts.words;
    let rules = words.say(&format!("card.rules_{}", facts.card.listing.mode.name));
    let text = format!("{rules}\n\n{}", words.say_for_device("card.aids"));
    page(words.say("menu.rules"), text, Vec::new(), facts)
}

pub fn notice(facts: &Facts) -> Page {
    page(facts.words.say("menu.notice"), facts.notice.into(), Vec::new(), facts)
}
