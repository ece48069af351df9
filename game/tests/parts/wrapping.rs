use game::ui::widgets::wrapping::{cut, wrap};
use proptest::{prelude::*, test_runner::RngSeed};

fn letters(text: &str) -> f32 {
    text.chars().count() as f32
}

#[test]
fn lines_break_between_words_and_never_before_a_chinese_stop() {
    assert_eq!(wrap("Hold to draw\nFire", 8.0, &mut letters).lines, ["Hold to", "draw", "Fire"]);
    assert_eq!(wrap("按住上弦。松开", 4.0, &mut letters).lines, ["按住上", "弦。松开"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_letter_is_lost_and_no_line_is_too_long(text in "[a-c 弩箭。/\n]{0,60}", width in 2_u8..20) {
        let width = f32::from(width);
        let mut lines = wrap(&text, width, &mut letters).lines;
        let inked = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(inked(&lines.concat()), inked(&text));
        if lines.len() > 2 {
            cut(&mut lines, 2, width, &mut letters);
            prop_assert!(lines.len() == 2 && lines[1].ends_with('…'));
        }
        prop_assert!(lines.iter().all(|line| letters(line) <= width));
    }
}
