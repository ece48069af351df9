//! What is drawn between two ticks.

use crate::{console::Console, run::Run};
use fyrox::{graph::SceneGraph, plugin::Plugin, scene::camera::Camera};
use game::{
    app::Smoothing,
    bus::find,
    rules::{TICK, archer::ArcherId},
    scripts::{
        archer::arrow_pool::{ArrowPool, BoltState},
        hud::director::Director,
        target::Target,
    },
};
use serde_json::json;
use std::{cell::RefCell, rc::Rc};

#[test]
fn a_frame_between_ticks_shows_things_between_and_the_rules_never_see_it() {
    let mut run = Run::new("valley");
    run.play(json!([{"move": [0, 1]}, {"wait": 1}]));
    let graph = run.graph();
    let camera = graph.linear_iter().find(|node| node.is_camera()).unwrap().handle();
    let (_, fast) =
        find::all::<Target>(graph).find(|(node, _)| graph[*node].name() == "fast").unwrap();
    let face = graph.traverse_iter(*fast.face).find(|(_, node)| node.is_mesh()).unwrap().0;
    let watched = [camera, face];
    let places = |run: &Run| watched.map(|node| run.graph()[node].global_position());

    let mut smoothing = Smoothing::default();
    smoothing.note(run.graph());
    let before = places(&run);
    run.0.tick().unwrap();
    smoothing.note(run.graph());
    let after = places(&run);
    for share in [0.0, 0.25, 0.9] {
        smoothing.shift(run.graph_mut(), share);
        for ((before, after), shown) in before.iter().zip(&after).zip(places(&run)) {
            assert!((after - before).norm() > 0.01, "it stands still");
            assert!((shown - before.lerp(after, share)).norm() < 0.001, "{shown:?} at {share}");
        }
    }
    smoothing.restore(run.graph_mut());
    assert_eq!(places(&run), after);
}

#[test]
fn a_chased_bolt_keeps_its_place_in_the_picture_on_every_frame() {
    let (mut console, distances) = (Console::at_title(), Rc::new(RefCell::new(Vec::new())));
    let noted = distances.clone();
    console.after_each_tick = Some(Box::new(move |console| {
        let graph = &*console.graph();
        let (camera, director) = find::the::<Director>(graph).unwrap();
        let mut bolts = find::the::<ArrowPool>(graph).unwrap().1.bolts().iter();
        let chased = bolts.find(|bolt| {
            bolt.archer() == ArcherId::PLAYER
                && bolt.state() == BoltState::Flying
                && bolt.flight().time > 0.1
        });
        let Some(bolt) = chased.filter(|_| director.is_pursuing()).map(|bolt| bolt.node()) else {
            return;
        };
        for share in [0.0, 0.5, 0.95] {
            console.lag = share * TICK;
            console.call(|game, ctx| game.before_rendering(ctx));
            let graph = console.graph();
            let view = graph[camera].cast::<Camera>().unwrap().view_matrix();
            noted
                .borrow_mut()
                .push(view.transform_point(&graph[bolt].global_position().into()).z.abs());
        }
    }));
    crate::rounds::win(&mut console, 6);
    let distances = distances.borrow();
    assert!(
        distances.len() > 30 && distances.iter().all(|metres| (1.2..1.4).contains(metres)),
        "{distances:?}"
    );
}
