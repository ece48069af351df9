//! Measures a scene file, to make sure that the engine can safely parse it.
//!
//! The engine recurses as deep as a file nests, allocates whatever a length claims, and searches
//! a list from its start for each item.

use super::{
    Fault, Limit,
    node_pages::{NODE_LIST, NodeList},
};
use fyrox::core::visitor::Visitor;

const DEEPEST: usize = 200;
const LONGEST_LIST: u32 = 50_000;
const MOST_VALUES: u32 = 4_000_000;

pub fn check(file: &[u8]) -> Result<(), Fault> {
    Outline::of(file).check().map(drop)
}

/// Checks the file, and regroups its nodes into the pages that [`super::SavedLevel`] reads.
pub(super) fn paged(file: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let mut outline = Outline::of(&file);
    outline.check()?;
    let nodes = outline.nodes;
    Ok(nodes.paged(file))
}

/// The first value in a text file that the engine cannot read. Its own error gives no place.
pub fn locate_damage(file: &[u8]) -> Option<Fault> {
    let mut outline = Outline { tries_values: true, ..Outline::of(file) };
    outline.check().err().filter(|fault| matches!(fault, Fault::BadValue { .. }))
}

struct Outline<'a> {
    whole: &'a [u8],
    rest: &'a [u8],
    values: u32,
    nodes: NodeList,
    /// Has the engine read each value alone, which is slow.
    tries_values: bool,
}

/// Whether a region is the list of nodes or holds it, given that its parent does.
fn leads_to_nodes(name: &[u8], depth: usize) -> bool {
    depth == 0 || NODE_LIST.get(depth - 1).is_some_and(|step| step.as_bytes() == name)
}

impl<'a> Outline<'a> {
    fn of(whole: &'a [u8]) -> Self {
        Self { whole, rest: whole, values: 0, nodes: NodeList::default(), tries_values: false }
    }

    fn check(&mut self) -> Result<&'a [u8], Fault> {
        if self.rest.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
            self.until(b';').and_then(|_| self.text_region(0, true))
        } else if self.rest.starts_with(Visitor::MAGIC_BINARY_CURRENT.as_bytes()) {
            self.take(8).and_then(|_| self.binary_region(0, true))
        } else {
            Err(Fault::WrongKind)
        }
    }

    fn position(&self) -> usize {
        self.whole.len() - self.rest.len()
    }

    /// The field that has just been passed, which began at `start`.
    fn try_value(&self, start: usize) -> Result<(), Fault> {
        let field = &self.whole[start..self.position()];
        let alone = [Visitor::MAGIC_ASCII_CURRENT.as_bytes(), b":0;root[", field, b"]{}"].concat();
        Visitor::load_from_memory(&alone).map(drop).map_err(|_| Fault::BadValue {
            line: memchr::memchr_iter(b'\n', &self.whole[..start]).count() + 1,
            text: String::from_utf8_lossy(field).into(),
        })
    }

    fn take(&mut self, count: u64) -> Result<&'a [u8], Fault> {
        let count = usize::try_from(count).map_err(|_| Fault::CutShort)?;
        self.rest.split_off(..count).ok_or(Fault::CutShort)
    }

    /// Passes the mark, and gives what came before it.
    fn until(&mut self, mark: u8) -> Result<&'a [u8], Fault> {
        let count = self.rest.iter().position(|byte| *byte == mark).ok_or(Fault::CutShort)?;
        Ok(&self.take(count as u64 + 1)?[..count])
    }

    fn passes(&mut self, mark: u8) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.first() == Some(&mark) && self.take(1).is_ok()
    }

    fn number(&mut self, bytes: u64) -> Result<u64, Fault> {
        Ok(self.take(bytes)?.iter().rfold(0, |number, byte| number << 8 | u64::from(*byte)))
    }

    /// Notes the `nth` field or region within a region.
    fn count(&mut self, nth: u64, depth: usize) -> Result<(), Fault> {
        self.values += 1;
        match () {
            () if depth >= DEEPEST => Err(Fault::Over(DEEPEST as u32, Limit::Nesting)),
            () if nth >= u64::from(LONGEST_LIST) => Err(Fault::Over(LONGEST_LIST, Limit::Items)),
            () if self.values > MOST_VALUES => Err(Fault::Over(MOST_VALUES, Limit::Values)),
            () => Ok(()),
        }
    }

    /// `name[field<kind:value>...]{region...}`
    fn text_region(&mut self, depth: usize, on_the_way: bool) -> Result<&'a [u8], Fault> {
        let name = self.until(b'[')?.trim_ascii();
        for nth in 0.. {
            if self.passes(b']') {
                break;
            }
            self.count(nth, depth)?;
            let start = self.position();
            self.until(b'<')?;
            if self.until(b':')?.trim_ascii() == b"str" {
                self.until(b'"')?;
                while self.until(b'"')?.ends_with(b"\\") {}
            }
            self.until(b'>')?;
            if self.tries_values {
                self.try_value(start)?;
            }
        }
        self.until(b'{')?;
        let (start, on_the_way) = (self.position(), on_the_way && leads_to_nodes(name, depth));
        let mut items = (on_the_way && depth == NODE_LIST.len()).then(Vec::new);
        for nth in 0.. {
            if self.passes(b'}') {
                break;
            }
            self.count(nth, depth)?;
            let from = self.position();
            let item = self.text_region(depth + 1, on_the_way)?;
            items.iter_mut().for_each(|items| items.push((item, from..self.position())));
        }
        self.nodes.note(start..self.position() - 1, items);
        Ok(name)
    }

    /// The editor's export saves scenes in this form.
    fn binary_region(&mut self, depth: usize, on_the_way: bool) -> Result<&'a [u8], Fault> {
        let name = self.number(4).and_then(|name| self.take(name))?;
        for nth in 0..self.number(4)? {
            self.count(nth, depth)?;
            self.number(4).and_then(|name| self.take(name))?;
            let size = match self.number(1)? {
                1 | 2 | 15 => 1,
                3 | 4 => 2,
                5 | 6 | 9 => 4,
                7 | 8 | 10 | 17 | 20 => 8,
                11 => 12,
                12 | 18 | 19 | 22 => 16,
                13 => 64,
                16 => 36,
                14 | 50 => self.number(4)?,
                21 => self.take(5).and_then(|_| self.number(8))?,
                // Vectors of two, three and four: of doubles, then of each kind of integer.
                kind @ 23..=25 => 8 * (kind - 21),
                kind @ 26..=49 => (2 + (kind - 26) % 3) << ((kind - 26) / 6),
                _ => return Err(Fault::WrongKind),
            };
            self.take(size)?;
        }
        let (start, on_the_way) = (self.position(), on_the_way && leads_to_nodes(name, depth));
        let mut items = (on_the_way && depth == NODE_LIST.len()).then(Vec::new);
        for nth in 0..self.number(4)? {
            self.count(nth, depth)?;
            let from = self.position();
            let item = self.binary_region(depth + 1, on_the_way)?;
            items.iter_mut().for_each(|items| items.push((item, from..self.position())));
        }
        self.nodes.note(start..self.position(), items);
        Ok(name)
    }
}
