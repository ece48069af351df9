//! A yes or no, asked before something that the player cannot take back.

use super::{Card, Cell, Command, Facts, Figure, Page};
use fyrox::core::visitor::prelude::*;
use std::path::PathBuf;

#[derive(Clone, Debug, Visit)]
pub enum Question {
    /// Watching ends the round that is being played.
    Watch(Box<Card>),
    LoadProfile(PathBuf),
}

impl Default for Question {
    fn default() -> Self {
        Self::Watch(Box::default())
    }
}

pub fn page(facts: &Facts) -> Page {
    let words = facts.words;
    let text = match facts.question {
        Question::Watch(_) => words.say("question.watch"),
        Question::LoadProfile(file) => {
            words.fill("question.profile", file.file_name().unwrap_or_default().display())
        }
    };
    Page {
        layout: "question",
        // No comes first, so that one Enter too many does no harm.
        cells: vec![
            Cell::button("no", Command::Back, words),
            Cell::button("yes", Command::Agree, words),
        ],
        figures: vec![("question", Figure::Text(text))],
        ..Page::default()
    }
}
