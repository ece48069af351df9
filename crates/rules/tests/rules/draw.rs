use proptest::{collection::vec, prelude::*};
use rules::{
    TICK,
    draw::{Buttons, Draw, DrawTuning, Outcome, Refusal},
};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn laying_allows_three_bolts_in_two_seconds_and_keeps_every_press_on_a_drawn_string(ticks in vec((any::<[bool; 2]>(), 0..8), 1..600)) {
        let (mut draw, tuning) = (Draw::default(), DrawTuning::default());
        let (mut last_shot, mut is_owed) = (None, false);
        for (tick, ([draw_pressed, draw_held], fire)) in ticks.into_iter().enumerate() {
            is_owed |= fire == 0 && draw.power() > 0.0;
            let outcomes = draw.step(&tuning, Buttons { draw_pressed, draw_held, fire_pressed: fire == 0 }, None, TICK);
            let has_fired = outcomes.iter().any(|outcome| matches!(outcome, Outcome::Fired { .. }));
            prop_assert_eq!(has_fired, is_owed && last_shot.is_none_or(|last| tick - last > 40));
            if has_fired {
                draw.lay(&tuning);
                (last_shot, is_owed) = (Some(tick), false);
            }
        }
    }

    #[test]
    fn every_fire_is_answered_and_shoots_the_power_shown(ticks in vec((any::<[bool; 2]>(), 0..30, 0..10), 1..400)) {
        let mut draw = Draw::default();
        for ([draw_pressed, draw_held], fire, barred) in ticks {
            let buttons = Buttons { draw_pressed, draw_held, fire_pressed: fire == 0 };
            let barred = (barred == 0).then_some(Refusal::OutsideRange);
            let shown = draw.power();
            let outcomes = draw.step(&DrawTuning::default(), buttons, barred, TICK);
            let answer = outcomes.iter().find(|outcome| matches!(outcome, Outcome::Fired { .. } | Outcome::FireRefused(_)));
            let expected = buttons.fire_pressed.then_some(match barred {
                Some(reason) => Outcome::FireRefused(reason),
                None if shown == 0.0 => Outcome::FireRefused(Refusal::NotDrawn),
                None => Outcome::Fired { power: shown },
            });
            prop_assert_eq!(answer.copied(), expected);
            if !matches!(answer, Some(Outcome::Fired { .. })) {
                let most = if barred.is_some() { shown } else { (shown + TICK / 2.0 + 1e-4).min(1.0) };
                prop_assert!((shown..=most).contains(&draw.power()));
            }
        }
    }
}
