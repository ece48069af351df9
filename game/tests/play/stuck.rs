//! The player can always get out, and reaches through nothing.

use crate::run::Run;
use fyrox::rand::{Rng, SeedableRng, rngs::StdRng};
use game::{
    event::GameEvent,
    rules::{Vec3, draw::Refusal},
    scripts::world::world_bounds::WorldBounds,
    support::{heights::Heights, ray},
};
use serde_json::json;

fn jump(run: &mut Run) -> Vec<GameEvent> {
    run.play(json!([{"press": "jump"}, {"wait": 0.4}, {"release": "jump"}, {"wait": 0.02}]))
}

#[test]
fn a_player_wedged_between_two_slopes_can_jump_and_jumping_leads_out() {
    let mut run = Run::new("quarry");
    run.play(json!([
        {"move": [0, 1]}, {"wait": 3}, {"look": [84, 0]}, {"wait": 6.5}, {"look": [30, 0]}, {"wait": 1.5},
        {"move": [0, 0]}, {"wait": 2}
    ]));
    let wedged = run.state();
    assert!(wedged.grounded && jump(&mut run).contains(&GameEvent::Jump));
    // Pushing into the wall, so that each jump ends in the wedge again.
    run.play(json!([{"look": [90, 0]}, {"move": [0, 1]}]));
    let later = (0..4).flat_map(|_| [run.wait(2.0), jump(&mut run)].concat()).collect::<Vec<_>>();
    assert!(later.contains(&GameEvent::Unstuck), "{later:?}");
}

#[test]
fn wherever_the_player_is_dropped_they_come_to_rest_and_can_jump_and_get_out() {
    for (level, challenge) in [("valley", "wren"), ("quarry", "round-the-rim"), ("gym", "")] {
        let (mut run, mut random) = (Run::new(level), StdRng::seed_from_u64(14));
        let (bounds, terrains) = (WorldBounds::of(run.graph()), Heights::of_all(run.graph()));
        let mut drops = 0;
        while drops < if terrains.is_empty() { 20 } else { 150 } {
            let [x, z] = [0, 2].map(|axis| random.gen_range(bounds.min[axis]..bounds.max[axis]));
            let Some(ground) =
                ray::cast(run.graph(), Vec3::new(x, 500.0, z), Vec3::new(x, -500.0, z), |_| true)
            else {
                continue;
            };
            // Most of them on ground too steep to stand on, which is where wedges are.
            if !terrains.is_empty()
                && ground.normal.normalize().y.abs() > 0.65
                && random.gen_bool(0.98)
            {
                continue;
            }
            drops += 1;
            if drops == 75 {
                run.begin(challenge, 1, false);
            }
            run.play(json!([{"tap": "unstick"}, {"wait": 0.1}]));
            let haven = run.state().position;
            run.place(ground.point + Vec3::y() * 1.5);
            let lands = (0..60).any(|_| {
                run.wait(0.25);
                run.state().grounded
            });
            let at = run.state().position;
            assert!(
                lands && jump(&mut run).contains(&GameEvent::Jump),
                "{level}: from {:?} to {at:?}",
                ground.point
            );
            assert!(run.tap("unstick").contains(&GameEvent::Unstuck));
            assert!(
                (run.state().position - haven).norm() < 0.1
                    && (drops < 75 || run.state().range.is_some())
            );
        }
    }
}

#[test]
fn getting_unstuck_on_a_field_course_spares_no_walk() {
    let mut run = Run::new("valley");
    run.begin("knoll-walk", 1, false);
    run.wait(0.1);
    for face in ["face-1", "face-2"] {
        let peg = run.state().challenge.unwrap().station;
        run.place(peg);
        (0..3).for_each(|_| drop(run.shoot(face, [0.0; 2])));
        run.play(json!([{"move": [1, 0]}, {"wait": 2}, {"move": [0, 0]}, {"tap": "unstick"}]));
        assert!((run.state().position - peg).xz().norm() < 0.01);
    }
    let reached = run.state().challenge.unwrap().station;
    run.place(reached);
    run.play(json!([{"move": [1, 0]}, {"wait": 2}, {"move": [0, 0]}, {"tap": "unstick"}]));
    assert!((run.state().position - reached).xz().norm() < 0.01);
}

#[test]
fn a_bolt_is_pulled_only_from_its_own_side_of_a_wall() {
    let mut run = Run::new("valley");
    run.play(json!([{"tap": "slot_2"}, {"wait": 0.3}]));
    run.draw(2.1);
    run.play(json!([{"look": [0, 0]}]));
    let bolt = run.fire().position;
    run.play(json!([{"place": [-40, 1.2, -3.4]}, {"look": [180, 0]}, {"wait": 0.5}]));
    assert!(matches!(
        run.tap("interact")[..],
        [GameEvent::Refused { reason: Refusal::NothingNear, .. }]
    ));
    run.play(json!([{"place": [bolt.x, 1.2, bolt.z - 1.5]}, {"look": [0, 0]}, {"wait": 0.5}]));
    assert!(matches!(run.tap("interact")[..], [GameEvent::Pull { .. }]));
}

#[test]
fn the_butt_faces_whoever_plants_it_from_a_firing_area() {
    for (level, slot) in
        [("valley", "slot_1"), ("valley", "slot_2"), ("valley", "slot_4"), ("quarry", "slot_1")]
    {
        let mut run = Run::new(level);
        run.play(json!([{"tap": slot}, {"wait": 0.2}, {"tap": "slot_9"}, {"wait": 0.1}]));
        assert_eq!(run.tap("interact"), [GameEvent::Plant], "{level} {slot}");
        run.wait(0.1);
        assert_eq!(run.shoot("practice", [0.0; 2]).ring, Some(10), "{level} {slot}");
    }
}
