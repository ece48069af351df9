//! Breaks text into lines where its language allows.

const ELLIPSIS: char = '…';

#[derive(Clone, Debug, Default)]
pub struct Wrapped {
    pub lines: Vec<String>,
    /// A word was too long for a line of its own.
    pub splits_a_word: bool,
}

/// `length` measures a piece of text, in the units of `width`.
pub fn wrap(text: &str, width: f32, length: &mut impl FnMut(&str) -> f32) -> Wrapped {
    let mut wrapped = Wrapped::default();
    for paragraph in text.lines() {
        let (mut line, mut used, mut start) = (String::new(), 0.0, 0);
        for (end, _) in unicode_linebreak::linebreaks(paragraph) {
            let word = &paragraph[std::mem::replace(&mut start, end)..end];
            let is_too_long = length(word.trim_end()) > width;
            wrapped.splits_a_word |= is_too_long;
            for piece in word.split_inclusive(|_| is_too_long) {
                if !line.is_empty() && used + length(piece.trim_end()) > width {
                    wrapped.lines.push(std::mem::take(&mut line).trim_end().into());
                    used = 0.0;
                }
                line += piece;
                used += length(piece);
            }
        }
        wrapped.lines.push(line.trim_end().into());
    }
    wrapped
}

/// Keeps so many lines, and ends the last with as much of the next as fits before an ellipsis.
pub fn cut(lines: &mut Vec<String>, most: usize, width: f32, length: &mut impl FnMut(&str) -> f32) {
    let mut last = lines[most - 1..=most].join(" ");
    while length(&format!("{last}{ELLIPSIS}")) > width && last.pop().is_some() {}
    lines.truncate(most - 1);
    lines.push(format!("{}{ELLIPSIS}", last.trim_end()));
}
