//! One step of a scenario, and how it is spelt in JSON.

use rules::{TICK_RATE, Vec2, Vec3, intent::Action, view::View};
use serde::Deserialize;

const LONGEST_WAIT: f64 = 86_400.0;
/// Well past any level or turn, and well within what a float holds exactly enough.
const LARGEST_NUMBER: f32 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Spelling")]
pub enum Step {
    Press(Action),
    Release(Action),
    Tap(Action),
    Wait { ticks: u64 },
    Move(Vec2),
    Look(View),
    Place(Vec3),
    Aim { target: String, offset: Vec2 },
    Report(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step such as {\"wait\": 1}")]
struct Spelling {
    press: Option<Action>,
    release: Option<Action>,
    tap: Option<Action>,
    wait: Option<f64>,
    r#move: Option<[f32; 2]>,
    look: Option<[f32; 2]>,
    place: Option<[f32; 3]>,
    aim: Option<String>,
    offset: Option<[f32; 2]>,
    report: Option<String>,
}

impl TryFrom<Spelling> for Step {
    type Error = String;

    fn try_from(step: Spelling) -> Result<Self, String> {
        if step.offset.is_some() && step.aim.is_none() {
            return Err("\"offset\" belongs in an \"aim\" step".into());
        }
        let offset = within("offset", step.offset, LARGEST_NUMBER)?.unwrap_or_default().into();
        let meanings = [
            step.press.map(Self::Press),
            step.release.map(Self::Release),
            step.tap.map(Self::Tap),
            step.wait.map(wait).transpose()?,
            within("move", step.r#move, 1.0)?.map(|stick| Self::Move(stick.into())),
            within("look", step.look, LARGEST_NUMBER)?
                .map(|[yaw, pitch]| Self::Look(View { yaw, pitch })),
            within("place", step.place, LARGEST_NUMBER)?.map(|feet| Self::Place(feet.into())),
            step.aim.map(|target| Self::Aim { target, offset }),
            step.report.map(Self::Report),
        ];
        let mut meanings = meanings.into_iter().flatten();
        match (meanings.next(), meanings.next()) {
            (Some(step), None) => Ok(step),
            _ => Err("a step has exactly one of press, release, tap, wait, move, look, place, aim and report".into()),
        }
    }
}

fn wait(seconds: f64) -> Result<Step, String> {
    if !(0.0..=LONGEST_WAIT).contains(&seconds) {
        return Err(format!("\"wait\" takes 0 to {LONGEST_WAIT} seconds, not {seconds:?}"));
    }
    Ok(Step::Wait { ticks: (seconds * f64::from(TICK_RATE)).round() as u64 })
}

fn within<const N: usize>(
    name: &str,
    numbers: Option<[f32; N]>,
    limit: f32,
) -> Result<Option<[f32; N]>, String> {
    match numbers.iter().flatten().find(|number| number.abs() > limit) {
        Some(number) => {
            Err(format!("\"{name}\" takes numbers from -{limit} to {limit}, not {number:?}"))
        }
        None => Ok(numbers),
    }
}
