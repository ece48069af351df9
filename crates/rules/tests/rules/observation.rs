use proptest::{collection::vec, prelude::*};
use rules::round::{Replay, Shot, observation::Observation};

/// At a 1 m face, with the ring that each spot would earn.
fn round(spots: &[[f32; 2]]) -> Replay {
    let shot = |spot: &[f32; 2]| Shot {
        spot: Some(*spot),
        radius: 0.5,
        points: (11.0 - spot[0].hypot(spot[1]) * 20.0).clamp(0.0, 10.0) as i32,
        ..Shot::default()
    };
    Replay { shots: spots.iter().map(shot).collect(), ..Replay::default() }
}

#[test]
fn the_most_useful_thing_is_said() {
    let of = |spots: &[[f32; 2]], is_timed| Observation::of(&round(spots), is_timed);
    assert_eq!(of(&[], true), Observation::NoBolts);
    assert_eq!(of(&[[0.01, 0.0]; 3], false), Observation::AllTens);
    assert_eq!(of(&[[-0.25, 0.0]; 4], false), Observation::Off { spot: [-0.25, 0.0] });
    assert_eq!(of(&[[-0.25, 0.0]; 4], true), Observation::Sure { hits: 4, bolts: 4 });
    assert_eq!(
        of(&[[-0.25, 0.0], [0.25, 0.0], [0.0, 0.0]], false),
        Observation::Scattered { width: 0.5 }
    );
    assert_eq!(
        of(&[[-0.9, 0.0], [0.9, 0.0], [0.0, 0.0]], true),
        Observation::Missed { misses: 2, bolts: 3 }
    );
    let mut spared = round(&[[0.0; 2]; 2]);
    spared.shots[1].points = -25;
    assert_eq!(Observation::of(&spared, true), Observation::HitSpared { count: 1 });
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_group_that_is_even_about_the_middle_is_never_called_off(half in vec([-1.0_f32..1.0, -1.0_f32..1.0], 1..12), is_timed: bool) {
        let spots: Vec<_> = half.iter().flat_map(|[right, up]| [[*right, *up], [-right, -up]]).collect();
        let is_off = matches!(Observation::of(&round(&spots), is_timed), Observation::Off { .. });
        prop_assert!(!is_off);
    }
}
