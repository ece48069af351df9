//! Finds a font on the system that has the given letters, and hands over only those.

use std::collections::BTreeSet;
use ttf_parser::{Face, RawFace, Tag};

const PREFERRED: [&str; 5] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "WenQuanYi Micro Hei",
];

/// The font must have all of `needed`. It brings whichever of `wanted` it has.
pub fn font_with(needed: &BTreeSet<char>, wanted: &BTreeSet<char>) -> Option<Vec<u8>> {
    let mut fonts = fontdb::Database::new();
    crate::platform::load_fonts(&mut fonts);
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let rank = PREFERRED
            .iter()
            .position(|name| face.families.iter().any(|(family, _)| family == name));
        (rank.unwrap_or(PREFERRED.len()), face.weight.0.abs_diff(fontdb::Weight::MEDIUM.0))
    });
    faces.into_iter().find_map(|face| {
        fonts.with_face_data(face.id, |bytes, index| {
            let face = Face::parse(bytes, index).ok()?;
            let has_outline = |letter: &char| {
                face.glyph_index(*letter).and_then(|glyph| face.glyph_bounding_box(glyph)).is_some()
            };
            needed.iter().all(has_outline).then(|| cut_down(&face, &(needed | wanted)))?
        })?
    })
}

/// The engine unpacks every letter that a font maps, which for a Chinese one takes hundreds of
/// megabytes. So this is the same font, on its own, with a map of only these letters.
fn cut_down(face: &Face, letters: &BTreeSet<char>) -> Option<Vec<u8>> {
    let mapped: Vec<_> = letters
        .iter()
        .filter_map(|letter| Some((u32::from(*letter), u32::from(face.glyph_index(*letter)?.0))))
        .collect();
    // One Unicode subtable in format 12, with a range for each letter.
    let count = mapped.len() as u32;
    let head = [1, 0x0003_000a, 12, 12 << 16, 16 + 12 * count, 0, count];
    let ranges = mapped.into_iter().flat_map(|(letter, glyph)| [letter, letter, glyph]);
    let map: Vec<_> = head.into_iter().chain(ranges).flat_map(u32::to_be_bytes).collect();

    let raw: &RawFace = face.raw_face();
    let kept = [b"CFF ", b"OS/2", b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp"];
    let table = |tag: &[u8; 4]| {
        if tag == b"cmap" { Some(&map[..]) } else { raw.table(Tag::from_bytes(tag)) }
    };
    let tables: Vec<_> = kept.into_iter().filter_map(|tag| Some((tag, table(tag)?))).collect();
    let mut font: Vec<_> = [0x0001_0000, (tables.len() as u32) << 16, 0]
        .into_iter()
        .flat_map(u32::to_be_bytes)
        .collect();
    let mut offset = 12 + 16 * tables.len();
    for (tag, bytes) in &tables {
        let record =
            [u32::from_be_bytes(**tag), 0, offset.try_into().ok()?, bytes.len().try_into().ok()?];
        font.extend(record.into_iter().flat_map(u32::to_be_bytes));
        offset += bytes.len();
    }
    tables.iter().for_each(|(_, bytes)| font.extend(*bytes));
    Some(font)
}
