//! Fits the engine's Latin fonts to the game, with a Chinese one to fall back on.

use crate::{
    storage,
    text::{Catalog, Language},
};
use fyrox::{
    asset::Resource,
    gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font},
};
use image::{GrayImage, imageops};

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

/// One line of bold text, white on black, in the middle of a picture and shrunk to fit it.
pub fn rasterize(text: &str, width: u32, height: u32) -> GrayImage {
    let (size, bold) = (height as f32 * 0.8, BUILT_IN_BOLD.resource());
    let mut font = bold.data_ref();
    let letters = text.chars().take(64);
    let length: f32 = letters.clone().map(|letter| font.glyph_advance(letter, size)).sum();
    let margin = size / 4.0;
    let mut line = GrayImage::new(((length + 2.0 * margin) as u32).max(width), height);
    let (mut pen, side) = ((line.width() as f32 - length) / 2.0, font.page_size as u32);
    for letter in letters {
        let Some(glyph) = font.glyph(letter, size).cloned() else {
            continue;
        };
        let page =
            font.atlases.get(&size.into()).and_then(|atlas| atlas.pages.get(glyph.page_index));
        if let Some(page) =
            page.and_then(|page| GrayImage::from_raw(side, side, page.pixels.clone()))
        {
            let corner = (glyph.tex_coords[0] * side as f32).map(|at| at.round() as u32);
            let (across, down) = (glyph.bitmap_width as u32, glyph.bitmap_height as u32);
            let shape = imageops::crop_imm(&page, corner.x, corner.y, across, down);
            let top = height as f32 * 0.77 - glyph.bitmap_top - glyph.bitmap_height;
            imageops::replace(&mut line, &*shape, (pen + glyph.bitmap_left) as i64, top as i64);
        }
        pen += glyph.advance;
    }
    imageops::resize(&line, width, height, imageops::FilterType::Triangle)
}
