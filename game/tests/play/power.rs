//! Laying a bolt, and power as a choice.

use crate::run::{Run, data};
use game::{
    Game,
    event::{GameEvent, Void},
    level::load::Level,
    rules::{handicap::Handicap, simulated_archer::Style},
    scripts::modes::challenge,
    tools::{medal_simulation::MedalSimulation, trial_level::TrialLevel},
};
use serde_json::json;

const GALLERIES: [(&str, &str); 5] = [
    ("valley", "harvest-fair"),
    ("quarry", "crossfire"),
    ("valley", "pendulums"),
    ("valley", "night-run"),
    ("quarry", "ledges"),
];

fn shots(events: &[GameEvent]) -> usize {
    events.iter().filter(|event| matches!(event, GameEvent::Shot { .. })).count()
}

fn mash(run: &mut Run, times: usize) -> usize {
    let steps = json!([{"tap": "draw"}, {"tap": "fire"}, {"wait": 4.0 / 60.0}]);
    (0..times).map(|_| shots(&run.play(steps.clone()))).sum()
}

#[test]
fn a_round_allows_three_bolts_in_two_seconds_and_free_play_as_many_as_ever() {
    let mut run = Run::new("valley");
    run.tap("slot_1");
    assert_eq!(mash(&mut run, 10), 10);
    run.begin("harvest-fair", 1, false);
    assert_eq!(mash(&mut run, 100), 15);
}

#[test]
fn a_press_while_the_bolt_is_laid_is_kept_and_a_full_draw_takes_no_longer() {
    let mut run = Run::new("valley");
    run.begin("harvest-fair", 1, false);
    assert_eq!(mash(&mut run, 2), 1);
    assert_eq!((shots(&run.wait(0.45)), shots(&run.wait(0.1))), (0, 1));
    run.play(json!([{"press": "draw"}, {"wait": 2}]));
    assert_eq!(run.state().power, 1.0);
}

#[test]
fn iron_scores_only_from_nine_tenths_of_a_draw_and_says_so() {
    let mut run = Run::new("quarry");
    run.begin("crossfire", 1, false);
    let mut shoot = |seconds| {
        run.draw(seconds);
        run.play(json!([{"aim": "swinging-1"}]));
        (run.fire(), (run.wait(0.05), run.shown("message")).1)
    };
    let (weak, message) = shoot(1.7);
    assert_eq!(
        (weak.target.as_deref(), weak.points, weak.void),
        (Some("swinging-1"), 0, Some(Void::TooWeak))
    );
    assert!(message.unwrap().contains("90%"));
    assert!(shoot(1.8).0.points > 0);
}

#[test]
fn with_perfect_aim_no_single_power_earns_gold_in_both_a_near_gallery_and_a_far_one() {
    let golds = GALLERIES[..2].iter().map(|(level, gallery)| {
        let mut run = Run::new(level);
        let gold =
            run.0.listings().into_iter().find(|each| each.name == *gallery).unwrap().terms.gold;
        [0.0, 0.35, 0.6, 0.88, 0.9, 1.0].map(|power| {
            run.begin(gallery, 1, false);
            run.play_gallery(power, Handicap::PERFECT, 0) >= gold
        })
    });
    let golds: Vec<_> = golds.collect();
    assert!(golds[0].iter().zip(golds[1]).all(|(near, far)| !(*near && far)), "{golds:?}");
    assert!(
        golds[0][1] && golds[1][5],
        "a part draw wins the near one, and a full one the far: {golds:?}"
    );
}

#[test]
fn the_paper_archers_score_within_a_fifth_of_bots_in_the_real_scene() {
    for (level, gallery) in GALLERIES {
        let mut engine = crate::run::engine(&data());
        engine.add_plugin(Game::default());
        let file = data().level(level.as_ref(), "".as_ref()).unwrap();
        let scene = Level::load(&file, &engine).unwrap().scene;
        let root = challenge::all(&scene.graph)
            .find(|(node, _)| node.name() == gallery)
            .unwrap()
            .0
            .handle();
        let (mut model, mut run) = (TrialLevel::of(&scene), Run::new(level));
        let paper = MedalSimulation::of(model.set_out(root), root).unwrap();
        let part = if gallery == "crossfire" { 0.9 } else { 0.35 };
        for (power, handicap, rounds) in [(part, Handicap::PERFECT, 1), (1.0, Handicap::EXPERT, 3)]
        {
            let mut scores: Vec<_> = (0..rounds)
                .map(|seed| {
                    run.begin(gallery, seed, false);
                    run.play_gallery(power, handicap, seed)
                })
                .collect();
            scores.sort_unstable();
            let real = scores[scores.len() / 2];
            let expected = paper.reached_by(Style { handicap, power: Some(power) }, 50);
            println!(
                "{gallery} at {power}, {handicap:?}: {expected} on paper, {scores:?} in the scene"
            );
            assert!(real.abs_diff(expected) <= expected / 5, "{gallery} {power} {handicap:?}");
        }
    }
}
