//! Which sounds start, where and when. With no device nothing is mixed, so one that has started stays playing.

use crate::run::{Run, assert_near};
use fyrox::{
    graph::SceneGraph,
    scene::sound::{Sound, Status},
};
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension},
    context::SoundContext,
    engine::{SoundEngine, State},
    source::SoundSourceBuilder,
};
use game::{audio::HEADROOM, rules::TICK, settings::Ranged};
use serde_json::json;
use std::{collections::HashSet, sync::Arc};

fn sound<'a>(run: &'a Run, name: &str) -> &'a Sound {
    let mut sounds = run.graph().linear_iter().filter_map(|node| node.cast::<Sound>());
    sounds.find(|sound| sound.name() == name).unwrap()
}

/// The names of the effects that have started since the last call.
fn started(run: &mut Run) -> Vec<String> {
    let sounds = run.graph_mut().linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>());
    let playing = sounds.filter(|sound| sound.status() == Status::Playing && !sound.is_looping());
    let mut names: Vec<_> = playing.map(|sound| (sound.stop(), sound.name_owned()).1).collect();
    names.sort();
    names
}

#[test]
fn each_action_sounds_on_the_tick_that_it_is_pressed() {
    let mut run = Run::new("valley");
    for (action, heard) in [
        ("draw", &["refuse"][..]),
        ("slot_1", &["jump"]),
        ("draw", &["draw"]),
        ("fire", &["flight", "lay", "shot"]),
        ("refill", &["refill"]),
        ("slot_7", &["latch"]),
        ("interact", &["refuse"]),
        ("next_sky", &["menu open"]),
        ("jump", &["jump"]),
        ("pause", &["menu open"]),
        ("pause", &["menu close"]),
    ] {
        run.tap(action);
        assert_eq!(started(&mut run), heard, "{action}");
        run.wait(0.05);
        started(&mut run);
    }
}

#[test]
fn an_impact_comes_from_the_hit_and_as_late_as_sound_is() {
    let mut run = Run::new("valley");
    run.tap("slot_1");
    let hit = run.shoot("small-4", [0.0, 0.0]);
    assert_eq!(started(&mut run), ["jump", "latch", "lay", "score", "shot"]);
    let ticks = (1..60)
        .find(|_| (run.wait(TICK), sound(&run, "hit straw").status() == Status::Playing).1)
        .unwrap();
    assert_near(ticks as f32 * TICK, 55.0 / 343.0, TICK);
    run.play(json!([{"move": [1, 0]}, {"wait": 0.3}]));
    let impact = sound(&run, "hit straw");
    assert!(
        impact.spatial_blend() == 1.0 && (impact.global_position() - hit.position).norm() < 0.001
    );
}

#[test]
fn steps_follow_the_ground_and_the_pace_and_vary() {
    let mut run = Run::new("valley");
    for (feet, heard) in [
        ([0.0, 3.5, -66.0], "step dirt"),
        ([40.0, 1.0, -31.5], "step stone"),
        ([38.0, 1.0, -22.0], "step grass"),
    ] {
        run.play(json!([{"place": feet}, {"look": [0, 0]}, {"move": [0, 1]}, {"wait": 0.55}]));
        assert_eq!(started(&mut run), [heard]);
    }
    let mut run = Run::new("gym");
    let [slow, fast] = [0.5, 1.0].map(|pace| {
        run.play(json!([{"place": [10, 0, -40]}, {"move": [0, pace]}]));
        let heard = (0..600).filter_map(|_| {
            run.wait(TICK);
            (!started(&mut run).is_empty())
                .then(|| sound(&run, "step stone").buffer().unwrap().key())
        });
        heard.collect::<Vec<_>>()
    });
    assert!(slow.len() > 10 && fast.len().abs_diff(2 * slow.len()) <= 2);
    assert!(
        fast.windows(2).all(|pair| pair[0] != pair[1]) && HashSet::<_>::from_iter(fast).len() == 4
    );
}

#[test]
fn birds_give_way_to_crickets_and_each_bus_has_its_volume() {
    let mut run = Run::new("valley");
    let gains = |run: &Run| ["music", "birds", "crickets"].map(|name| sound(run, name).gain());
    assert_eq!(gains(&run), [1.0, 1.0, 0.0]);
    assert_eq!(["music", "wind", "shot", "menu open"].map(|name| heard(&run, name)), [1.0; 4]);
    run.play(json!([{"tap": "slot_2"}, {"wait": 0.1}, {"tap": "next_sky"}, {"wait": 2}]));
    assert_eq!(gains(&run), [1.0, 0.0, 1.0]);

    let settings = &mut Arc::make_mut(&mut run.0.words).settings;
    (settings.music_volume, settings.ambience_volume) = (Ranged(0.5), Ranged(0.0));
    let gains = |run: &Run| ["music", "wind", "shot", "menu open"].map(|name| heard(run, name));
    run.wait(TICK);
    assert_eq!(gains(&run), [0.25, 0.0, 1.0, 1.0]);
    run.tap("pause");
    assert_eq!(gains(&run), [0.25, 0.0, 0.0, 1.0]);
}

/// What the engine's own mixing makes of a level of 1 on this sound's bus, as a share of the headroom.
fn heard(run: &Run, name: &str) -> f32 {
    let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
    *context.state().bus_graph_mut() = run.graph().sound_context.state().bus_graph_ref().clone();
    let steady =
        DataSource::Raw { sample_rate: 44_100, channel_count: 1, samples: vec![1.0; 44_100] };
    let source = SoundSourceBuilder::new()
        .with_buffer(SoundBufferResource::new_generic(steady).unwrap())
        .with_spatial_blend_factor(0.0)
        .with_bus(sound(run, name).audio_bus())
        .with_status(Status::Playing);
    context.state().add_source(source.build().unwrap());
    engine.state().add_context(context);
    let mut output = vec![(0.0, 0.0); State::render_buffer_len()];
    engine.state().render(&mut output);
    (output[output.len() / 2].0 / HEADROOM * 100.0).round() / 100.0
}
