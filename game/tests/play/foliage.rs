//! The valley's plants, and the brush that painted them.

use crate::{
    run::{Run, assert_near},
    walking::{nearest_approach, on_ground},
};
use fyrox::{graph::SceneGraph, scene::terrain::Terrain};
use game::{
    bus::find,
    rules::{Vec2, Vec3},
    scenery::foliage::{Brush, Plants, Site},
    scripts::{
        target::Target,
        world::{
            range_trigger::RangeTrigger,
            scenery::{Foliage, keep_clear},
        },
    },
    support::{heights::Heights, paint::Paint, ray},
};
use serde_json::json;

fn layer<'a>(run: &'a Run, name: &str) -> &'a Foliage {
    Foliage::all(run.graph()).find(|layer| layer.name() == name).unwrap()
}

fn feet(run: &Run, name: &str) -> Vec<Vec3> {
    let standing = layer(run, name).standing(run.graph());
    standing.iter().map(|plant| plant.place.isometry.translation.vector).collect()
}

/// Five plants on level ground, with a clear run-up along +Z.
fn in_the_open(run: &Run, name: &str) -> Vec<Vec3> {
    let is_open = |foot: &Vec3| {
        let start = on_ground(run, foot - Vec3::z() * 5.0);
        let eye = start + Vec3::y() * 0.5;
        (start.y - foot.y).abs() < 0.3
            && ray::cast(run.graph(), eye, eye + Vec3::z() * 2.5, |_| true).is_none()
    };
    let inland = feet(run, name).into_iter().filter(|foot| foot.xz().norm() < 90.0);
    let found: Vec<_> = inland.filter(is_open).take(5).collect();
    assert_eq!(found.len(), 5, "{name}");
    found
}

fn painted(run: &Run, brush: &Brush, dabs: impl IntoIterator<Item = Vec2>) -> Plants {
    let site = Site::survey(
        run.graph(),
        run.graph().get_root(),
        layer(run, "meadow"),
        keep_clear(run.graph()),
    );
    let mut plants = Plants::default();
    dabs.into_iter().for_each(|dab| brush.paint(&mut plants, dab, &site));
    plants
}

fn anywhere() -> Brush {
    Brush { path_layers: Vec::new(), keep_off_lanes: false, clearance: 0.0, ..Brush::default() }
}

fn terrain(run: &Run) -> &Terrain {
    run.graph().linear_iter().find_map(|node| node.cast()).unwrap()
}

#[test]
fn the_valley_is_a_forest_and_every_plant_stands_on_the_ground() {
    let run = Run::new("valley");
    let all: Vec<_> =
        Foliage::all(run.graph()).flat_map(|layer| feet(&run, layer.name())).collect();
    assert!(all.len() >= 20_000, "{}", all.len());
    assert!(feet(&run, "conifers").len() + feet(&run, "birches").len() >= 3_000);
    let heights = &Heights::of_all(run.graph())[0];
    all.iter().for_each(|foot| assert_near(foot.y, heights.at(*foot).unwrap(), 0.01));
}

#[test]
fn trunks_and_rocks_stop_the_player_and_grass_does_not() {
    let mut run = Run::new("valley");
    for name in ["conifers", "birches", "rocks"] {
        for foot in in_the_open(&run, name) {
            assert!(nearest_approach(&mut run, foot, 5.0) > 0.3, "{name} at {foot:?}");
        }
    }
    let tufts = in_the_open(&run, "meadow");
    let nearest = tufts.into_iter().map(|tuft| nearest_approach(&mut run, tuft, 2.0));
    assert!(nearest.fold(0.0, f32::max) < 0.1);
}

#[test]
fn a_bolt_sticks_in_a_trunk() {
    let mut run = Run::new("valley");
    let (area, _) = find::all::<RangeTrigger>(run.graph()).next().unwrap();
    for foot in in_the_open(&run, "conifers") {
        let stand = on_ground(&run, foot - Vec3::z() * 4.0);
        run.graph_mut()[area].set_position(Vec3::zeros());
        run.wait(0.02);
        let offset = stand - run.graph()[area].global_position();
        let parent = run.graph()[run.graph()[area].parent()].global_transform();
        run.graph_mut()[area].set_position(parent.try_inverse().unwrap().transform_vector(&offset));
        run.place(stand);
        run.play(json!([{"look": [0, 0]}]));
        run.draw(2.0);
        let hit = run.fire();
        assert!(hit.target.is_none() && (hit.position - foot).xz().norm() < 0.6, "{hit:?}");
        assert!(hit.position.y > foot.y + 1.0);
    }
}

#[test]
fn plants_follow_the_ground_when_it_is_sculpted() {
    let mut run = Run::new("valley");
    let before = feet(&run, "birches");
    let node = terrain(&run).handle();
    let ground = run.graph_mut().try_get_mut_of_type::<Terrain>(node).unwrap();
    ground.for_each_height_map_pixel(|height, _| *height += 2.0);
    let after = feet(&run, "birches");
    assert_eq!(before.len(), after.len());
    for (before, after) in before.iter().zip(after) {
        assert!((after - before - Vec3::y() * 2.0).norm() < 0.01, "{before:?} {after:?}");
    }
}

#[test]
fn the_brush_keeps_its_radius_density_and_spacing() {
    let run = Run::new("valley");
    let middle = Vec2::new(0.0, 0.0);
    let brush = Brush { radius: 20.0, density: 40.0, spacing: 0.1, ..anywhere() };
    let plants = painted(&run, &brush, [middle]);
    assert!(plants.spots().all(|spot| (spot - middle).norm() <= 20.0));
    assert_near(plants.count() as f32, 0.4 * 400.0 * std::f32::consts::PI, 50.0);
    assert_eq!(painted(&run, &brush, [middle; 3]), plants, "lingering adds nothing");

    let spaced: Vec<_> =
        painted(&run, &Brush { spacing: 3.0, ..brush }, [middle]).spots().collect();
    assert!(spaced.len() > 50);
    for (index, spot) in spaced.iter().enumerate() {
        assert!(spaced[..index].iter().all(|other| (other - spot).norm() >= 3.0));
    }
}

#[test]
fn the_brush_keeps_off_paths_and_lanes_and_to_a_chosen_layer() {
    let run = Run::new("valley");
    let (heights, paint) = (Heights::of(terrain(&run)).unwrap(), Paint::of(terrain(&run)).unwrap());
    let on_dirt =
        |spot: Vec2| paint.share(1, heights.across(Vec3::new(spot.x, 0.0, spot.y)).unwrap());
    let target = find::all::<Target>(run.graph())
        .map(|(node, _)| &run.graph()[node])
        .find(|node| node.name() == "small-2")
        .unwrap()
        .global_position();
    let stand = RangeTrigger::nearest(run.graph(), target).unwrap().0.global_position();
    let in_lane = |spot: Vec2| {
        (0..=50).any(|step| (stand.lerp(&target, step as f32 / 50.0).xz() - spot).norm() < 1.0)
    };
    let paint_with = |brush: Brush| -> Vec<_> {
        let brush = Brush { radius: 40.0, density: 50.0, spacing: 0.1, ..brush };
        painted(&run, &brush, [stand.xz(), target.xz()]).spots().collect()
    };

    let free = paint_with(anywhere());
    assert!(free.iter().any(|spot| on_dirt(*spot) > 0.5) && free.iter().any(|spot| in_lane(*spot)));
    let kept = paint_with(Brush::default());
    assert!(kept.len() > 500 && kept.iter().all(|spot| on_dirt(*spot) <= 0.3 && !in_lane(*spot)));
    let chosen = paint_with(Brush { only_on: 1, ..anywhere() });
    assert!(chosen.len() > 10 && chosen.iter().all(|spot| on_dirt(*spot) > 0.5));
}
