use proptest::{collection::vec, prelude::*};
use rules::{
    Vec3,
    handicap::Handicap,
    medal::{self, Medal},
    round::Keyframes,
    sets::{Arrow, Sets},
    wind,
};

#[test]
fn a_handicaps_spread_is_the_tables() {
    for row in crate::fixture(include_str!("../fixtures/scoring.csv")) {
        let spread = Handicap(row["agb_handicap"]).spread(row["distance_m"]);
        assert!((spread - row["sigma_per_axis_m"]).abs() < 1e-5, "{spread} {row:?}");
    }
}

/// Mostly tens, so that sets are tied and matches go to a shoot-off.
fn arrows() -> impl Strategy<Value = Vec<[Arrow; 2]>> {
    let arrow = || {
        (prop_oneof![8 => Just(10u32), 1 => 0..10u32], 0u8..4)
            .prop_map(|(ring, steps)| Arrow { ring, from_middle: f32::from(steps) / 100.0 })
    };
    vec([arrow(), arrow()], 40)
}

fn play(
    arrows: &[[Arrow; 2]],
    order: [usize; 2],
    mut each_end: impl FnMut(Vec<u32>, &Sets),
) -> Sets {
    let mut sets = Sets::default();
    for (pair, side) in arrows.iter().flat_map(|pair| order.map(|side| (pair, side))) {
        let before = sets.points.clone();
        if sets.shoot(side, pair[side]) {
            each_end(before, &sets);
        }
    }
    sets
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_match_gives_two_points_a_set_and_has_one_winner_within_five_and_the_shoot_offs(arrows in arrows()) {
        let sets = play(&arrows, [0, 1], |before, after| {
            let gained = after.points[0] + after.points[1] - before[0] - before[1];
            assert!(before.iter().all(|points| *points < 6));
            assert!(if before == [5, 5] { gained <= 1 } else { gained == 2 && after.ends <= 5 });
        });
        let winner = sets.winner().unwrap();
        prop_assert!((6..=7).contains(&sets.points[winner]) && sets.points[1 - winner] < 6 && sets.score() <= 90);
    }

    #[test]
    fn neither_side_nor_who_shoots_first_is_favoured(arrows in arrows()) {
        let points = play(&arrows, [0, 1], |_, _| {}).points;
        let swapped: Vec<_> = arrows.iter().map(|[own, other]| [*other, *own]).collect();
        prop_assert_eq!(play(&arrows, [1, 0], |_, _| {}).points, points.clone());
        prop_assert_eq!(play(&swapped, [0, 1], |_, _| {}).points, [points[1], points[0]]);
    }

    #[test]
    fn a_higher_score_never_earns_less(bronze in 1u32..500, gaps in [1u32..500, 1u32..500], score in 0u32..2000) {
        let medals = [bronze, bronze + gaps[0], bronze + gaps[0] + gaps[1]];
        prop_assert!(Medal::earned(score, medals) <= Medal::earned(score + 1, medals));
        prop_assert!(medal::merit(score, medals) <= medal::merit(score + 1, medals));
        prop_assert_eq!(medals.map(|score| medal::merit(score, medals)), [400, 700, 1000]);
    }

    #[test]
    fn a_match_earns_nothing_without_a_set_point_and_no_silver_without_a_win(medals in [1u32..91, 1u32..91, 1u32..91], score in 0u32..91, own in 0u32..8) {
        let earned = Medal::earned(medal::credited(score, Some(&[own, 6]), medals), medals);
        match own {
            0 => prop_assert_eq!(earned, None),
            1..6 => prop_assert!(earned <= Some(Medal::Bronze)),
            _ => prop_assert_eq!(earned, Medal::earned(score, medals)),
        }
    }

    #[test]
    fn gusts_are_smooth_and_keep_within_their_size(seed: u64, seconds in 0f64..1e6, gusts in 0f32..8.0) {
        let at = |seconds| wind::gusting(Vec3::z() * 4.0, gusts, seconds, seed);
        prop_assert!((at(seconds).z - 4.0).abs() <= gusts + 1e-4);
        prop_assert!((at(seconds) - at(seconds + 1.0 / 60.0)).norm() <= gusts / 50.0 + 1e-4);
    }

    #[test]
    fn a_reel_gives_back_what_it_was_given_and_keeps_few_keys_of_straight_runs(runs in vec((-2f32..2.0, 5usize..40), 1..20)) {
        let steps = runs.iter().flat_map(|(step, count)| std::iter::repeat_n(*step / 10.0, *count));
        let values: Vec<f32> = steps.scan(0.0, |value, step| { *value += step; Some(*value) }).collect();
        let mut track = Keyframes::default();
        (0u16..).zip(&values).for_each(|(nth, value)| track.push(f32::from(nth) / 20.0, [*value; 7], 0.01));
        for (nth, value) in (0u16..).zip(&values) {
            prop_assert!((track.at(f32::from(nth) / 20.0).unwrap()[6] - value).abs() < 0.011);
        }
        prop_assert!(serde_json::to_value(&track).unwrap().as_array().unwrap().len() <= 2 * runs.len() + 1);
    }
}
