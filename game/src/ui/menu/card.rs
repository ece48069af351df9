//! One challenge's card: its terms before it is played, and a round's results after.

use super::{Cell, Command, Facts, Figure, Page, RoundCommand, Screen, challenges};
use crate::{
    round::Json,
    ui::{commentary, plot::Plot, screen, words::Words},
};
use fyrox::core::visitor::prelude::*;
use rules::{
    Vec2,
    medal::Medal,
    modes::MOST_SIDES,
    round::{Listing, Replay, Shot},
    sets::{POINTS_TO_WIN, SET_POINT_WORTH, WIN_WORTH},
};
use std::collections::BTreeSet;

/// As many as fit. A longer card shows its last.
const ROWS: usize = 7;
const TITLE_LETTERS: usize = 28;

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
    /// Where that has just been saved.
    pub file: String,
}

impl Card {
    pub fn is_result(&self) -> bool {
        matches!(self.occasion, Occasion::Finished | Occasion::NewBest)
    }
}

fn bolts(shots: &[&Shot], is_timed: bool, has_room: bool, words: &Words) -> String {
    let total: i64 = shots.iter().map(|shot| i64::from(shot.points)).sum();
    if is_timed {
        let hits = shots.iter().filter(|shot| shot.points > 0).count().to_string();
        return words.say_with(
            "card.hits",
            &[("one", &hits), ("other", &shots.len().to_string()), ("what", &total.to_string())],
        );
    }
    let rings =
        shots.iter().take(6).map(|shot| if shot.x { "X".into() } else { shot.points.to_string() });
    if shots.is_empty() {
        String::new()
    } else if !has_room {
        total.to_string()
    } else {
        format!("{}  =  {total}", rings.collect::<Vec<_>>().join("  "))
    }
}

/// The rows' numbers and a column for each side, each with a heading and a line for each end.
fn score_card(
    replay: &Replay,
    Listing { mode, rival, .. }: &Listing,
    words: &Words,
) -> [String; MOST_SIDES + 1] {
    let ends: BTreeSet<_> = replay.shots.iter().map(|shot| shot.end).collect();
    let ends = || ends.iter().skip(ends.len().saturating_sub(ROWS));
    let numbers = ends().map(|end| end.saturating_add(1).to_string());
    let mut sides = commentary::sides(replay, rival, words);
    sides.truncate(if mode.has_two_sides { MOST_SIDES } else { 1 });
    let has_room = sides.len() <= 2;
    let column = |(side, name): (usize, &String)| {
        let line = |end: &u32| {
            bolts(&replay.end(side, *end).collect::<Vec<_>>(), mode.is_timed(), has_room, words)
        };
        let name = if has_room { name.clone() } else { screen::shorten(name, 11) };
        ends().map(line).fold(name, |column, line| column + "\n" + &line)
    };
    let heading = words.say(&format!("card.row_{}", mode.name));
    let numbers = numbers.fold(heading, |column, line| column + "\n" + &line);
    let mut columns = [numbers].into_iter().chain(sides.iter().enumerate().map(column));
    std::array::from_fn(|_| columns.next().unwrap_or_default())
}

/// What a medal takes, in a few plain words.
fn requirement(medal: Medal, listing: &Listing, words: &Words) -> String {
    let least = listing.terms.medals()[medal as usize];
    let takes = match medal {
        _ if !listing.mode.has_two_sides => words.fill("card.takes_points", least),
        _ if least > WIN_WORTH && medal > Medal::Bronze => {
            words.fill("card.takes_mean_set", least - WIN_WORTH)
        }
        Medal::Bronze if least <= SET_POINT_WORTH => words.say("card.takes_set_point"),
        Medal::Bronze => words.fill("card.takes_set_point_and", least),
        _ => words.say("card.takes_win"),
    };
    words.say_with(
        "card.takes",
        &[("one", &commentary::medal_name(Some(medal), words)), ("other", &takes)],
    )
}

/// The large line and the small one.
fn verdict(card: &Card, facts: &Facts) -> [String; 2] {
    let words = facts.words;
    let best = facts.records.best_under_any_rules(&card.listing).map(|best| {
        let key = match facts.records.best(&card.listing) {
            None => "card.best_earlier",
            Some(_) if best.assisted => "card.best_assisted",
            Some(_) => "card.best",
        };
        words.fill(key, best.score)
    });
    let Some(replay) = &*card.replay else {
        return [
            challenges::kind(&card.listing, facts),
            best.unwrap_or_else(|| words.say("card.unplayed")),
        ];
    };
    let outcome = commentary::outcome(replay, &card.listing.rival, words);
    let standing = match card.occasion {
        Occasion::NewBest => Some(words.say("card.new_best")),
        Occasion::Brief if facts.records.best(&card.listing).is_none() => best,
        Occasion::Brief => Some(words.say("card.your_best")),
        Occasion::Finished | Occasion::Recalled => best,
    };
    let mark = replay.assisted.then(|| words.say("card.assisted"));
    match replay.with_friend {
        true => [outcome.unwrap_or_default(), mark.unwrap_or_default()],
        false => [
            format!("{}  ·  {}", replay.score, commentary::medal_name(replay.medal, words)),
            mark.into_iter().chain(outcome).chain(standing).collect::<Vec<_>>().join("  ·  "),
        ],
    }
}

/// After a match that was won, the next rival; otherwise the next in the list.
fn next(card: &Card, facts: &Facts) -> Option<Cell> {
    let place = facts.listings.iter().position(|listing| listing.is(&card.listing))?;
    let has_won = card.replay.as_ref()?.sets.iter().flatten().next() >= Some(&POINTS_TO_WIN);
    let rung = challenges::ladder(facts).find(|(index, _)| has_won && *index > place);
    let (key, index) =
        rung.map_or(("menu.next", place + 1), |(index, _)| ("menu.next_rival", index));
    (index < facts.listings.len())
        .then(|| Cell::new("next", facts.words.say(key), Command::Go(RoundCommand::Brief(index))))
}

fn cells(card: &Card, facts: &Facts) -> Vec<Cell> {
    let words = facts.words;
    let start = |people, has_ghost| Command::Go(RoundCommand::Start { people, has_ghost });
    let is_result = card.is_result();
    let people = card.replay.as_ref().filter(|_| is_result).map_or(1, Replay::people);
    let can_race = !is_result && card.replay.as_ref().is_some_and(|replay| !replay.with_friend);
    let first = match is_result {
        true if facts.is_in_round => Cell::button("retry", Command::Go(RoundCommand::Retry), words),
        true => Cell::button("retry", start(people, false), words),
        false if can_race => Cell::new("start", words.say("menu.race"), start(1, true)),
        false => Cell::button("start", start(1, false), words),
    };
    let list = Command::Swap(Screen::Challenges { page: 0 });
    let others = [
        can_race.then(|| Cell::button("alone", start(1, false), words)),
        card.replay
            .as_ref()
            .map(|_| Cell::button("watch", Command::Go(RoundCommand::Watch), words)),
        (!is_result && card.listing.mode.has_two_sides)
            .then(|| Cell::button("friend", Command::Open(Screen::Friends), words)),
        next(card, facts).filter(|_| is_result && people == 1),
        is_result.then(|| Cell::button("challenges", list, words)),
        Some(Cell::button("back", Command::Back, words)),
    ];
    [first].into_iter().chain(others.into_iter().flatten()).collect()
}

pub fn page(facts: &Facts) -> Page {
    let (card, words) = (facts.card, facts.words);
    let terms = &card.listing.terms;
    let medals = Medal::ALL.map(|medal| requirement(medal, &card.listing, words));
    let is_crowded = card.replay.as_ref().is_some_and(|replay| replay.people() > 2);
    let own: Vec<_> = card
        .replay
        .iter()
        .flat_map(|replay| &replay.shots)
        .filter(|shot| shot.side == 0 && !is_crowded)
        .collect();
    let spots: Vec<_> = own.iter().filter_map(|shot| shot.spot).map(Vec2::from).collect();
    let middle = (!spots.is_empty()).then(|| spots.iter().sum::<Vec2>() / spots.len() as f32);
    let middle =
        middle.map(|middle| words.fill("card.group", commentary::offset(middle.into(), words)));
    let [rows, ours, theirs, third, fourth] = card
        .replay
        .as_ref()
        .map(|replay| score_card(replay, &card.listing, words))
        .unwrap_or_default();
    let rules = card.replay.is_none().then(|| {
        format!(
            "{}\n\n{}",
            words.say(&format!("card.rules_{}", card.listing.mode.name)),
            words.say_for_device("card.aids")
        )
    });
    let [verdict, remark] = verdict(card, facts);
    let best = facts.records.medal(&card.listing);
    let medal = card.replay.as_ref().map_or(best, |replay| replay.medal);
    let is_among_friends = card.replay.as_ref().is_some_and(|replay| replay.with_friend);
    let rival = card.listing.rival_look.filter(|_| !is_among_friends);
    let level =
        challenges::level_of_twin(&card.listing, facts).map(|level| format!("{level}  ·  "));
    let texts = [
        ("heading", screen::shorten(&words.own(&terms.title), TITLE_LETTERS)),
        ("about", level.unwrap_or_default() + &words.own(&terms.about)),
        ("verdict", verdict),
        ("remark", remark),
        ("medals", if is_among_friends { String::new() } else { medals.join("  ·  ") }),
        ("rules", rules.unwrap_or_default()),
        ("ends", rows),
        ("ours", ours),
        ("theirs", theirs),
        ("third", third),
        ("fourth", fourth),
        ("middle", middle.unwrap_or_default()),
    ];
    let texts = texts.into_iter().map(|(name, text)| (name, Figure::Text(text)));
    Page {
        layout: "card",
        cells: cells(card, facts),
        note: if card.file.is_empty() {
            String::new()
        } else {
            words.fill("card.saved", &card.file)
        },
        figures: texts
            .chain([
                ("group", Figure::Plot(Plot::group(own))),
                ("medal", Figure::Medal(medal)),
                ("portrait", Figure::Portrait(rival)),
                ("group-panel", Figure::Shown(!is_crowded)),
            ])
            .collect(),
        ..Page::default()
    }
}
