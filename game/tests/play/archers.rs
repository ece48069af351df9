//! Many archers in one scene.

use crate::run::{Run, assert_near};
use game::{
    app::{LogEntry, Order},
    bus::{Archer, Controller},
    event::GameEvent,
    rules::{
        Vec2, Vec3,
        archer::ArcherId,
        intent::{Action, Intent},
        kit::Item,
        view::View,
    },
    scripts::{archer::roster, target::Target},
    tools::scenario,
};
use serde_json::json;

/// At the static range, with seven others in two rows beside and behind the player.
fn eight() -> (Run, Vec<ArcherId>) {
    let mut run = Run::new("valley");
    run.play(json!([{"tap": "slot_1"}, {"wait": 0.2}]));
    let feet = run.state().position;
    let guests = [-1.5, -1.125, -0.75, 0.0, 0.75, 1.125, 1.5].map(|aside| {
        let back = if [0.0, 1.125].contains(&f32::abs(aside)) { -0.9 } else { 0.0 };
        let (remote, at) =
            (Controller::Remote(Intent::default()), feet + Vec3::new(aside, 0.0, back));
        roster::join(run.graph_mut(), "Guest", remote, at, View::default()).unwrap()
    });
    run.wait(0.3);
    (run, guests.into())
}

fn intent(run: &mut Run, archer: ArcherId) -> &mut Intent {
    match &mut Archer::of_mut(run.graph_mut(), archer).unwrap().controller {
        Controller::Remote(intent) => intent,
        other => panic!("{other:?}"),
    }
}

fn tick(run: &mut Run, count: u32) {
    (0..count).for_each(|_| run.0.tick().unwrap());
}

#[test]
fn eight_shoot_on_one_tick_and_each_is_scored_for_their_own_bolt() {
    let (mut run, guests) = eight();
    let node = run.node("large-4");
    let target = run.graph_mut().try_get_script_of_mut::<Target>(node).unwrap();
    *target.scoring = game::rules::scoring::Scoring::Rings;
    let ring_width = *target.width / 20.0;
    intent(&mut run, guests[0]).equip = Some(Item::Heavy);
    guests.iter().for_each(|guest| intent(&mut run, *guest).press(Action::Draw));
    run.draw(2.1);
    // The player goes for the ten, and each guest for the next ring out.
    for (rings_out, guest) in (1..).zip(&guests) {
        let offset = Vec2::y() * ring_width * (rings_out as f32 + 0.5);
        let view = scenario::solve(
            Archer::of(run.graph(), *guest).unwrap(),
            run.graph(),
            "large-4",
            offset,
        )
        .unwrap();
        let intent = intent(&mut run, *guest);
        intent.view = view;
        intent.release(Action::Draw);
        intent.press(Action::Fire);
    }
    run.play(json!([{"aim": "large-4"}, {"press": "fire"}]));
    tick(&mut run, 120);

    let lines = std::mem::take(&mut run.0.records);
    let of = |kind: fn(&GameEvent) -> bool| {
        lines
            .iter()
            .filter(move |line| matches!(&line.entry, LogEntry::Event(event) if kind(event)))
    };
    let shots: Vec<_> = of(|event| matches!(event, GameEvent::Shot { .. })).collect();
    assert!(shots.len() == 8 && shots.iter().all(|shot| shot.t == shots[0].t));
    let state = run.state();
    assert_eq!(
        state.archers.iter().map(|archer| archer.score).collect::<Vec<_>>(),
        [10, 9, 8, 7, 6, 5, 4, 3]
    );
    for archer in &state.archers {
        let mut own = of(|event| matches!(event, GameEvent::Hit(_)))
            .filter(|line| line.archer.as_ref() == Some(&archer.name));
        let hit: serde_json::Value =
            serde_json::from_str(&own.next().unwrap().to_string()).unwrap();
        assert!(
            hit["points"] == archer.score && hit["archer"] == archer.name && own.next().is_none()
        );
    }
    assert!(Archer::all(run.graph()).all(|archer| archer.quiver.bolts == 9));
    assert_eq!((state.score, run.shown("score").unwrap().contains("10")), (10, true));
}

#[test]
fn one_archers_actions_change_nothing_of_anothers() {
    let (mut run, guests) = eight();
    let before = run.state();
    let busy = intent(&mut run, guests[0]);
    [Action::Draw, Action::Scope, Action::SightUp, Action::Steady]
        .into_iter()
        .for_each(|action| busy.press(action));
    (busy.view, busy.equip) = (View { yaw: 30.0, pitch: 80.0 }, Some(Item::Light));
    intent(&mut run, guests[1]).press(Action::Slot2);
    intent(&mut run, guests[2]).press(Action::Fire);
    run.wait(1.0);

    let after = run.state();
    assert_eq!((after.look, after.zoom, after.power, after.sight), (before.look, 1.0, 0.0, [0; 2]));
    assert_eq!((after.position, &after.sky), (before.position, &before.sky));
    assert!(!run.shown("message").unwrap_or_default().contains("Light"));
    let [busy, gone, idle] = [0, 1, 3].map(|nth| Archer::of(run.graph(), guests[nth]).unwrap());
    assert_eq!((busy.view, busy.quiver.loaded), (View { yaw: 30.0, pitch: 45.0 }, Item::Light));
    assert!(busy.sight.clicks[1] > 0 && (gone.feet(run.graph()) - after.position).norm() > 20.0);
    assert_near(busy.draw.power(), 0.5, 0.02);
    assert_eq!(
        (idle.draw.power(), idle.sight.clicks, idle.quiver.loaded),
        (0.0, [0; 2], Item::Standard)
    );
}

#[test]
fn a_ninth_is_refused_and_those_who_leave_and_join_again_add_no_nodes() {
    let (mut run, guests) = eight();
    let join = |run: &mut Run| {
        let feet = run.state().position + Vec3::z();
        roster::join(
            run.graph_mut(),
            "Late",
            Controller::Remote(Intent::default()),
            feet,
            View::default(),
        )
    };
    let nodes = run.state().nodes;
    assert!(join(&mut run).is_err() && roster::leave(run.graph_mut(), ArcherId::PLAYER).is_err());
    for _ in 0..3 {
        roster::leave(run.graph_mut(), guests[2]).unwrap();
        run.wait(0.1);
        assert_eq!(join(&mut run).unwrap(), guests[2]);
        run.wait(0.1);
    }
    assert_eq!(run.state().nodes, nodes);
}

#[test]
fn a_rival_or_a_friend_is_an_archer_for_as_long_as_the_round() {
    let mut run = Run::new("valley");
    let names =
        |run: &Run| run.state().archers.into_iter().map(|archer| archer.name).collect::<Vec<_>>();
    for (with_friend, other) in [(false, "Wren"), (true, "Friend"), (false, "Wren")] {
        run.begin("wren", 1, with_friend);
        run.wait(0.1);
        assert_eq!(names(&run), ["Player", other]);
    }
    run.shoot("own", [0.0; 2]);
    tick(&mut run, 120);
    assert_eq!(run.0.records.last().unwrap().archer.as_deref(), Some("Wren"));
    run.0.order(Order::FreePlay).unwrap();
    assert_eq!(names(&run), ["Player"]);
}
