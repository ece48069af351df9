//! The levels, as cards.

use super::{Cell, Command, Facts, Figure, Page};
use crate::{storage::pictures, text::Catalog, ui::words::Words};
use std::path::PathBuf;

/// It is for tuning and tests, and `--level` opens it.
const UNLISTED: &str = "data/levels/gym.rgs";

fn text(level: &str, part: &str, words: &Words) -> Option<String> {
    Catalog::of(words.language).find(&format!("levels.{level}_{part}"), &[], |_| None)
}

/// A player's own level goes by its file's name.
pub fn title(level: &str, words: &Words) -> String {
    text(level, "name", words).unwrap_or_else(|| level.into())
}

pub fn page(facts: &Facts) -> Page {
    let words = facts.words;
    let listed = facts.levels.iter().enumerate().filter(|(_, file)| !file.ends_with(UNLISTED));
    let card = |(place, (index, file)): (usize, (usize, &PathBuf))| {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let medals: Vec<_> = (facts.listings.iter().filter(|listing| listing.level == name))
            .map(|listing| facts.records.medal(listing))
            .collect();
        Cell {
            value: text(&name, "about", words).unwrap_or_else(|| words.say("levels.own")),
            ..Cell::new(format!("level-{place}"), title(&name, words), Command::Level(index))
        }
        .with("picture", Figure::Picture(pictures::of_level(file)))
        // A level's medal is the one that all its challenges have earned.
        .with("medal", Figure::Medal(medals.into_iter().min().flatten()))
        .with("portrait", Figure::Portrait(None))
        .with_icon("")
    };
    let cells = (1..).zip(listed).map(card).chain([Cell::back(words)]).collect();
    Page { layout: "levels", heading: words.say("menu.levels"), cells, ..Page::default() }
}
