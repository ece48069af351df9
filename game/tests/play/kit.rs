//! The three bolts, the quick slots and the interact action.

use crate::run::{Run, assert_near};
use game::{
    event::GameEvent,
    rules::{Vec3, draw::Refusal, intent::Action, kit::Item},
    scripts::world::range_trigger::RangeTrigger,
};
use serde_json::json;

fn refused(reason: Refusal) -> [GameEvent; 1] {
    [GameEvent::Refused { action: Action::Interact, reason }]
}

#[test]
fn the_bolts_fly_differently_and_aim_allows_for_each() {
    let mut run = Run::new("gym");
    *run.script::<RangeTrigger>().wind = Vec3::x() * 8.0;
    let [standard, light, heavy] =
        [("slot_6", Item::Standard), ("slot_7", Item::Light), ("slot_8", Item::Heavy)].map(
            |(slot, item)| {
                assert!(run.tap(slot).contains(&GameEvent::Equip { item }));
                assert!(
                    (run.shoot("board", [0.0, 0.0]).position.xy() - Vec3::new(0.0, 1.5, 0.0).xy())
                        .norm()
                        < 0.001
                );
                run.draw(2.0);
                run.play(json!([{"look": [0, 0]}, {"tap": "fire"}, {"wait": 0.2}]));
                let flying = |run: &Run| run.state().bolts.last().unwrap().position;
                while flying(&run).z < 20.0 {
                    run.wait(0.02);
                }
                let bolt = flying(&run);
                run.wait(1.0);
                ((1.65 - bolt.y) / bolt.z.powi(2), bolt.x / bolt.z.powi(2))
            },
        );
    assert!(
        light.0 < 0.85 * standard.0 && heavy.0 > 1.3 * standard.0,
        "drop {light:?} {standard:?} {heavy:?}"
    );
    assert!(
        light.1 > 1.2 * standard.1 && heavy.1 < 0.8 * standard.1,
        "drift {light:?} {standard:?} {heavy:?}"
    );
}

#[test]
fn a_spent_bolt_is_pulled_back_into_the_quiver_once() {
    let mut run = Run::new("gym");
    run.shoot("board", [0.0, 0.0]);
    assert_eq!(
        (run.shown("prompt"), run.tap("interact")),
        (None, refused(Refusal::NothingNear).into())
    );
    run.play(json!([{"place": [0, 0, 28.5]}, {"wait": 0.1}]));
    assert_eq!(run.shown("prompt").unwrap(), "[E] Pull the bolt");
    assert_eq!(run.tap("interact"), [GameEvent::Pull { quiver: 10 }]);
    assert_eq!(
        (run.state().bolts.len(), run.tap("interact")),
        (0, refused(Refusal::NothingNear).into())
    );
}

#[test]
fn the_rack_fills_the_quiver() {
    let mut run = Run::new("valley");
    run.tap("slot_1");
    run.shoot("large-1", [0.0, 0.0]);
    run.play(json!([{"place": [43.5, 1.0, -29]}, {"look": [90, 0]}, {"wait": 0.1}]));
    assert_eq!(run.shown("prompt").unwrap(), "[E] Fill the quiver");
    assert_eq!(run.tap("interact"), [GameEvent::Refill { quiver: 10 }]);
}

#[test]
fn the_practice_butt_stands_in_sight_of_a_range_shows_the_ring_and_adds_no_score() {
    let mut run = Run::new("valley");
    let nodes = run.state().nodes;
    run.play(
        json!([{"tap": "slot_9"}, {"look": [90, 0]}, {"place": [-42, 23.5, -96]}, {"wait": 1}, {"wait": 0.1}]),
    );
    assert_eq!(run.tap("interact"), refused(Refusal::OutOfSight));
    run.play(json!([{"place": [38, 1.0, -20]}, {"look": [0, 0]}, {"wait": 0.2}]));
    assert_eq!(run.tap("interact"), [GameEvent::Plant]);

    run.play(json!([{"tap": "slot_1"}, {"wait": 0.1}]));
    let hit = run.shoot("practice", [0.2, 0.0]);
    run.wait(0.1);
    assert_eq!((hit.ring, hit.points, run.state().score), (Some(7), 0, 0));
    assert_eq!(run.shown("gain").unwrap(), "Ring 7");
    assert_near(hit.position.z, -17.8, 0.2);

    run.play(
        json!([{"tap": "refill"}, {"place": [38, 1.0, -20]}, {"look": [0, 0]}, {"wait": 0.2}]),
    );
    assert_eq!(run.tap("interact"), [GameEvent::PickUp]);
    run.wait(0.1);
    assert_eq!(
        (run.state().targets.len(), run.state().bolts.len(), run.state().nodes),
        (16, 0, nodes)
    );
}

#[test]
fn the_pads_marker_goes_round_the_slots_and_an_empty_one_is_refused() {
    let mut run = Run::new("quarry");
    run.wait(0.1);
    assert_eq!(run.tap("previous_slot"), [GameEvent::Select { slot: 9 }]);
    assert_eq!(run.tap("use_slot"), [GameEvent::Equip { item: Item::Butt }]);
    assert_eq!(
        run.tap("slot_4"),
        [GameEvent::Refused { action: Action::Slot4, reason: Refusal::EmptySlot }]
    );
}
