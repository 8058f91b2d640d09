//! The game's fonts.

use ab_glyph::{Font, FontRef};

/// One of the DejaVu faces.
#[derive(Clone, Copy)]
pub enum Face {
    Regular,
    Bold,
    /// For digits only.
    Wide,
    SerifItalic,
    /// For capitals and digits only.
    SerifBold,
}

/// As an outline, which is all that egui can draw.
pub fn has_letter(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(file, index).is_ok_and(|font| {
        let glyph = font.glyph_id(letter);
        glyph.0 != 0 && font.outline(glyph).is_some()
    })
}
