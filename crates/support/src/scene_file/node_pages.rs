//! Regroups a level's nodes into pages, in memory only.
//!
//! The engine finds each item of a list by searching from the list's start, so ten times the nodes
//! would take a hundred times as long. With pages, no search is longer than a few hundred names.

use fyrox::core::visitor::Visitor;
use std::{collections::BTreeMap, ops::Range};

/// The regions that lead from a scene file's root to its nodes.
pub const NODE_LIST: [&str; 4] = ["Scene", "Graph", "Pool", "Records"];
const NODES_ON_A_PAGE: u32 = 128;

/// The region of the list that holds `Item{index}`.
pub fn page_of(index: u32) -> String {
    format!("Page{}", index / NODES_ON_A_PAGE)
}

/// Where in a file its nodes lie.
#[derive(Default)]
pub(super) struct NodeList {
    whole: Option<Range<usize>>,
    pages: BTreeMap<String, Vec<Range<usize>>>,
}

impl NodeList {
    /// Only the list has `items`. Of two lists, the engine reads the first.
    pub fn note(&mut self, whole: Range<usize>, items: Option<Vec<(&[u8], Range<usize>)>>) {
        let Some(items) = items.filter(|_| self.whole.is_none()) else {
            return;
        };
        self.whole = Some(whole);
        let index = |name| str::from_utf8(name).ok()?.strip_prefix("Item")?.parse().ok();
        for (index, span) in items.into_iter().filter_map(|(name, span)| Some((index(name)?, span)))
        {
            self.pages.entry(page_of(index)).or_default().push(span);
        }
    }

    pub fn paged(self, mut file: Vec<u8>) -> Vec<u8> {
        let Some(whole) = self.whole else {
            return file;
        };
        let is_text = file.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes());
        let count = |count: usize| (count as u32).to_le_bytes();
        let mut list = if is_text { Vec::new() } else { count(self.pages.len()).to_vec() };
        for (name, items) in self.pages {
            let (opening, closing): (&[&[u8]], &[u8]) = if is_text {
                (&[name.as_bytes(), b"[]{"], b"}")
            } else {
                (&[&count(name.len()), name.as_bytes(), &count(0), &count(items.len())], b"")
            };
            list.extend(opening.concat());
            items.into_iter().for_each(|item| list.extend_from_slice(&file[item]));
            list.extend(closing);
        }
        file.splice(whole, list);
        file
    }
}
