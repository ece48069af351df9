use fyrox::core::visitor::prelude::*;
use proptest::{collection::vec, prelude::*};
use scenery::foliage::Plants;
use support::Vec2;

fn spot() -> impl Strategy<Value = Vec2> {
    (-100f32..100.0, -100f32..100.0).prop_map(|(x, z)| Vec2::new(x, z))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn plants_come_back_from_a_file_exactly(spots in vec(spot(), 0..200)) {
        let mut plants: Plants = spots.into_iter().collect();
        let mut writer = Visitor::new();
        plants.visit("Plants", &mut writer).unwrap();
        for file in [writer.save_ascii_to_string().into_bytes(), writer.save_binary_to_vec().unwrap()] {
            let mut read = Plants::default();
            read.visit("Plants", &mut Visitor::load_from_memory(&file).unwrap()).unwrap();
            prop_assert_eq!(&read, &plants);
        }
    }

    #[test]
    fn erasing_takes_all_that_is_under_the_brush_and_spares_the_undo_copy(
        spots in vec(spot(), 0..500), middle in spot(), radius in 0.5f32..40.0,
    ) {
        let before: Plants = spots.iter().copied().collect();
        let mut plants = before.clone();
        plants.remove_within(middle, radius);
        let outside: Plants = spots.iter().copied().filter(|spot| (spot - middle).norm() > radius).collect();
        prop_assert_eq!(plants, outside);
        prop_assert_eq!(before.count(), spots.len());
    }
}
