//! The game's fonts, cut down to the letters that it draws at the start.

use anyhow::Result;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use write_fonts::read::{FontRef, collections::IntSet};

/// Latin, Greek and Cyrillic letters, punctuation, arrows, and the HUD's own signs.
fn hud_letters() -> impl Iterator<Item = char> {
    let blocks = [' '..='ɏ', 'Ά'..='ώ', 'Ѐ'..='џ', '‐'..='…', '←'..='↓'];
    blocks
        .into_iter()
        .flatten()
        .chain("Ґґ€−√▶▸▼▾◂◯◻★✓✕�".chars())
}

/// Each font under the name that the game asks the page for.
pub fn cut_down() -> Result<Vec<(&'static str, Vec<u8>)>> {
    use dejavu::{sans, sans_condensed, serif};

    Ok(vec![
        ("regular", cut(sans_condensed::regular(), hud_letters())?),
        ("bold", cut(sans_condensed::bold(), hud_letters())?),
        ("wide", cut(sans::regular(), '0'..='9')?),
        ("serif-italic", cut(serif::italic(), ' '..='z')?),
        ("serif-bold", cut(serif::bold(), ' '..='Z')?),
    ])
}

/// Fetched only when a letter turns up that the others lack.
pub fn whole() -> &'static [u8] {
    dejavu::sans_condensed::regular()
}

/// Kerning stays, and so do the names that hold the licence.
fn cut(file: &[u8], letters: impl Iterator<Item = char>) -> Result<Vec<u8>> {
    let font = FontRef::new(file)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &IntSet::empty(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
