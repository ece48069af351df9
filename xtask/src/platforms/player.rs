//! Plays by keyboard and mouse, and learns what happens from the game's events.

use super::{
    Finding,
    desktop::{Button, Desktop, Key},
    process::{Process, eventually},
};
use anyhow::{Context, bail, ensure};
use serde_json::Value;
use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::Command,
    thread,
    time::Duration,
};

/// From the title to the card of the first challenge, a gallery whose targets pop up.
const TO_THE_CARD: [Key; 3] = [Key::Down, Key::Enter, Key::Enter];
/// A new screen ignores presses at first.
const BETWEEN_KEYS: Duration = Duration::from_secs(2);
const TIME_TO_SAVE: Duration = Duration::from_secs(10);
/// Counts of the mouse. A browser holds the pointer by moving it back, so it must stay in the window.
pub const MOST_MOTION: i32 = 60;
const EYE_HEIGHT: f64 = 1.65;
const BOLT_SPEED: f64 = 60.0;
const GRAVITY: f64 = 9.81;

pub struct Player<'a> {
    desktop: &'a dyn Desktop,
    game: Process,
    events: BufReader<File>,
    half_line: String,
    /// The `round` event, once there has been one.
    result: Option<Value>,
}

/// Scores in a round, starts the game anew, and watches that round. `start` opens the title.
pub fn keep_a_round<'a>(start: impl Fn() -> anyhow::Result<Player<'a>>) -> Finding {
    let mut player = start()?;
    player.press(&TO_THE_CARD)?;
    player.press(&[Key::Enter])?;
    player.expect("start")?;
    let hit = player.score_a_hit()?;
    let round = player.finish()?;
    ensure!(number(&round["score"]) > 0.0, "the hit did not count: {round}");
    thread::sleep(TIME_TO_SAVE);
    drop(player);

    let mut player = start()?;
    player.press(&TO_THE_CARD)?;
    // Only a card with a record has Watch there.
    player.press(&[Key::Down, Key::Enter])?;
    let showing = player.expect_that("state", |state| number(&state["replay"]) > 0.0);
    showing.context("the round was not found after a restart")?;
    let [target, challenge] =
        [&hit["target"], &round["challenge"]].map(|name| name.as_str().unwrap_or_default());
    Ok(format!(
        "hit {target}, scored {} in {challenge}, watched it after a restart",
        round["score"]
    ))
}

impl<'a> Player<'a> {
    /// `game` must write its events to the home's file.
    pub fn start(desktop: &'a dyn Desktop, game: &mut Command) -> anyhow::Result<Self> {
        let events = desktop.home().events();
        File::create(&events)?;
        let (events, mut game) = (BufReader::new(File::open(events)?), Process::start(game)?);
        eventually("the window", || {
            game.ensure_running()?;
            Ok(desktop.focus()?.then_some(()))
        })?;
        Ok(Self { desktop, game, events, half_line: String::new(), result: None })
    }

    pub fn press(&self, keys: &[Key]) -> anyhow::Result<()> {
        keys.iter().try_for_each(|key| {
            thread::sleep(BETWEEN_KEYS);
            self.desktop.tap(*key)
        })
    }

    fn next_event(&mut self) -> anyhow::Result<Option<Value>> {
        self.events.read_line(&mut self.half_line)?;
        if !self.half_line.ends_with('\n') {
            return self.game.ensure_running().map(|()| None);
        }
        let event: Value = serde_json::from_str(&std::mem::take(&mut self.half_line))?;
        match event["event"].as_str() {
            Some("failure") => bail!("the page says {}", event["message"]),
            Some("round") => self.result = Some(event.clone()),
            _ => {}
        }
        Ok(Some(event))
    }

    /// The next event of this name.
    pub fn expect(&mut self, name: &str) -> anyhow::Result<Value> {
        self.expect_that(name, |_| true)
    }

    fn expect_that(
        &mut self,
        name: &str,
        accepts: impl Fn(&Value) -> bool,
    ) -> anyhow::Result<Value> {
        self.expect_any(&format!("a {name} event"), |event| {
            event["event"] == name && accepts(event)
        })
    }

    fn expect_any(
        &mut self,
        what: &str,
        accepts: impl Fn(&Value) -> bool,
    ) -> anyhow::Result<Value> {
        eventually(what, || {
            while let Some(event) = self.next_event()? {
                if accepts(&event) {
                    return Ok(Some(event));
                }
            }
            Ok(None)
        })
    }

    /// One that was written after all the input so far.
    fn state(&mut self) -> anyhow::Result<Value> {
        while self.next_event()?.is_some() {}
        self.expect("state")?;
        self.expect("state")
    }

    fn click(&self, button: Button) -> anyhow::Result<()> {
        [true, false].into_iter().try_for_each(|is_down| self.desktop.hold(button, is_down))
    }

    /// The degrees that `MOST_MOTION` turns the view.
    pub fn measure_turn(&mut self) -> anyhow::Result<f64> {
        let mut yaw = number(&self.state()?["look"][0]);
        let mut turns = Vec::new();
        for side in [1, -1].repeat(4) {
            self.desktop.nudge(side * MOST_MOTION, 0)?;
            let was = std::mem::replace(&mut yaw, number(&self.state()?["look"][0]));
            match shortest(was - yaw) * f64::from(side) {
                // A browser may want a click before it gives the page the mouse.
                0.0 => self.click(Button::Right)?,
                turn => turns.push(turn),
            }
            if turns.len() == 3 {
                // The first motion after a capture can be a jump.
                turns.sort_by(f64::total_cmp);
                return Ok(turns[1]);
            }
        }
        bail!("the mouse does not turn the view")
    }

    fn turn_to(&mut self, view: [f64; 2], degrees_a_count: f64) -> anyhow::Result<()> {
        for _ in 0..3 {
            let look = &self.state()?["look"];
            let mut left = [0, 1].map(|axis| {
                (shortest(number(&look[axis]) - view[axis]) / degrees_a_count).round() as i32
            });
            if left.iter().all(|counts| counts.abs() <= 2) {
                break;
            }
            while left != [0, 0] {
                let [right, down] = left.map(|counts| counts.clamp(-MOST_MOTION, MOST_MOTION));
                self.desktop.nudge(right, down)?;
                left = [left[0] - right, left[1] - down];
                thread::sleep(Duration::from_millis(200));
            }
        }
        Ok(())
    }

    fn score_a_hit(&mut self) -> anyhow::Result<Value> {
        let degrees_a_count = self.measure_turn()? / f64::from(MOST_MOTION);
        ensure!(degrees_a_count > 0.0, "the mouse turns the view the wrong way");
        while self.result.is_none() {
            let state = self.state()?;
            let target = raised_target(&state).context("the round has no pop-up target")?;
            self.turn_to(aim(&state, target), degrees_a_count)?;
            self.desktop.hold(Button::Left, true)?;
            self.expect_any("a full draw", |event| event["power"] == 1.0 || is_over(event))?;
            self.desktop.hold(Button::Left, false)?;
            let is_up = |now: &Value| height(now, target) > height(&state, target) - 0.1;
            self.expect_any("the target to rise", |event| is_up(event) || is_over(event))?;
            self.click(Button::Right)?;
            let hit =
                self.expect_any("a hit", |event| event["event"] == "hit" || is_over(event))?;
            if number(&hit["points"]) > 0.0 {
                return Ok(hit);
            }
        }
        bail!("no bolt scored before the round ended")
    }

    fn finish(&mut self) -> anyhow::Result<Value> {
        loop {
            if let Some(result) = self.result.take() {
                return Ok(result);
            }
            // One at a time, since a slow game may take many minutes over its round.
            self.expect_any("the round to go on", |_| true)?;
        }
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}

fn is_over(event: &Value) -> bool {
    event["challenge"]["over"] == true || event["event"] == "round"
}

fn shortest(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0).round()
}

fn height(state: &Value, target: &str) -> f64 {
    number(&state["targets"][target][1])
}

fn raised_target(state: &Value) -> Option<&String> {
    let names = state["targets"].as_object()?.keys().filter(|name| name.starts_with("pop-up-"));
    names.max_by(|one, other| height(state, one).total_cmp(&height(state, other)))
}

/// The yaw and pitch that hit it.
fn aim(state: &Value, target: &str) -> [f64; 2] {
    let [x, y, z] = [0, 1, 2]
        .map(|axis| number(&state["targets"][target][axis]) - number(&state["position"][axis]));
    let fall = GRAVITY / 2.0 * (x.hypot(z) / BOLT_SPEED).powi(2);
    [x.atan2(z), (y + fall - EYE_HEIGHT).atan2(x.hypot(z))].map(f64::to_degrees)
}
