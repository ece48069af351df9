use proptest::prelude::*;
use scenery::ground::relief::{Point, Relief};
use std::collections::HashSet;

fn twice_area([a, b, c]: [Point; 3]) -> f32 {
    (c.cast::<f32>() - a.cast()).perp(&(b.cast::<f32>() - a.cast()))
}

#[test]
fn a_smooth_slope_takes_few_triangles_and_a_bump_only_adds_its_own() {
    let count = |bump: f32| {
        let height = |point: Point| {
            0.3 * point.x as f32 + if point == Point::new(21, 43) { bump } else { 0.0 }
        };
        Relief::new(Point::repeat(64), height).triangles(0.02).len()
    };
    assert_eq!((count(0.0), count(0.015)), (128, 128));
    assert!((129..200).contains(&count(0.5)), "{}", count(0.5));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn triangles_cover_a_patch_once_with_no_crack_and_within_the_tolerance(
        columns in prop_oneof![Just(64), 1usize..64], rows in prop_oneof![Just(64), 1usize..64],
        pace in 0.01f32..0.6, tolerance in 0.01f32..1.0,
    ) {
        let cells = Point::new(columns, rows);
        let height =
            |point: Point| 3.0 * (point.x as f32 * pace).sin() * (point.y as f32 * 0.17).cos();
        let relief = Relief::new(cells, height);
        let (triangles, worst) = (relief.triangles(tolerance), relief.worst_within(tolerance));
        prop_assert!(worst <= tolerance);
        prop_assert!(triangles.iter().all(|triangle| twice_area(*triangle) >= 0.0));
        let covered: f32 = triangles.iter().copied().map(twice_area).sum();
        prop_assert_eq!(covered, 2.0 * (columns * rows) as f32);

        let edges: HashSet<_> =
            triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        for &(from, to) in &edges {
            let is_border = (0..2)
                .any(|axis| from[axis] == to[axis] && [0, cells[axis]].contains(&from[axis]));
            prop_assert!(is_border || edges.contains(&(to, from)), "a crack at {from:?}");
        }

        for &[a, b, c] in triangles.iter().filter(|triangle| twice_area(**triangle) > 0.0) {
            let (least, most) = (a.inf(&b).inf(&c), a.sup(&b).sup(&c));
            for (x, y) in (least.x..=most.x).flat_map(|x| (least.y..=most.y).map(move |y| (x, y))) {
                let point = Point::new(x, y);
                let shares = [[point, b, c], [a, point, c], [a, b, point]]
                    .map(|part| twice_area(part) / twice_area([a, b, c]));
                if shares.iter().all(|share| *share >= 0.0) {
                    let drawn = shares[0] * height(a) + shares[1] * height(b) + shares[2] * height(c);
                    prop_assert!((drawn - height(point)).abs() <= worst + 1e-4);
                }
            }
        }
    }
}
