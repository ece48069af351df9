//! The shipped challenges, and the rules of each mode as they are played.

use crate::{
    bot,
    run::{Run, assert_near, data},
};
use game::{
    Game,
    app::Order,
    bus::{Archer, find},
    event::GameEvent,
    level::load::Level,
    round::Round,
    rules::{
        Vec3,
        archer::ArcherId,
        draw::Refusal,
        handicap::Handicap,
        medal::Medal,
        rival::{Prospect, Rival, RivalMind},
        round::Standing,
    },
    scripts::{
        archer::{arrow_pool::ArrowPool, crossbow::Crossbow},
        modes::{SetMatch, challenge},
        target::Target,
        world::range_trigger::RangeTrigger,
    },
    support::{heights::Heights, scaled_colliders},
    text::Language,
    tools::{medal_simulation::MedalSimulation, trial_level::TrialLevel},
    ui::words::Words,
};
use serde_json::json;
use std::collections::HashSet;

const LEVELS: [&str; 2] = ["valley", "quarry"];

fn outcome(events: &[GameEvent]) -> (u32, Option<Medal>) {
    let mut ends = events.iter().filter_map(|event| match event {
        GameEvent::Round { score, medal, .. } => Some((*score, *medal)),
        _ => None,
    });
    let only = ends.next().unwrap();
    assert_eq!(ends.next(), None);
    only
}

fn refusals(events: &[GameEvent]) -> Vec<Refusal> {
    events
        .iter()
        .filter_map(|event| {
            if let GameEvent::Refused { reason, .. } = event { Some(*reason) } else { None }
        })
        .collect()
}

#[test]
fn true_shooting_earns_gold_in_every_challenge_and_free_play_comes_back_as_it_was() {
    let (mut modes, mut short) = (Vec::new(), Vec::new());
    for level in LEVELS {
        let mut run = Run::new(level);
        let before = run.state();
        assert!(run.0.listings().len() >= 5);
        for listing in run.0.listings() {
            run.begin(&listing.name, 1, false);
            let (score, medal) = outcome(&run.play_round(|_| [0.0; 2]));
            short.extend((medal != Some(Medal::Gold)).then_some((listing.name, score)));
            let chinese = Words { language: Language::Chinese, ..Words::default() };
            assert!(
                [&listing.terms.title, &listing.terms.about]
                    .iter()
                    .all(|text| text.starts_with("say:") && !chinese.own(text).is_ascii())
            );
            modes.push(listing.mode.name);
        }
        run.0.order(Order::FreePlay).unwrap();
        let after = run.state();
        assert!(after.targets.keys().eq(before.targets.keys()));
        assert_eq!((after.nodes, after.score, after.challenge), (before.nodes, 0, None));
    }
    assert_eq!(short, []);
    let count = |mode| modes.iter().filter(|each| **each == mode).count();
    assert_eq!(["gallery", "match", "field"].map(count), [5, 8, 3]);
}

#[test]
fn a_beginner_reaches_bronze_gold_needs_skill_and_the_ladder_rises() {
    let mut ladder = Vec::new();
    for level in LEVELS {
        let mut engine = crate::run::engine(&data());
        engine.add_plugin(Game::default());
        let mut model = TrialLevel::of(
            &Level::load(&data().level(level.as_ref(), "".as_ref()).unwrap(), &engine)
                .unwrap()
                .scene,
        );
        for root in model.challenges() {
            let graph = model.set_out(root);
            let (challenge, simulation) =
                (challenge::on(&graph[root]).unwrap(), MedalSimulation::of(graph, root).unwrap());
            let name = graph[root].name();
            // Bronze in a match takes a set point, which a beginner has only from the first rivals.
            let is_within_reach = challenge.duel().is_none_or(|duel| duel.rival.handicap > 70.0);
            let bronze = if is_within_reach { Handicap::BEGINNER } else { Handicap::EXPERT };
            assert!(simulation.earning(bronze, Medal::Bronze) >= 75, "{name}");
            assert!(simulation.earning(Handicap::BEGINNER, Medal::Gold) < 1, "{name}");
            assert!(simulation.earning(Handicap::EXPERT, Medal::Gold) >= 40, "{name}");
            if let Some(duel) = challenge.duel() {
                ladder.push((challenge.terms().order, duel.rival.handicap));
            }
        }
    }
    ladder.sort_by_key(|(order, _)| *order);
    assert!(ladder.is_sorted_by(|lower, higher| lower.1 > higher.1), "{ladder:?}");
}

#[test]
fn every_peg_can_be_walked_to_from_the_last() {
    for level in LEVELS {
        let mut run = Run::new(level);
        for listing in run.0.listings().into_iter().filter(|listing| listing.mode.name == "field") {
            run.begin(&listing.name, 1, false);
            let graph = run.graph();
            let ground = Heights::of_all(graph).remove(0);
            let height = |(x, z): (i32, i32)| ground.at(Vec3::new(x as f32, 0.0, z as f32));
            let pegs = challenge::stations(graph, Round::of(graph).unwrap().root)
                .into_iter()
                .map(|peg| graph[peg].global_position());
            let pegs: Vec<_> = pegs.map(|at| (at.x.round() as i32, at.z.round() as i32)).collect();
            // Gentle enough both ways, so that no one is led off a cliff.
            let (mut reached, mut waiting) = (HashSet::from([pegs[0]]), vec![pegs[0]]);
            while let Some((x, z)) = waiting.pop() {
                let is_gentle = |to: &(i32, i32)| {
                    height(*to).is_some()
                        && ground.normal(Vec3::new(to.0 as f32, 0.0, to.1 as f32)).y > 0.7
                };
                waiting.extend(
                    [(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)]
                        .into_iter()
                        .filter(is_gentle)
                        .filter(|to| reached.insert(*to)),
                );
            }
            assert!(pegs.iter().all(|peg| reached.contains(peg)), "{}", listing.name);
        }
    }
}

fn shoot_what_is_up(run: &mut Run) -> u32 {
    run.draw(2.0);
    let target = (0..200).find_map(|_| (run.wait(0.1), bot::choice(run.graph())).1).unwrap();
    let worth = *Target::named(run.graph(), &target).unwrap().points;
    run.play(json!([{"aim": target}]));
    run.fire().points / worth
}

#[test]
fn a_gallery_multiplies_a_streak_fines_a_spared_target_and_ends_on_the_minute() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    assert_eq!([(); 4].map(|()| shoot_what_is_up(&mut run)), [1, 1, 1, 2]);
    run.draw(2.0);
    let before = run.state().score;
    while !(2.9..3.0).contains(&run.state().targets["spared-1"].y) {
        run.wait(0.1);
    }
    let events = run.play(json!([{"aim": "spared-1"}, {"tap": "fire"}, {"wait": 0.6}]));
    assert!(
        events.contains(&GameEvent::Penalty { points: 25 })
            && events.contains(&GameEvent::Streak { multiplier: 1 }),
        "{events:?}"
    );
    assert_eq!((run.state().score, run.shown("gain").unwrap().as_str()), (before - 25, "-25"));
    assert_eq!(refusals(&run.tap("slot_3")), [Refusal::InARound]);

    let events = run.wait(60.0);
    assert_eq!(outcome(&events).0, before - 25);
    assert_near(Round::of(run.graph()).unwrap().replay.seconds, 60.0, 0.02);
    assert_eq!(refusals(&run.tap("draw")), [Refusal::RoundOver]);

    let nodes = run.state().nodes;
    assert!(run.tap("retry").contains(&GameEvent::Start { challenge: "harvest-fair".into() }));
    let state = run.state();
    assert_eq!(
        (state.score, state.nodes, state.bolts.len(), state.challenge.unwrap().over),
        (0, nodes, 0, false)
    );
}

#[test]
fn a_field_course_takes_three_bolts_at_each_peg_and_only_at_its_own_face() {
    let mut run = Run::new("valley");
    run.begin("knoll-walk", 1, false);
    assert_eq!(
        [[0.0, 0.0], [0.15, 0.0], [0.0, 0.9]].map(|offset| run.shoot("face-1", offset).points),
        [10, 8, 0]
    );
    run.wait(0.1);
    assert_eq!((run.state().score, run.shown("standing").unwrap().as_str()), (18, "Peg 2 of 3"));
    assert_eq!(
        (refusals(&run.draw(0.1)), run.shown("waypoint").unwrap().as_str()),
        (vec![Refusal::OffThePeg], "19 m")
    );
    run.play(
        json!([{"look": [3, 0]}, {"move": [0, 1]}, {"wait": 4.2}, {"move": [0, 0]}, {"wait": 0.5}]),
    );
    assert_eq!(run.state().range.unwrap(), "peg-2");
    assert_eq!(run.shoot("face-2", [0.0; 2]).points, 10);
}

#[test]
fn friends_take_turns_and_a_shoot_off_goes_to_the_nearer() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, true);
    // Five tied sets, and then the second archer is nearer within the same ring.
    let events = run.play_round(|shot| [if shot == 30 { 0.04 } else { 0.02 }, 0.0]);
    let sets = events.iter().filter_map(|event| {
        if let GameEvent::Set { points } = event { Some(points.clone()) } else { None }
    });
    assert_eq!(sets.collect::<Vec<_>>(), [[1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [5, 6]]);
    assert_eq!(events.iter().filter(|event| matches!(event, GameEvent::Turn { .. })).count(), 11);
    assert!(!events.iter().any(|event| matches!(event, GameEvent::RivalShot { .. })));
    assert_eq!(outcome(&events).1, None);
}

#[test]
fn a_match_waits_for_the_rivals_bolts_and_for_one_that_never_lands() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    run.play(json!([{"look": [0, 45]}]));
    for _ in 0..3 {
        run.draw(2.0);
        run.tap("fire");
    }
    assert_eq!(refusals(&[run.draw(0.5), run.tap("fire")].concat()), [Refusal::Wait]);
    assert!(run.wait(7.0).contains(&GameEvent::Set { points: vec![0, 2] }));
    assert!(run.state().power > 0.0 && run.state().challenge.unwrap().bolts_left == Some(3));
    assert!(
        matches!(run.state().challenge.unwrap().standing, Standing::Sets { sets, .. } if sets == [0, 2])
    );
}

/// The rival's own code looses real bolts at a 60 cm face 35 m away.
#[test]
fn a_rivals_mean_score_in_still_air_is_the_handicap_tables() {
    const BOLTS: u64 = 1500;
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    let (post, target) =
        (*run.script::<SetMatch>().rival_post, *run.script::<SetMatch>().rival_target);
    let graph = run.graph_mut();
    let at = graph[post].global_position() + Vec3::new(0.0, 4.0, 34.7);
    graph[target].set_scale(Vec3::repeat(0.5));
    graph.set_global_position(target, at);
    scaled_colliders::mend_colliders(graph);
    run.wait(0.1);
    let graph = run.graph();
    let face = &graph[*Target::named(graph, "rival").unwrap().face];
    assert_near((face.global_position() - graph[post].global_position()).norm(), 35.0, 0.05);
    let (node, pool) = find::the::<ArrowPool>(graph).unwrap();
    let (pool, mut rival) = (pool.clone(), Archer::of(graph, ArcherId(1)).unwrap().clone());
    let crossbow = Archer::viewed(graph).unwrap().gear.script::<Crossbow>(graph).unwrap().clone();
    let prospect = Prospect {
        eye: graph[post].global_position(),
        face: game::support::pose::rigid(&face.global_transform()),
        speed: crossbow.tuning.full_speed,
        ballistics: *pool.ballistics,
        wind: Vec3::zeros(),
    };
    for (handicap, expected) in [(10.0, 9.598), (30.0, 8.611), (50.0, 6.614), (70.0, 3.391)] {
        let (mut mind, mut rings) =
            (RivalMind::new(Rival { handicap, ..Rival::default() }, 0), Vec::new());
        for _ in 0..BOLTS / 30 {
            for _ in 0..30 {
                rival.view = mind.aim(&prospect);
                let launch = crossbow.launch(&rival, &pool, run.graph(), 1.0).unwrap();
                run.0.engine.script_processor.scripted_scenes[0]
                    .message_sender
                    .send_to_target(node, launch);
            }
            let hits = run
                .wait(0.75)
                .into_iter()
                .filter_map(|event| if let GameEvent::Hit(hit) = event { hit.ring } else { None });
            rings.extend(hits);
        }
        // Three standard errors of the widest of these.
        assert_near(
            rings.iter().sum::<u32>() as f32 / BOLTS as f32,
            expected,
            (10.5 - expected) * 0.035,
        );
    }
}

#[test]
fn a_bell_found_in_a_round_still_scores_in_free_play() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, false);
    run.wait(0.1);
    assert_eq!(run.shoot("static-bell", [0.0; 2]).target.as_deref(), Some("static-bell"));
    run.0.order(Order::FreePlay).unwrap();
    run.tap("slot_1");
    assert_eq!(run.shoot("static-bell", [0.0; 2]).points, 25);
}

#[test]
fn each_friend_has_a_sight_and_it_lasts_through_a_replay() {
    let mut run = Run::new("valley");
    run.begin("wren", 1, true);
    run.tap("sight_up");
    for clicks in [[0, 0], [0, 1]] {
        let target = run.state().challenge.unwrap().target.unwrap();
        (0..3).for_each(|_| _ = run.shoot(&target, [0.0; 2]));
        run.wait(0.1);
        assert_eq!(run.state().sight, clicks);
    }
    let replay = Round::of(run.graph()).unwrap().replay.0.clone();
    run.0.order(Order::Watch(game::round::Json(replay.into()))).unwrap();
    run.begin("wren", 1, false);
    assert_eq!(run.state().sight, [0, 1]);
    run.begin("knoll-walk", 1, false);
    assert_eq!(run.state().sight, [0, 0]);
}

#[test]
fn each_range_hides_one_bell_that_scores_once() {
    for level in LEVELS {
        let mut run = Run::new(level);
        let graph = run.graph();
        let ranges: Vec<_> = find::all::<RangeTrigger>(graph)
            .map(|(node, _)| (graph[node].name_owned(), graph[node].global_position()))
            .collect();
        assert!(ranges.len() >= 2);
        for (range, feet) in ranges {
            let target = format!("{range}-bell");
            run.place(feet);
            run.draw(2.0);
            let events = run.play(json!([{"aim": target}, {"tap": "fire"}, {"wait": 2}]));
            assert!(
                events.contains(&GameEvent::Found { target: target.clone() }),
                "{target}: {events:?}"
            );
            assert_eq!(run.shoot(&target, [0.0; 2]).points, 0);
        }
        assert_eq!(run.state().score % 25, 0);
    }
}
