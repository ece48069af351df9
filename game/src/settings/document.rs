//! The text of the settings file: what it means, what is wrong with it, and how to change one setting
//! and leave every other line as it is.

use super::{
    Settings,
    meaning::{self, Place},
    statements::{self, Kind, Statement},
};
use crate::text::Phrase;
use std::collections::BTreeMap;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

/// A file with more is not settings at all.
const MOST_MISTAKES: usize = 100;

pub struct Document {
    pub settings: Settings,
    /// Each begins with its line.
    pub mistakes: Vec<Phrase>,
    /// It is neither UTF-8 nor UTF-16.
    pub has_unread_letters: bool,
    statements: Vec<Statement>,
    /// For each setting, the statements that give it, and its keys within them. The last counts.
    sources: BTreeMap<Place, Vec<(usize, Vec<String>)>>,
}

/// Each value by its place.
fn flattened(table: Table) -> BTreeMap<Place, Value> {
    let within = |(key, value): (String, Value)| match value {
        Value::Table(inner) => {
            let inner = flattened(inner).into_iter();
            inner.map(|(place, value)| ([vec![key.clone()], place].concat(), value)).collect()
        }
        value => vec![(vec![key], value)],
    };
    table.into_iter().flat_map(within).collect()
}

fn settings_of(values: BTreeMap<Place, Value>) -> Settings {
    fn insert(table: &mut Table, place: &[String], value: Value) {
        if let [key] = place {
            table.insert(key.clone(), value);
        } else if let Value::Table(inner) = table.entry(&place[0]).or_insert(Table::new().into()) {
            insert(inner, &place[1..], value);
        }
    }
    let mut table = Table::new();
    values.into_iter().for_each(|(place, value)| insert(&mut table, &place, value));
    table.try_into().expect("each value has been tried alone")
}

/// `None` for a setting that has gone back to the game's own choice.
fn changes(before: &Settings, after: &Settings) -> BTreeMap<Place, Option<Value>> {
    let [before, after] = [before, after].map(|settings| flattened(settings.table()));
    let differing =
        before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key));
    differing.map(|place| (place.clone(), after.get(place).cloned())).collect()
}

impl Settings {
    /// These, with whatever differs between `before` and `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let mut values = flattened(self.table());
        for (place, value) in changes(before, after) {
            set(&mut values, place, value);
        }
        settings_of(values)
    }
}

fn set(values: &mut BTreeMap<Place, Value>, place: Place, value: Option<Value>) {
    match value {
        Some(value) => values.insert(place, value),
        None => values.remove(&place),
    };
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let (text, _, has_unread_letters) = encoding_rs::UTF_8.decode(bytes);
        let (mut values, mut sources) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let (mut all, mut mistakes, mut heading) =
            (Vec::<Statement>::new(), Vec::new(), Vec::new());
        for statement in statements::split(&text) {
            let mut found = Vec::new();
            match &statement.kind {
                Kind::Comment => {}
                Kind::Heading(names) => heading.clone_from(names),
                Kind::Unreadable => found.push(Phrase::new("mistake.unreadable")),
                Kind::Assignment(parsed) => {
                    for (keys, typed) in statements::values(parsed.as_table()) {
                        let meant = meaning::of(&[&heading[..], &keys].concat(), typed);
                        found.extend(meant.mistakes);
                        if let Some(place) = meant.place {
                            let earlier = sources.entry(place.clone()).or_default();
                            let first =
                                earlier.first().map(|(nth, _)| all.get(*nth).unwrap_or(&statement));
                            found
                                .extend(first.map(|first| Phrase::of("mistake.twice", first.line)));
                            earlier.push((all.len(), keys));
                            meant
                                .value
                                .into_iter()
                                .for_each(|value| set(&mut values, place.clone(), value));
                        }
                        if found.len() > MOST_MISTAKES {
                            break;
                        }
                    }
                }
            }
            let lined = |mistake| Phrase::of_two("mistake.line", statement.line, mistake);
            mistakes.extend(found.into_iter().map(lined));
            if mistakes.len() > MOST_MISTAKES {
                return Err(Phrase::of_two("mistake.too_many", MOST_MISTAKES, mistakes.remove(0)));
            }
            all.push(statement);
        }
        let settings = settings_of(values);
        Ok(Self { settings, mistakes, has_unread_letters, statements: all, sources })
    }

    pub fn is_blank(&self) -> bool {
        self.statements.is_empty()
    }

    /// The text, with each setting that differs between `before` and `after` as `after` has it.
    pub fn with_changes(mut self, before: &Settings, after: &Settings) -> String {
        // A first file lists every setting, for whoever opens it to edit one.
        if self.is_blank() {
            return toml::to_string(&self.settings.with_changes(before, after)).unwrap_or_default();
        }
        let ending = if self.statements[0].text.ends_with("\r\n") { "\r\n" } else { "\n" };
        let mut added = Vec::new();
        for (place, mut value) in changes(before, after) {
            for (nth, keys) in self.sources.remove(&place).unwrap_or_default().into_iter().rev() {
                let statement = &mut self.statements[nth];
                if let Kind::Assignment(parsed) = &mut statement.kind {
                    let text =
                        rewritten(parsed, &keys, place.last().unwrap_or(&keys[0]), value.take());
                    // Those inside a list of several lines go above it.
                    let comments =
                        statement.text.lines().filter_map(|line| Some(&line[line.find('#')?..]));
                    let lost = comments.filter(|comment| !text.contains(comment.trim()));
                    statement.text =
                        lost.chain(text.lines()).map(|line| format!("{line}{ending}")).collect();
                }
            }
            added.extend(value.map(|value| (place, value)));
        }
        if let Some(last) = self
            .statements
            .last_mut()
            .filter(|last| !last.text.is_empty() && !last.text.ends_with('\n'))
        {
            last.text += ending;
        }
        added.into_iter().for_each(|(place, value)| self.add(&place, &value, ending));
        self.statements.into_iter().map(|statement| statement.text).collect()
    }

    /// After the last value under its heading.
    fn add(&mut self, place: &[String], value: &Value, ending: &str) {
        let Some((key, heading)) = place.split_last() else {
            return;
        };
        let is_its =
            |each: &Statement| matches!(&each.kind, Kind::Heading(names) if names == heading);
        if !heading.is_empty() && !self.statements.iter().any(is_its) {
            let text = format!("{ending}[{}]{ending}", heading.join("."));
            self.statements.push(Statement { line: 0, text, kind: Kind::Heading(heading.into()) });
        }
        let first = self.statements.iter().position(is_its).map_or(0, |nth| nth + 1);
        let under = self.statements[first..].iter();
        let under: Vec<_> =
            under.take_while(|each| !matches!(each.kind, Kind::Heading(_))).collect();
        let last = under.iter().rposition(|each| !matches!(each.kind, Kind::Comment));
        let blank = under.iter().position(|each| each.text.trim().is_empty());
        let nth = first + last.map(|nth| nth + 1).or(blank).unwrap_or(under.len());
        let (text, kind) =
            (format!("{key} = {value}{ending}"), Kind::Assignment(DocumentMut::new()));
        self.statements.insert(nth, Statement { line: 0, text, kind });
    }
}

/// The statement with another value, or none, under the key's proper `name`. Its comment stays.
fn rewritten(
    parsed: &mut DocumentMut,
    keys: &[String],
    name: &str,
    value: Option<Value>,
) -> String {
    let (key, above) = keys.split_last().expect("a value has a key");
    let item = above.iter().fold(parsed.as_item_mut(), |item, key| &mut item[key]);
    let table = item.as_table_like_mut().expect("the keys were found in it");
    let old =
        table.get(key).and_then(Item::as_value).map(|old| old.decor().clone()).unwrap_or_default();
    if key != name || value.is_none() {
        table.remove(key);
    }
    match value.and_then(|value| value.to_string().parse::<toml_edit::Value>().ok()) {
        Some(mut value) => {
            *value.decor_mut() = old;
            *table.entry(name).or_insert(Item::None) = value.into();
            parsed.to_string()
        }
        None => {
            parsed.to_string()
                + old.suffix().and_then(|comment| comment.as_str()).unwrap_or("").trim()
        }
    }
}
