//! The game's text in each language, from the Fluent files in `data/text`.

mod catalog;
mod language;
mod phrase;

pub use catalog::Catalog;
pub use language::Language;
pub use phrase::Phrase;

/// Without the case and the separators that people vary.
pub fn squashed(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
