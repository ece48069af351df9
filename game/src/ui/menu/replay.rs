//! The controls over a replay that is showing.

use super::{Cell, Command, Facts, Figure, Page, Viewing, challenges};
use crate::{round::Show, ui::commentary};

pub fn page(facts: &Facts) -> Page {
    let (words, loading) = (facts.words, Show::default());
    let show = facts.show.unwrap_or(&loading);
    let cell = |name, label, viewing| Cell::new(name, label, Command::View(viewing));
    let last = show.replay.shots.iter().rfind(|shot| shot.landed_at() <= show.seconds);
    let [now, length] =
        [show.seconds, show.length()].map(|seconds| commentary::clock(seconds as u32));
    let cells = vec![
        cell(
            "play",
            words.say(if show.is_paused { "viewer.play" } else { "viewer.pause" }),
            Viewing::PlayOrPause,
        )
        .with_icon(if show.is_paused { "play" } else { "pause" }),
        cell("slow", words.fill("viewer.speed", show.speed()), Viewing::Slow),
        cell("follow", words.say(&format!("viewer.{}", show.viewpoint.as_ref())), Viewing::Follow),
        cell("seek", String::new(), Viewing::Seek),
        Cell::back(words),
    ];
    let (replay, listing) = (&*show.replay, &facts.card.listing);
    let name = facts.sides(replay).into_iter().nth(show.turn());
    let name = name.filter(|_| listing.mode.has_two_sides || !replay.archer.name.is_empty());
    let parts = [
        Some(words.own(&listing.terms.title)),
        name,
        Some(words.fill("viewer.score", show.score())),
    ];
    let heading = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let figures = vec![
        (
            "account",
            Figure::Text(
                last.map(|shot| commentary::account(shot, words).replace('\n', " · "))
                    .unwrap_or_default(),
            ),
        ),
        ("time", Figure::Text(format!("{now} / {length}"))),
        ("played", Figure::Bar(show.seconds / show.length())),
    ];
    let heading = challenges::marked(heading, show.replay.assisted, words);
    Page { layout: "replay", heading, cells, figures, ..Page::default() }
}
