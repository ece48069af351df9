//! Sticks and springs.

use proptest::prelude::*;
use rules::{Vec2, Vec3, spring::Spring, stick};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_stick_keeps_its_direction_and_starts_from_nothing(angle in 0f32..7.0, reach in 0f32..1.4, dead_zone in 0f32..0.5, curve in 1f32..3.0) {
        let way = Vec2::new(angle.cos(), angle.sin());
        let meant = |reach: f32| stick::response(way * reach, dead_zone, curve);
        prop_assert!(meant(reach).perp(&way).abs() < 1e-5 && meant(reach).norm() < 1.0001);
        prop_assert!(meant(reach + 0.05).norm() >= meant(reach).norm() - 1e-5);
        prop_assert!(meant(dead_zone + 0.01).norm() < 0.03 && meant(dead_zone * 0.99) == Vec2::zeros());
        prop_assert!(meant(1.0).norm() > 0.9999);
    }

    #[test]
    fn a_spring_comes_to_the_same_place_in_one_step_or_many(hertz in 1f32..25.0, damping in 0.05f32..0.9, steps in 1..30u8) {
        let mut many = Spring { offset: Vec3::x(), velocity: Vec3::y() * 5.0 };
        let mut one = many;
        one.advance(hertz, damping, 0.2);
        (0..steps).for_each(|_| many.advance(hertz, damping, 0.2 / f32::from(steps)));
        prop_assert!((one.offset - many.offset).norm() < 1e-3 && one.offset.x.abs() < 1.0);
    }
}
