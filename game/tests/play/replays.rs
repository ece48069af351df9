//! A round that is watched again shows what happened, whatever has been tuned since.

use crate::run::{Run, data};
use game::{
    app::{Order, State},
    bus::Bus,
    round::{Json, Round, Show},
    rules::round::Replay,
    scripts::archer::{arrow_pool::ArrowPool, crossbow::Crossbow},
    storage::{self, RecordStore},
};

fn show(run: &mut Run) -> &mut Show {
    Bus::of(run.graph_mut()).unwrap().show.as_mut().unwrap()
}

fn watch(run: &mut Run, replay: Replay) {
    run.0.order(Order::Watch(Json(replay.into()))).unwrap();
    run.wait(0.05);
}

fn at(run: &mut Run, seconds: f32) -> State {
    show(run).is_paused = true;
    show(run).seek(seconds);
    assert_eq!(run.wait(0.05), [], "a replay is not logged as play");
    run.state()
}

#[test]
fn targets_and_bolts_are_where_they_were_in_a_small_file_after_the_crossbow_is_retuned() {
    let mut run = Run::new("valley");
    run.begin("pendulums", 3, false);
    let mut moments = Vec::new();
    for _ in 0..6 {
        run.draw(2.0);
        let target =
            (0..200).find_map(|_| (run.wait(0.1), crate::bot::choice(run.graph())).1).unwrap();
        run.play(serde_json::json!([{"aim": target}, {"tap": "fire"}]));
        for seconds in [0.15, 0.7, 0.9] {
            run.wait(seconds);
            moments.push((Round::of(run.graph()).unwrap().seconds(), run.state()));
        }
    }
    run.play_round(|_| [0.0; 2]);
    let folder = tempfile::tempdir().unwrap();
    let (_, file) = RecordStore::new(Some(folder.path()))
        .unwrap()
        .keep(&Round::of(run.graph()).unwrap().replay, 0)
        .unwrap();
    assert!(file.metadata().unwrap().len() < 250_000, "{:?}", file.metadata());

    let mut run = Run::new("valley");
    run.script::<Crossbow>().tuning.full_speed = 30.0;
    run.script::<ArrowPool>().ballistics.mass = 0.005;
    watch(&mut run, storage::read_replay(&file).unwrap());
    for (seconds, then) in moments.into_iter().rev() {
        let now = at(&mut run, seconds);
        assert_eq!((show(&mut run).score(), now.bolts.len()), (then.score, then.bolts.len()));
        for (name, place) in &then.targets {
            assert!(
                (now.targets[name] - place).norm() < 0.12,
                "{name} at {seconds}: {:?} {place:?}",
                now.targets[name]
            );
        }
        for (now, then) in now.bolts.iter().zip(&then.bolts) {
            // A flying bolt goes a metre in the tick that a report lags by.
            let slack = if then.state == game::scripts::archer::arrow_pool::BoltState::Flying {
                1.2
            } else {
                0.25
            };
            assert!((now.position - then.position).norm() < slack, "{now:?} {then:?}");
        }
    }
}

#[test]
fn the_camera_rides_behind_a_bolt_and_comes_home() {
    let mut run = Run::new("valley");
    let eye = |run: &Run| run.camera().global_position();
    let replay =
        storage::read_replay(&data().root().join("game/tests/fixtures/version-1.replay")).unwrap();
    let shot = replay.shots[0].clone();
    watch(&mut run, replay);
    show(&mut run).viewpoint = game::round::Viewpoint::Archer;
    let archer = (at(&mut run, shot.landed_at() - 0.05), eye(&run)).1;
    show(&mut run).viewpoint = game::round::Viewpoint::Bolt;
    let bolt = at(&mut run, shot.landed_at() - 0.05).bolts[0].position;
    assert!((bolt - archer).norm() > 10.0 && (bolt - eye(&run)).norm() < 2.5);

    run.0.order(Order::FreePlay).unwrap();
    run.wait(0.1);
    assert!((eye(&run) - run.state().position).xz().norm() < 0.01 && run.state().bolts.is_empty());
}
