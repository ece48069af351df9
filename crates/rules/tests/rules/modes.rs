use proptest::{collection::vec, prelude::*};
use rules::modes::{
    Bout, Landing, Mode, field_course::FieldCourse, gallery::Gallery, set_match::Match,
};

/// Each side shoots once a second if it may, and scores the next of `rings`. Gives the card too.
fn play(mode: &mut dyn Mode, people: usize, rings: &[u32]) -> (Bout, Vec<(usize, i32, u32)>) {
    let (mut bout, mut card, mut rings) = (Bout::new(4, people), Vec::new(), rings.iter().cycle());
    let sides = if mode.kind().has_two_sides { bout.side_count } else { 1 };
    mode.start(&mut bout);
    while !bout.is_over {
        assert!(bout.ticks < 100_000, "it never ends");
        mode.tick(&mut bout);
        for side in 0..sides {
            if bout.ticks.is_multiple_of(60)
                && bout.may_shoot(side)
                && (people == 1 || bout.turn == side)
            {
                mode.loosed(side, &mut bout);
                // No two shoot-offs are alike.
                let from_middle = Some((card.len() % 5) as f32);
                let (points, loosed_at) = (rings.next().unwrap() * bout.multiplier, bout.seconds());
                let verdict = mode.landed(
                    &Landing { side, points, from_middle, loosed_at, is_spared: false },
                    &mut bout,
                );
                card.push((side, verdict.points, verdict.row));
            }
        }
        bout.ticks += 1;
    }
    (bout, card)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_gallery_and_a_course_score_the_sum_of_their_cards(rings in vec(0..=10_u32, 1..20)) {
        let modes: [(&mut dyn Mode, _); 2] = [(&mut Gallery::default(), 60), (&mut FieldCourse::default(), 12)];
        for (mode, bolts) in modes {
            let (bout, card) = play(mode, 1, &rings);
            prop_assert_eq!((bout.score as i32, card.len()), (card.iter().map(|line| line.1).sum(), bolts));
            prop_assert!(card.is_sorted_by_key(|line| line.2));
        }
    }

    #[test]
    fn three_or_four_friends_shoot_in_order_until_one_has_six(rings in vec(9..=10_u32, 1..20), people in 3..=4_usize) {
        let (bout, card) = play(&mut Match::default(), people, &rings);
        prop_assert!(card.is_sorted_by_key(|(side, _, row)| (*row, *side)));
        prop_assert_eq!(card.iter().filter(|line| line.2 == 0).count(), 3 * people);
        let sets = bout.sets.unwrap();
        prop_assert_eq!((sets.len(), sets.iter().filter(|points| **points >= 6).count()), (people, 1));
    }

    #[test]
    fn a_match_has_one_winner_and_as_many_bolts_for_each_side(rings in vec(1..=10_u32, 1..20), with_friend: bool) {
        let (bout, card) = play(&mut Match::default(), 1 + usize::from(with_friend), &rings);
        let sides: Vec<_> = card.iter().map(|line| line.0).collect();
        prop_assert_eq!(&sides[..6], if with_friend { [0, 0, 0, 1, 1, 1] } else { [0, 1, 0, 1, 0, 1] });
        prop_assert_eq!(sides.iter().sum::<usize>() * 2, sides.len());
        prop_assert_eq!(bout.sets.unwrap().iter().filter(|points| **points >= 6).count(), 1);
    }
}
