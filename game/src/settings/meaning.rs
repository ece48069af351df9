//! Works out which setting a key means, and which value, as people really type them.

use super::{Control, Device, Settings, VERSION};
use crate::text::{Language, Phrase, squashed};
use rules::{
    intent::Action,
    kit::{Item, SLOTS},
    name::Name,
};
use scenery::Quality;
use std::sync::LazyLock;
use strum::IntoEnumIterator;
use toml::{Table, Value};

/// A setting's keys from the top of the file: one, or three for a binding.
pub type Place = Vec<String>;

/// Every setting, with a value of its kind.
static SAMPLES: LazyLock<Table> = LazyLock::new(|| {
    let (language, quality) = (Some(Language::English), Some(Quality::Low));
    Settings { language, quality, ..Settings::default() }.table()
});

/// The only one that is within a slip or two of `typed`, and whether there was a slip.
fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<(&'a str, bool)> {
    let typed = squashed(typed);
    let most_slips = (typed.len() / 5).min(2);
    // Another number is another slot, and no slip.
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let near = names.filter(|name| {
        squashed(name).len().abs_diff(typed.len()) <= most_slips && digits(name) == digits(&typed)
    });
    let mut slips: Vec<_> =
        near.map(|name| (strsim::osa_distance(&typed, &squashed(name)), name)).collect();
    slips.sort();
    let (least, name) = *slips.first()?;
    let is_alone = slips.get(1).is_none_or(|(next, _)| *next > least);
    (least <= most_slips && is_alone).then_some((name, least > 0))
}

/// What one `key = value` does.
pub struct Meaning {
    /// `None` for a key that means nothing.
    pub place: Option<Place>,
    /// `None` where it cannot be used. An inner `None` leaves the choice to the game.
    pub value: Option<Option<Value>>,
    pub mistakes: Vec<Phrase>,
}

/// The last key decides, since a line that is added at the end of the file falls under `[bindings]`.
pub fn of(keys: &[String], typed: &toml_edit::Value) -> Meaning {
    let key = keys.last().map_or("", String::as_str);
    let key = if squashed(key) == "fov" { "field_of_view" } else { key };
    let actions: Vec<_> = Action::iter().collect();
    let settings = SAMPLES.keys().map(String::as_str).filter(|name| *name != "bindings");
    let Some((name, has_slip)) = nearest(key, settings.chain(actions.iter().map(AsRef::as_ref)))
    else {
        let mistakes = vec![Phrase::of("mistake.unknown", Phrase::quoted(key))];
        return Meaning { place: None, value: None, mistakes };
    };
    let slip = Phrase::of_two("mistake.misspelt", Phrase::quoted(key), Phrase::plain(name));
    let mut mistakes = Vec::from_iter(has_slip.then_some(slip));
    let (place, value) = match SAMPLES.get(name) {
        Some(sample) => (vec![name.to_owned()], setting(name, sample, typed, &mut mistakes)),
        None => {
            let headed = match device_under(&keys[..keys.len() - 1]) {
                Ok(device) => device,
                Err(heading) => {
                    mistakes.push(Phrase::of("mistake.heading", Phrase::quoted(heading)));
                    return Meaning { place: None, value: None, mistakes };
                }
            };
            let (device, value) = binding(headed, typed, &mut mistakes);
            (["bindings", device, name].map(String::from).into(), value.map(Some))
        }
    };
    Meaning { place: Some(place), value, mistakes }
}

fn text(value: &toml_edit::Value) -> String {
    let plain = || value.clone().decorated("", "").to_string();
    value.as_str().map_or_else(plain, |text| text.trim().to_owned())
}

/// A list's items, or those of one text with commas in it.
fn items(value: &toml_edit::Value) -> Vec<String> {
    let split = || match &*text(value) {
        "," => vec![",".into()],
        text => text.split(',').map(|item| item.trim().to_owned()).collect(),
    };
    let items: Vec<_> = value.as_array().map_or_else(split, |list| list.iter().map(text).collect());
    items.into_iter().filter(|item| !item.is_empty()).collect()
}

fn is_valid(name: &str, value: &Value) -> bool {
    Table::from_iter([(name.to_owned(), value.clone())]).try_into::<Settings>().is_ok()
}

fn setting(
    name: &str,
    sample: &Value,
    typed: &toml_edit::Value,
    mistakes: &mut Vec<Phrase>,
) -> Option<Option<Value>> {
    let said = text(typed);
    let word = squashed(&said);
    let value = match sample {
        Value::String(_) if name == "name" => Some(said.into()),
        Value::String(_) if name == "look" => Some(word.into()),
        Value::String(_) if ["auto", "automatic", "default", "system"].contains(&&*word) => {
            return Some(None);
        }
        Value::String(_) if name == "language" => {
            Language::named(&said).map(|language| language.as_ref().into())
        }
        Value::String(_) => super::quality_named(&said).map(|quality| quality.as_ref().into()),
        Value::Boolean(_) if ["true", "yes", "on", "1"].contains(&&*word) => Some(true.into()),
        Value::Boolean(_) if ["false", "no", "off", "0"].contains(&&*word) => Some(false.into()),
        Value::Integer(_) if said.parse() != Ok(f64::from(VERSION)) => {
            mistakes.push(Phrase::of_two(
                "mistake.version",
                Phrase::plain(VERSION),
                Phrase::quoted(&said),
            ));
            return None;
        }
        Value::Integer(_) => Some(VERSION.into()),
        Value::Float(_)
            if name == "frame_cap" && ["off", "none", "unlimited"].contains(&&*word) =>
        {
            Some(0.0.into())
        }
        Value::Float(_) => return number(name, typed, mistakes).map(|number| Some(number.into())),
        Value::Array(_) => {
            let kit: Vec<_> = Item::iter().collect();
            let meant = |item: &String| {
                let names = kit.iter().map(AsRef::as_ref).chain(["usual"]);
                nearest(item, names).map_or(&**item, |(name, _)| name).into()
            };
            let mut slots: Vec<Value> = items(typed).iter().map(meant).collect();
            slots.resize(slots.len().max(SLOTS), "usual".into());
            Some(slots.into())
        }
        _ => None,
    };
    let value = value.filter(|value| is_valid(name, value));
    if value.is_none() {
        let choices = match sample {
            Value::String(_) if name == "name" => {
                mistakes.push(Phrase::of("mistake.name", Name::MOST_LETTERS));
                return None;
            }
            Value::String(_) if name == "look" => {
                "\"forester\", \"miller\", \"shepherd\", \"wanderer\""
            }
            Value::String(_) if name == "language" => "\"en\", \"zh-CN\"",
            Value::String(_) => "\"low\", \"medium\", \"high\"",
            Value::Array(_) => "9 × \"usual\", \"standard\", \"light\", \"heavy\", \"butt\"",
            _ => "true, false",
        };
        mistakes.push(Phrase::of_two(
            "mistake.choices",
            Phrase::plain(name),
            Phrase::plain(choices),
        ));
    }
    value.map(Some)
}

/// A Chinese keyboard types digits and signs at full width.
fn narrowed(letter: char) -> char {
    match letter {
        '。' => '.',
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

/// One that is a little outside its limits means the nearest that is within them.
fn number(name: &str, typed: &toml_edit::Value, mistakes: &mut Vec<Phrase>) -> Option<f64> {
    let (least, most) = Settings::limits(name)?;
    let written = || {
        let said: String = text(typed).chars().map(narrowed).collect::<String>().to_lowercase();
        let unit = ["fps", "hz", "dpi"].into_iter().find_map(|unit| said.strip_suffix(unit));
        let digits = unit.unwrap_or(&said).trim_end_matches(['%', '°', ' ']);
        // 1,600 may be either of two numbers, and 0,125 only one.
        let is_ambiguous =
            digits.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
        let number: f64 = digits.replace(',', ".").parse().ok().filter(|_| !is_ambiguous)?;
        Some(if said.ends_with('%') { number / 100.0 } else { number })
    };
    let number = typed.as_float().or(typed.as_integer().map(|whole| whole as f64)).or_else(written);
    // As it is stored, or 0.005 would fall short of itself.
    if number.is_some_and(|number| (least..=most).contains(&(number as f32))) {
        return number;
    }
    // A volume of 50 is no wish for the loudest.
    let nearest = number
        .filter(|number| (least / 2.0..=most * 2.0).contains(&(*number as f32)))
        .map(|number| (number as f32).clamp(least, most));
    let range = Phrase::of_two("mistake.range", Phrase::plain(least), Phrase::plain(most));
    let mistake = Phrase::of_two("mistake.number", Phrase::plain(name), range);
    mistakes.push(match nearest {
        Some(nearest) => Phrase::of_two("mistake.nearest", mistake, Phrase::plain(nearest)),
        None => mistake,
    });
    nearest.map(f64::from)
}

/// The device that a binding's headings name, or else the heading that names none.
fn device_under(headings: &[String]) -> Result<Device, &str> {
    const PADS: [&str; 5] = ["pad", "gamepad", "controller", "joystick", "joypad"];
    const OTHERS: [&str; 5] = ["bindings", "controls", "keyboard", "keys", "mouse"];
    headings.iter().try_fold(Device::Keyboard, |device, heading| {
        let (name, _) = nearest(heading, PADS.into_iter().chain(OTHERS)).ok_or(&**heading)?;
        Ok(if PADS.contains(&name) { Device::Pad } else { device })
    })
}

/// The name in the file, for a sign or for a mouse button with its side first.
fn control_name(typed: &str) -> String {
    const SIGNS: &str = ", Comma . Period ; Semicolon / Slash ' Quote [ BracketLeft ] BracketRight \
        - Minus = Equal \\ Backslash ` Backquote";
    let signs: Vec<_> = SIGNS.split(' ').collect();
    let sign = signs.chunks(2).find(|pair| pair[0] == typed).map(|pair| pair[1].to_owned());
    let word = squashed(typed);
    let side = ["mouse", "mousebutton", "click"].into_iter().find_map(|end| word.strip_suffix(end));
    sign.or(side.map(|side| format!("Mouse{side}"))).unwrap_or(typed.into())
}

/// Gives the device's table, and the controls that exist.
fn binding(
    headed: Device,
    typed: &toml_edit::Value,
    mistakes: &mut Vec<Phrase>,
) -> (&'static str, Option<Value>) {
    let names = items(typed);
    let mut controls = Vec::new();
    for name in &names {
        match Control::named(&control_name(name), headed) {
            Some(control) => controls.push(control),
            None => mistakes.push(Phrase::of("mistake.control", Phrase::quoted(name))),
        }
    }
    // A key that is listed under the pad's heading is still a key.
    let is_elsewhere =
        !controls.is_empty() && controls.iter().all(|control| control.device() != headed);
    let table = if (headed == Device::Pad) != is_elsewhere { "pad" } else { "keyboard" };
    let is_usable = names.is_empty() || !controls.is_empty();
    (table, is_usable.then(|| controls.into_iter().map(String::from).collect::<Vec<_>>().into()))
}
