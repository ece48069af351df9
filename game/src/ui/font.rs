//! Fits the engine's Latin fonts to the game, with a Chinese one to fall back on.

use crate::{
    storage,
    text::{Catalog, Language},
};
use fyrox::{
    asset::Resource,
    gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font},
};

/// A page of letters is kept for each size of text. The engine's are a megabyte each, and this
/// still holds the title's letters on an 8K screen.
const PAGE_SIZE: usize = 384;

pub fn shrink_pages() {
    for latin in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
        let latin = latin.resource();
        let mut latin = latin.data_ref();
        if std::mem::replace(&mut latin.page_size, PAGE_SIZE) != PAGE_SIZE {
            latin.atlases.clear();
        }
    }
}

/// Whether the game's own Chinese has it, and so any font that [`add_chinese`] has found.
pub fn is_ours(letter: char) -> bool {
    Catalog::of(Language::Chinese).source.contains(letter)
}

/// False if the system has no font for the game's Chinese. `names` are users' own, such as
/// those of their levels.
pub fn add_chinese(names: &str) -> bool {
    let text = Catalog::of(Language::Chinese).source.chars();
    let needed = text.filter(|letter| !letter.is_ascii()).collect();
    let bytes = storage::font_with(&needed, &names.chars().collect());
    let Some(font) = bytes
        .and_then(|bytes| Font::from_memory(bytes, PAGE_SIZE, Default::default(), Vec::new()).ok())
    else {
        return false;
    };
    let font = Resource::new_embedded(font);
    for latin in [&BUILT_IN_FONT, &BUILT_IN_BOLD] {
        let latin = latin.resource();
        let mut latin = latin.data_ref();
        latin.fallbacks = vec![Some(font.clone())];
        // They remember which letters were missing. The pages must stay: open screens point into them.
        latin
            .atlases
            .values_mut()
            .for_each(|atlas| atlas.char_map.retain(|letter, _| letter.is_ascii()));
    }
    true
}
