//! What a shot, a step and a change of sky look like.

use crate::run::{Run, assert_near};
use fyrox::{
    core::pool::Handle,
    scene::{
        light::{BaseLight, directional::DirectionalLight},
        mesh::buffer::{VertexAttributeUsage, VertexReadTrait},
        node::Node,
    },
};
use game::{
    bus::find,
    rules::{TICK, Vec3, surface::Surface},
    scripts::{targets::rope::Rope, world::lamp::Lamp},
    support::pose,
};
use serde_json::json;

fn is_shown(run: &Run, name: &str) -> bool {
    run.graph()[run.node(name)].visibility()
}

/// Where each vertex of the crossbow is, from the eye.
fn skin(run: &Run) -> Vec<Vec3> {
    let graph = run.graph();
    let to_eye = graph[run.node("eye")].global_transform().try_inverse().unwrap();
    let mut points = Vec::new();
    for surface in graph[run.node("crossbow_body")].as_mesh().surfaces() {
        let bones: Vec<_> = surface
            .bones
            .iter()
            .map(|bone| {
                to_eye * graph[*bone].global_transform() * graph[*bone].inv_bind_pose_transform()
            })
            .collect();
        points.extend(surface.data().data_ref().vertex_buffer.iter().step_by(7).map(|vertex| {
            let position = vertex.read_3_f32(VertexAttributeUsage::Position).unwrap();
            let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight).unwrap();
            let indices = vertex.read_4_u8(VertexAttributeUsage::BoneIndices).unwrap();
            (0..4)
                .map(|slot| {
                    pose::to_world(&bones[indices[slot] as usize], position) * weights[slot]
                })
                .sum::<Vec3>()
        }));
    }
    points
}

#[test]
fn the_crossbow_never_meets_the_camera_or_leaves_the_players_capsule() {
    let mut run = Run::new("gym");
    let near = run.graph()[run.node("eye")].as_camera().projection().z_near();
    let steps = json!([{"move": [0, 1]}, {"tap": "refill"}, {"press": "draw"}, {"look": [60, 45]}, {"tap": "jump"}, {"release": "draw"}, {"tap": "refill"}, {"look": [-60, -45]}, {"tap": "fire"}]);
    for step in steps.as_array().unwrap() {
        run.play(json!([step]));
        for _ in 0..14 {
            run.wait(0.05);
            for point in skin(&run) {
                // The view is 60 degrees high, and at most 21:9.
                let is_in_view = point.y.abs() < 0.58 * near && point.x.abs() < 1.35 * near;
                assert!(
                    point.norm() < 0.35 && !(is_in_view && point.z < near && point.z > 0.0),
                    "{point:?} after {step}"
                );
            }
        }
    }
}

#[test]
fn the_string_keeps_its_length_at_any_power_and_through_a_refill() {
    let mut run = Run::new("gym");
    let (limb, string, rig) = (run.node("limb_left_4"), run.node("string"), run.node("crossbow"));
    let place = |run: &Run, node: Handle<Node>| {
        run.graph()[rig].global_transform().try_inverse().unwrap()
            * run.graph()[node].global_transform()
    };
    let serving = Vec3::x() * 0.013 * place(&run, limb).m14.signum();
    let tip = place(&run, string).column(3).xyz() + serving / 0.013 * 0.3;
    let tip_on_limb = pose::to_local(&place(&run, limb), tip).unwrap();
    let span = |run: &Run| {
        (pose::to_world(&place(run, limb), tip_on_limb)
            - pose::to_world(&place(run, string), serving))
        .norm()
    };
    for _ in 0..10 {
        run.draw(0.2);
        run.wait(0.1);
        assert_near(span(&run), 0.287, 0.0015);
        run.play(json!([{"tap": "refill"}, {"wait": 0.3}]));
        assert_near(span(&run), 0.287, 0.0015);
        assert_near(run.state().string_travel, run.state().power, 0.005);
        assert!(
            run.graph()[run.node("root")].local_transform().rotation().angle() > 0.1,
            "it dips"
        );
    }
}

#[test]
fn the_crossbow_bobs_with_the_pace_kicks_and_settles_and_the_aim_does_not_move() {
    let mut run = Run::new("gym");
    let mut swing = |steps| {
        run.play(steps);
        let angles = (0..60).map(|_| {
            (
                run.wait(TICK),
                run.graph()[run.node("hands")].local_transform().rotation().angle().to_degrees(),
            )
                .1
        });
        let widest = angles.fold(0.0, f32::max);
        assert_eq!(run.state().look, [0.0, 0.0]);
        widest
    };
    let [half, full, rest] =
        [0.5, 1.0, 0.0].map(|pace| swing(json!([{"move": [0, pace]}, {"wait": 1}])));
    assert!(rest < 0.25 && half > 0.5 && full > 1.5 * half, "{rest} {half} {full}");
    assert!(
        swing(json!([{"press": "draw"}, {"wait": 2}, {"release": "draw"}, {"tap": "fire"}])) > 2.0
    );
    assert!(swing(json!([{"wait": 1}])) < 0.25);
}

#[test]
fn each_surface_gives_its_own_burst() {
    let mut run = Run::new("valley");
    run.tap("slot_1");
    for (look, surface, bursts) in [
        ([2, 0], Surface::Straw, &["straw"][..]),
        ([0, 45], Surface::Wood, &["splinters"]),
        ([8, -9], Surface::Grass, &["dust"]),
        ([0, -45], Surface::Paving, &["dust", "sparks"]),
    ] {
        run.draw(2.0);
        run.play(json!([{"look": look}]));
        let hit = run.fire();
        run.wait(0.1);
        let shown: Vec<_> = ["straw", "splinters", "dust", "sparks"]
            .into_iter()
            .filter(|name| is_shown(&run, name))
            .collect();
        assert_eq!((hit.surface, &shown[..]), (surface, bursts));
        let burst = run.graph()[run.node(bursts[0])].as_particle_system();
        assert!(
            burst.particles().len() > 5
                && burst
                    .particles()
                    .iter()
                    .all(|particle| (particle.position - hit.position).norm() < 1.0)
        );
    }
}

#[test]
fn a_bolt_leaves_a_trail_quivers_as_it_lands_and_the_points_rise_from_it() {
    let mut run = Run::new("gym");
    let hit = run.shoot("face-60", [0.0, 0.0]);
    let shaft = run.graph()[hit.bolt_node].children()[0];
    let lean = |run: &Run| run.graph()[shaft].local_transform().rotation().angle();
    run.play(json!([{"look": [0, 0]}, {"wait": 0.09}]));
    assert!(is_shown(&run, "trail") && lean(&run) > 0.02);
    let first = run.widget("gain").screen_bounds().center();
    assert_near(first.x, 640.0 - 360.0 * 5.0 / 18.0 / 30f32.to_radians().tan(), 2.0);
    run.wait(1.0);
    assert!(run.widget("gain").screen_bounds().center().y < first.y - 30.0 && first.y < 360.0);
    run.wait(2.0);
    assert!(!is_shown(&run, "trail") && lean(&run) == 0.0);
}

#[test]
fn a_sky_fades_into_the_next_and_lamps_burn_only_in_the_dark() {
    let mut run = Run::new("valley");
    let lit = |run: &Run, is_kind: fn(&Node) -> bool| {
        let lamps = find::all::<Lamp>(run.graph()).map(|(node, _)| &run.graph()[node]);
        lamps
            .filter(|node| {
                is_kind(node)
                    && node.visibility()
                    && fyrox::graph::SceneGraphNode::component_ref::<BaseLight>(*node)
                        .unwrap()
                        .intensity()
                        > 1.0
            })
            .count()
    };
    run.play(json!([{"tap": "slot_2"}, {"wait": 2}]));
    assert_eq!([Node::is_point_light, Node::is_spot_light].map(|kind| lit(&run, kind)), [0, 0]);
    run.tap("next_sky");
    let sun = |run: &Run| {
        run.graph()[run.node("sun")]
            .cast::<DirectionalLight>()
            .unwrap()
            .base_light_ref()
            .intensity()
    };
    let levels: Vec<_> = (0..85).map(|_| (run.wait(TICK), sun(&run)).1).collect();
    assert!(is_shown(&run, "past sky") && levels[0] - levels[84] > 2.0);
    assert!(levels.windows(2).all(|pair| (0.0..0.1).contains(&(pair[0] - pair[1]))));
    run.wait(0.5);
    assert!(
        !is_shown(&run, "past sky")
            && lit(&run, Node::is_point_light) >= 6
            && lit(&run, Node::is_spot_light) >= 10
    );
}

#[test]
fn the_ropes_stay_tied_to_the_flying_target() {
    let mut run = Run::new("valley");
    for _ in 0..8 {
        run.wait(0.7);
        let ends = find::all::<Rope>(run.graph())
            .map(|(node, _)| pose::to_world(&run.graph()[node].global_transform(), Vec3::z()));
        assert_eq!(ends.filter(|end| (end - run.state().targets["fast"]).norm() < 0.15).count(), 2);
    }
}
