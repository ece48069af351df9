//! Splits the text of the settings into statements, and reads each alone, so that a slip in one
//! spoils no other.

use toml_edit::{DocumentMut, Item, TableLike, Value};

/// The most lines that one value may take.
const LONGEST_VALUE: usize = 40;

pub struct Statement {
    /// Counted from 1.
    pub line: usize,
    /// As it stands in the file, with its line endings.
    pub text: String,
    pub kind: Kind,
}

pub enum Kind {
    Comment,
    /// The names in it.
    Heading(Vec<String>),
    Assignment(DocumentMut),
    Unreadable,
}

pub fn split(text: &str) -> impl Iterator<Item = Statement> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut next = 0;
    std::iter::from_fn(move || {
        let (line, rest) = (next + 1, lines.get(next..).filter(|rest| !rest.is_empty())?);
        let longest = if rest[0].contains(['[', '{']) { LONGEST_VALUE.min(rest.len()) } else { 1 };
        let (count, kind) = match rest[0].trim_start() {
            "" => (1, Kind::Comment),
            start if ["#", "//", ";"].iter().any(|mark| start.starts_with(mark)) => {
                (1, Kind::Comment)
            }
            start if start.starts_with('[') => (1, Kind::Heading(heading(start))),
            first => (1..=longest)
                .find_map(|count| Some((count, rest[..count].concat().parse().ok()?)))
                .or_else(|| {
                    Some((1, mended(first).parse().ok().filter(|_| first.contains(SIGNS))?))
                })
                .map_or((1, Kind::Unreadable), |(count, parsed)| (count, Kind::Assignment(parsed))),
        };
        next += count;
        Some(Statement { line, text: rest[..count].concat(), kind })
    })
}

/// What people put between a key and its value.
const SIGNS: [char; 4] = ['=', ':', '＝', '：'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

fn bare(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter))
}

fn heading(line: &str) -> Vec<String> {
    let inside = line.split([']', '#']).next().unwrap_or_default().trim_start_matches('[');
    inside.split('.').map(|name| bare(name).to_owned()).collect()
}

/// A line that is not TOML, with its key and value put in quotes. What they mean is decided later.
fn mended(line: &str) -> String {
    let (line, comment) = line.split_at(line.find('#').or(line.find("//")).unwrap_or(line.len()));
    let (key, value) = line.split_once(SIGNS).unwrap_or_default();
    let quoted = |text| Value::from(bare(text)).to_string();
    let key: Vec<_> =
        key.split('.').map(|part| toml_edit::Key::new(bare(part)).to_string()).collect();
    let value = value.trim().trim_end_matches([',', ';']);
    let value = match value.strip_prefix('[') {
        Some(list) => {
            let items = list.trim_end_matches(']').split([',', '，']);
            format!("[{}]", items.map(quoted).collect::<Vec<_>>().join(", "))
        }
        None => quoted(value),
    };
    let comment = comment.trim_start_matches(['#', '/']).trim_end();
    format!("{} = {value}{}{comment}\n", key.join("."), if comment.is_empty() { "" } else { " #" })
}

/// Each value in a statement with the keys that lead to it, through dots and inline tables.
pub fn values(table: &dyn TableLike) -> Vec<(Vec<String>, &Value)> {
    let within = |(key, item): (&str, _)| {
        let mut found = match (Item::as_table_like(item), Item::as_value(item)) {
            (Some(inner), _) => values(inner),
            (None, value) => value.map(|value| (Vec::new(), value)).into_iter().collect(),
        };
        found.iter_mut().for_each(|(keys, _)| keys.insert(0, key.to_owned()));
        found
    };
    table.iter().flat_map(within).collect()
}
