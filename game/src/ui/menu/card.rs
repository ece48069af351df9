//! One challenge's card: its terms before it is played, and a round's results after.

use super::{
    Cell, Command, Facts, Figure, Page, RoundCommand, Screen, challenges,
    page::{EXTRAS, FIRST},
    verdict,
};
use crate::{
    round::Json,
    ui::{commentary, plot::Plot},
};
use fyrox::core::visitor::prelude::*;
use rules::{
    medal::Medal,
    round::{Listing, Replay},
    sets::POINTS_TO_WIN,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit)]
pub enum Occasion {
    /// With the best round so far, if there is one.
    #[default]
    Brief,
    Finished,
    NewBest,
    /// From the records, or from a file.
    Recalled,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Card {
    pub listing: Listing,
    pub occasion: Occasion,
    pub replay: Json<Option<Replay>>,
}

impl Card {
    pub fn is_result(&self) -> bool {
        matches!(self.occasion, Occasion::Finished | Occasion::NewBest)
    }
}

type Figures = Vec<(&'static str, Figure)>;

fn best(listing: &Listing, facts: &Facts) -> Option<String> {
    let best = facts.records.best_under_any_rules(listing)?;
    let key = match facts.records.best(listing) {
        None => "card.best_earlier",
        Some(_) if best.assisted => "card.best_assisted",
        Some(_) => "card.best",
    };
    Some(facts.words.fill(key, best.score))
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> Figure {
    Figure::Text(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn terms(listing: &Listing, facts: &Facts) -> Figures {
    let words = facts.words;
    let takes = |medal| Figure::Text(verdict::requirement(medal, listing, words));
    let level = challenges::level_of_twin(listing, facts);
    let best = best(listing, facts).unwrap_or_else(|| words.say("card.unplayed"));
    vec![
        ("kind", joined([level, Some(challenges::kind(listing, facts)), Some(best)])),
        ("about", Figure::Text(words.own(&listing.terms.about))),
        ("rules", Figure::Text(words.say(&format!("card.rules_{}", listing.mode.name)))),
        ("bronze", takes(Medal::Bronze)),
        ("silver", takes(Medal::Silver)),
        ("gold", takes(Medal::Gold)),
        ("won", Figure::Medal(facts.records.medal(listing))),
        ("medal", Figure::Medal(None)),
    ]
}

fn results(card: &Card, replay: &Replay, facts: &Facts) -> Figures {
    let (words, listing) = (facts.words, &card.listing);
    let outcome = commentary::outcome(replay, &facts.sides(replay), words);
    let assisted = replay.assisted.then(|| words.say("card.assisted"));
    let (headline, remark) = if replay.with_friend {
        (String::new(), joined([assisted]))
    } else {
        let standing = match card.occasion {
            Occasion::NewBest => Some(words.say("card.new_best")),
            _ => best(listing, facts).filter(|_| {
                facts.records.best_under_any_rules(listing).is_some_and(|best| best.score > 0)
            }),
        };
        let score = words.fill("moment.points", replay.score);
        (commentary::medal_name(replay.medal, words), joined([Some(score), assisted, standing]))
    };
    let next = verdict::next_medal(replay, listing, words);
    let is_advised = !replay.with_friend && facts.is_own(replay);
    let own = replay.shots.iter().filter(|shot| shot.side == 0);
    let has_rings =
        !listing.mode.is_timed() && own.clone().any(|shot| shot.spot.is_some() && !shot.is_plain);
    vec![
        ("verdict", Figure::Text(headline)),
        ("outcome", Figure::Text(outcome.unwrap_or_default())),
        ("remark", remark),
        ("next-panel", Figure::Shown(!replay.with_friend)),
        ("next", Figure::Text(next.text)),
        ("next-medal", Figure::Medal(next.medal.or(replay.medal))),
        ("next-share", Figure::Bar(next.share)),
        ("advice-panel", Figure::Shown(is_advised)),
        ("advice", Figure::Text(verdict::observation(replay, listing, words))),
        ("group-panel", Figure::Shown(has_rings && !replay.with_friend)),
        ("group", Figure::Plot(Plot::group(own))),
        ("won", Figure::Medal(None)),
        ("medal", Figure::Medal(replay.medal)),
    ]
}

/// After a match that was won, the next rival; otherwise the next in the list.
fn next(card: &Card, facts: &Facts) -> Option<Cell> {
    let place = facts.listings.iter().position(|listing| listing.is(&card.listing))?;
    let has_won = card.replay.as_ref()?.sets.iter().flatten().next() >= Some(&POINTS_TO_WIN);
    let rung = challenges::ladder(facts).find(|(index, _)| has_won && *index > place);
    let (key, index) =
        rung.map_or(("menu.next", place + 1), |(index, _)| ("menu.next_rival", index));
    let command = Command::Go(RoundCommand::Brief(index));
    (index < facts.listings.len())
        .then(|| Cell::new("next", facts.words.say(key), command).with_icon("next"))
}

fn cells(card: &Card, has_results: bool, facts: &Facts) -> Vec<Cell> {
    let button = |name, command| Cell::button(name, command, facts.words);
    let start = |people, has_ghost| Command::Go(RoundCommand::Start { people, has_ghost });
    let is_result = card.is_result();
    let people = card.replay.as_ref().filter(|_| is_result).map_or(1, Replay::people);
    let can_race = !is_result && card.replay.as_ref().is_some_and(|replay| !replay.with_friend);
    let first = match is_result {
        true if facts.is_in_round => button("retry", Command::Go(RoundCommand::Retry)),
        true => button("retry", start(people, false)),
        false if can_race => Cell { name: "start".into(), ..button("race", start(1, true)) },
        false => button("start", start(1, false)),
    };
    let aside = match has_results {
        true => button("scores", Command::Open(Screen::Scores)),
        false => button("rules", Command::Open(Screen::Rules)),
    };
    let others = [
        card.replay.as_ref().map(|_| button("watch", Command::Go(RoundCommand::Watch))),
        can_race.then(|| button("alone", start(1, false))),
        (!is_result && card.listing.mode.has_two_sides)
            .then(|| button("friend", Command::Open(Screen::Friends))),
        next(card, facts).filter(|_| is_result && people == 1),
        is_result.then(|| button("challenges", Command::Swap(Screen::Challenges))),
        Some(aside.among(EXTRAS)),
        Some(Cell::back(facts.words)),
    ];
    let mut cells: Vec<_> = [first].into_iter().chain(others.into_iter().flatten()).collect();
    // After a gold there is little to retry for.
    let is_gold = card.replay.as_ref().is_some_and(|replay| replay.medal == Some(Medal::Gold));
    if let Some(place) = cells.iter().position(|cell| cell.name == "next").filter(|_| is_gold) {
        cells.swap(0, place);
    }
    cells[0].list = FIRST;
    cells
}

pub fn page(facts: &Facts) -> Page {
    let (card, listing) = (facts.card, &facts.card.listing);
    let round = card.replay.as_ref().filter(|_| card.occasion != Occasion::Brief);
    let rival = listing.rival_look.filter(|_| round.is_none_or(|replay| !replay.with_friend));
    let mut figures =
        round.map_or_else(|| terms(listing, facts), |replay| results(card, replay, facts));
    figures.extend([
        ("terms", Figure::Shown(round.is_none())),
        ("results", Figure::Shown(round.is_some())),
        ("shade", Figure::Shown(round.is_some_and(|replay| replay.medal.is_some()))),
        ("picture", challenges::picture(listing)),
        ("portrait", Figure::Portrait(rival)),
    ]);
    Page {
        layout: "card",
        heading: facts.words.own(&listing.terms.title),
        cells: cells(card, round.is_some(), facts),
        figures,
        ..Page::default()
    }
}
