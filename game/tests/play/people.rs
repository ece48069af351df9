//! Figures, hands, ghosts and signs.

use crate::{
    console::Console,
    rounds::win,
    run::{Run, data},
};
use fyrox::{graph::SceneGraph, gui::message::KeyCode, scene::node::Node};
use game::{
    app::{Order, Play},
    bus::{Archer, Bus, Controller, find},
    event::GameEvent,
    round::{Json, Round},
    rules::{
        TICK, Vec2, Vec3, acting::Act, archer::ArcherId, intent::Intent, look::Look, view::View,
    },
    scripts::{
        archer::roster,
        modes::SetMatch,
        people::{banter::Line, figure::Figure},
        world::lettering::Lettering,
    },
    storage,
    support::{pose, tree},
    text::Language,
    ui::{emblems, words::Words},
};
use serde_json::json;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const RIVAL: ArcherId = ArcherId(1);

fn part<'a>(run: &'a Run, archer: ArcherId, name: &str) -> &'a Node {
    run.graph().find_by_name(Archer::of(run.graph(), archer).unwrap().figure, name).unwrap().1
}

fn act(run: &Run, archer: ArcherId) -> Act {
    let figure = Archer::of(run.graph(), archer).unwrap().figure;
    run.graph().try_get_script_of::<Figure>(figure).unwrap().act()
}

#[test]
fn eight_rivals_each_have_their_own_look_and_pace_and_stand_in_view() {
    let (mut looks, mut paces) = (BTreeSet::new(), BTreeSet::new());
    for level in ["valley", "quarry"] {
        let mut run = Run::new(level);
        for listing in run.0.listings().into_iter().filter(|listing| listing.mode.has_two_sides) {
            run.begin(&listing.name, 1, false);
            run.wait(0.3);
            let rival = run.script::<SetMatch>().rival.clone_inner();
            assert!(part(&run, RIVAL, &format!("look_{}", rival.look.key())).global_visibility());
            let head = part(&run, RIVAL, "head").global_position();
            let seen = pose::to_local(&run.camera().global_transform(), head).unwrap();
            // With room to spare in an upright window, at the default field of view.
            assert!(
                seen.x.abs() < 0.5 * seen.z && seen.y.abs() < 0.5 * seen.z,
                "{}: {seen:?}",
                listing.name
            );
            assert!(run.shown("speech").is_some());
            looks.insert(rival.look.key());
            paces.insert(rival.reply_time.to_bits());
        }
    }
    assert_eq!((looks.len(), paces.len()), (8, 8));
}

#[test]
fn every_look_has_a_portrait_a_name_and_lines_in_both_languages() {
    for (look, language) in
        Look::iter().flat_map(|look| [(look, Language::English), (look, Language::Chinese)])
    {
        assert!(data().root().join(emblems::portrait_path(look)).is_file());
        for key in Line::iter().map(|line| line.key(look)).chain([format!("look.{}", look.key())]) {
            let text = Words { language, ..Words::default() }.say(&key);
            assert!(
                !text.contains("??") && text.is_ascii() == (language == Language::English),
                "{key}"
            );
        }
    }
}

#[test]
fn a_rival_spans_aims_along_the_bolt_shoots_watches_and_reacts_with_planted_feet() {
    let mut run = Run::new("quarry");
    run.begin("goshawk", 1, false);
    run.wait(0.5);
    let feet = |run: &Run| {
        ["foot_left", "foot_right"].map(|foot| part(run, RIVAL, foot).global_position().xz())
    };
    let (planted, mut acts) = (feet(&run), vec![act(&run, RIVAL)]);
    run.draw(2.0);
    run.play(json!([{"aim": "own", "offset": [2, 0]}, {"tap": "fire"}]));
    for _ in 0..300 {
        let aimed = part(&run, RIVAL, "bow").look_vector();
        if let Some(GameEvent::RivalShot { bolt }) = run.wait(TICK).first() {
            let flown = run.state().bolts.into_iter().find(|each| each.bolt == *bolt).unwrap();
            let flown =
                run.graph()[find::the::<game::scripts::archer::arrow_pool::ArrowPool>(run.graph())
                    .unwrap()
                    .1
                    .bolts()[flown.bolt]
                    .node()]
                .local_transform()
                .rotation()
                .transform_vector(&Vec3::z());
            assert!(
                aimed.angle(&flown).to_degrees() < 4.0 && flown.y < -0.25,
                "{aimed:?} {flown:?}"
            );
        }
        acts.push(act(&run, RIVAL));
        assert!(feet(&run).iter().zip(planted).all(|(now, then)| (now - then).norm() < 0.003));
    }
    acts.dedup();
    use Act::*;
    assert_eq!(acts, [Idle, Aim, Shoot, Watch, Cheer, Idle]);
}

#[test]
fn a_walking_figures_planted_foot_stays_put_whichever_way_it_goes() {
    let mut run = Run::new("gym");
    let id = roster::join(
        run.graph_mut(),
        "Walker",
        Controller::default(),
        Vec3::new(0.0, 0.0, -40.0),
        View::default(),
    )
    .unwrap();
    for stick in [Vec2::y(), Vec2::x() * 0.5, -Vec2::y()] {
        let mut intent = Intent::default();
        intent.stick = stick;
        Archer::of_mut(run.graph_mut(), id).unwrap().controller = Controller::Remote(intent);
        run.wait(1.5);
        let path: Vec<_> = (0..60)
            .map(|_| (run.wait(TICK), part(&run, id, "foot_left").global_position()).1)
            .collect();
        let floor = path.iter().map(|at| at.y).fold(f32::MAX, f32::min);
        let slips: Vec<_> = path
            .windows(2)
            .filter(|pair| pair.iter().all(|at| at.y < floor + 0.001))
            .map(|pair| (pair[1] - pair[0]).norm())
            .collect();
        assert!(
            act(&run, id) == Act::Walk && slips.len() > 8 && slips.iter().all(|slip| *slip < 0.005),
            "{stick:?}: {slips:?}"
        );
    }
}

#[test]
fn the_left_hand_holds_the_stock_follows_the_crank_and_carries_the_bolt() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    let hand = |run: &Run| {
        let names = ["left_hand_stock", "left_hand_crank", "left_hand_bolt"];
        let shown: Vec<_> = names
            .into_iter()
            .filter(|name| run.graph()[run.node(name)].global_visibility())
            .collect();
        assert_eq!(shown.len(), 1);
        shown[0]
    };
    // In the crossbow's own metres.
    let on = |run: &Run, holder: &str| {
        let [hand, holder] = [hand(run), holder].map(|name| &run.graph()[run.node(name)]);
        pose::to_local(&holder.global_transform(), hand.global_position()).unwrap()
    };
    run.wait(0.2);
    let (first, on_stock) = (hand(&run), on(&run, "gloves"));
    run.play(json!([{"press": "draw"}, {"wait": 0.3}]));
    let on_knob = on(&run, "crank");
    for _ in 0..100 {
        run.wait(TICK);
        assert!(hand(&run) == "left_hand_crank" && (on(&run, "crank") - on_knob).norm() < 0.002);
    }
    run.play(json!([{"release": "draw"}, {"tap": "fire"}, {"wait": 0.25}]));
    let on_bolt = on(&run, "loaded bolt");
    run.wait(0.15);
    assert!(hand(&run) == "left_hand_bolt" && (on(&run, "loaded bolt") - on_bolt).norm() < 0.01);
    run.wait(0.6);
    assert!(
        [first, hand(&run)] == ["left_hand_stock"; 2]
            && (on(&run, "gloves") - on_stock).norm() < 1e-3
    );
}

#[test]
fn a_replay_of_the_first_release_is_seen_from_outside_with_both_figures() {
    let mut run = Run::new("valley");
    let replay =
        storage::read_replay(&data().root().join("game/tests/fixtures/version-1.replay")).unwrap();
    let nodes = run.state().nodes;
    run.0.order(Order::Watch(Json(replay.into()))).unwrap();
    let mut acts = BTreeSet::new();
    for _ in 0..100 {
        run.wait(0.1);
        acts.extend([ArcherId::PLAYER, RIVAL].map(|id| format!("{} {:?}", id.0, act(&run, id))));
    }
    assert!(
        ["0 Span", "0 Shoot", "1 Span", "1 Aim", "1 Shoot"].iter().all(|act| acts.contains(*act)),
        "{acts:?}"
    );
    assert!(
        part(&run, ArcherId::PLAYER, "look_forester").global_visibility()
            && run.camera().name() == "outside camera"
    );
    run.0.order(Order::FreePlay).unwrap();
    assert_eq!(run.state().nodes, nodes);
}

#[test]
fn a_ghost_shoots_the_raced_round_again_and_touches_nothing() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    run.play_round(|_| [0.0; 2]);
    let raced = Round::of(run.graph()).unwrap().replay.0.clone();
    let (shot, score) = (raced.shots[3].clone(), raced.score);
    run.0
        .order(Order::Play(Play {
            challenge: "harvest-fair".into(),
            ghost: Json(Some(raced.into())),
            ..Play::default()
        }))
        .unwrap();
    let mut events = run.wait(shot.landed_at() + 0.1);
    let figure = Archer::of(run.graph(), ArcherId(1)).unwrap().figure;
    let bolts = tree::family(run.graph(), figure).into_iter().map(|node| &run.graph()[node]);
    let mut shown = bolts.filter(|node| node.global_visibility());
    assert!(shown.any(|node| (node.global_position() - shot.at(f32::MAX).0).norm() < 0.01));
    events.extend(run.wait(62.0));
    assert!(
        !events.iter().any(|event| matches!(event, GameEvent::Hit(_) | GameEvent::Down { .. }))
    );
    let archers: Vec<_> =
        run.state().archers.into_iter().map(|each| (each.name, each.score)).collect();
    assert_eq!(archers, [("Player".into(), 0), ("Ghost".into(), score)]);
}

#[test]
fn a_typed_name_and_a_chosen_look_are_in_the_replay_and_race_it_brings_their_ghost() {
    let mut console = Console::at_title();
    console.choose_each(["settings", "tab-6"]);
    [KeyCode::ArrowDown, KeyCode::Enter].into_iter().for_each(|key| console.key(key, None));
    "Zoë".chars().for_each(|letter| console.key(KeyCode::KeyZ, Some(letter)));
    [KeyCode::Enter, KeyCode::ArrowDown, KeyCode::ArrowRight]
        .into_iter()
        .for_each(|key| console.key(key, None));
    console.choose("back");
    win(&mut console, 2);
    assert!(
        console.text("outcome").starts_with("Zoë won 6")
            && console.events("shot")[0]["archer"] == "Zoë"
    );

    console
        .game
        .account
        .profile
        .change(|settings| (settings.name, settings.look) = Default::default());
    console.choose("watch");
    let looks = |console: &mut Console| {
        Vec::from_iter(Bus::of(console.graph()).unwrap().archers.iter().map(|each| each.look))
    };
    assert!(
        console.text("heading").starts_with("Wren · Zoë")
            && looks(&mut console) == [Look::Miller, Look::Wren]
    );
    for (cell, count) in [("start", 3), ("alone", 2)] {
        console.open_challenges();
        console.choose_each(["challenge-2", cell]);
        assert_eq!(looks(&mut console), [Look::Forester, Look::Wren, Look::Miller][..count]);
    }
}

#[test]
fn every_board_of_every_signpost_is_lettered() {
    let run = Run::new("valley");
    let boards: Vec<_> = find::all::<Lettering>(run.graph())
        .map(|(node, _)| run.graph()[node].children().len())
        .collect();
    assert_eq!(boards, [1; 6]);
}

#[test]
fn friends_wait_on_decks_like_the_rivals() {
    let mut run = Run::new("valley");
    let play = game::app::Play { challenge: "wren".into(), friends: 3, ..Default::default() };
    run.0.order(game::app::Order::Play(play)).unwrap();
    run.wait(0.2);
    let decks: Vec<_> =
        run.graph().linear_iter().filter(|node| node.name() == "deck.glb").collect();
    for friend in &run.state().archers[1..] {
        let is_under = |deck: &&Node| (deck.global_position() - friend.position).norm() < 0.31;
        assert!(decks.iter().any(is_under), "{}", friend.name);
    }
}
