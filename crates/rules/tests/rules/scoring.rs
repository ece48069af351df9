use fyrox_core::rand::{Rng, SeedableRng, rngs::StdRng};
use proptest::prelude::*;
use rand_distr::Normal;
use rules::{
    Vec2,
    scoring::{Award, Face, Scoring, Shape},
};

const SHAFT: f32 = 0.0087;

fn rings(width: f32) -> Face {
    Face { shape: Shape::Round, width, scoring: Scoring::Rings, points: 0 }
}

#[test]
fn mean_scores_match_the_handicap_table() {
    const SHOTS: u32 = 200_000;
    let rows = crate::fixture(include_str!("../fixtures/scoring.csv"));
    assert_eq!(rows.len(), 24);
    let mut random = StdRng::seed_from_u64(1);
    for row in rows {
        let (face, spread) =
            (rings(row["face_cm"] / 100.0), Normal::new(0.0, row["sigma_per_axis_m"]).unwrap());
        let shots = (0..SHOTS).map(|_| Vec2::new(random.sample(spread), random.sample(spread)));
        let total: u32 = shots
            .filter_map(|spot| face.award(spot, row["shaft_diameter_m"]))
            .map(|award| award.points)
            .sum();
        let mean = total as f32 / SHOTS as f32;
        assert!((mean - row["mean_score_per_arrow"]).abs() < 0.03, "{mean} {row:?}");
    }
}

#[test]
fn a_shaft_that_touches_a_line_earns_the_higher_ring() {
    let past =
        |line: f32, gap: f32| rings(0.6).award(Vec2::x() * (line + SHAFT / 2.0 + gap), SHAFT);
    assert_eq!(past(0.015, -1e-4), Some(Award { points: 10, x: true }));
    assert_eq!(past(0.015, 1e-4), Some(Award { points: 10, x: false }));
    assert_eq!(past(0.03, -1e-4).unwrap().points, 10);
    assert_eq!(past(0.03, 1e-4).unwrap().points, 9);
    assert_eq!(past(0.3, -1e-4).unwrap().points, 1);
    assert_eq!(past(0.3, 1e-4), None);
}

#[test]
fn a_square_face_scores_in_its_corners_and_a_round_one_does_not() {
    let corner = |shape| {
        Face { shape, width: 1.0, scoring: Scoring::Fixed, points: 7 }
            .award(Vec2::repeat(0.49), SHAFT)
    };
    assert_eq!(corner(Shape::Square).unwrap().points, 7);
    assert_eq!(corner(Shape::Round), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn nearer_the_middle_never_scores_less(width in 0.2f32..2.0, x in -1f32..1.0, y in -1f32..1.0, share in 0f32..1.0) {
        let points = |spot| rings(width).award(spot, SHAFT).map_or(0, |award| award.points);
        let (far, near) = (points(Vec2::new(x, y)), points(Vec2::new(x, y) * share));
        prop_assert!(far <= near && near <= 10);
    }
}
