//! Borrows the system's fonts for letters that ours lack, once such a letter is on the screen.

use std::{collections::BTreeSet, sync::Arc};

use ab_glyph::{Font, FontRef};
use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{
        Context, FontData, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

/// How the names of each system's own plain faces begin. Any other face comes after these.
const PREFERRED: [&str; 9] = [
    "Noto Sans",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Leelawadee",
    "Nirmala",
    "Hiragino Sans",
    "Apple SD Gothic",
    "Thonburi",
    "Kohinoor",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        borrow_fonts
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn borrow_fonts(
    context: Single<(&mut EguiContext, &EguiFullOutput), With<PrimaryEguiContext>>,
    mut seen: Local<BTreeSet<char>>,
    mut search: Local<Option<Task<Vec<(String, FontData)>>>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, output) = context.into_inner();
    let ctx = context.get_mut();
    if let Some(task) = &mut *search {
        if let Some(found) = check_ready(task) {
            *search = None;
            found.into_iter().for_each(|font| add_fallback(ctx, font));
        }
        redraw.write(RequestRedraw);
        return;
    }

    let mut letters = vec![];
    for drawn in output.0.iter().flat_map(|output| &output.shapes) {
        note_new_letters(&drawn.shape, &mut seen, &mut letters);
    }
    letters.retain(|&letter| !is_drawable(ctx, letter));
    if !letters.is_empty() {
        *search = Some(AsyncComputeTaskPool::get().spawn(async { find_fonts(letters) }));
        redraw.write(RequestRedraw);
    }
}

fn note_new_letters(shape: &Shape, seen: &mut BTreeSet<char>, letters: &mut Vec<char>) {
    match shape {
        Shape::Text(text) => {
            let rare = |letter: &char| !letter.is_ascii() && letter.is_alphanumeric();
            let drawn = text.galley.text().chars().filter(rare);
            letters.extend(drawn.filter(|&letter| seen.insert(letter)));
        }
        Shape::Vec(shapes) => shapes
            .iter()
            .for_each(|shape| note_new_letters(shape, seen, letters)),
        _ => {}
    }
}

/// egui's own `has_glyph` denies every letter of the font that its empty box comes from.
fn is_drawable(ctx: &Context, letter: char) -> bool {
    let has_it = |font: &Arc<FontData>| has_letter(&font.font, font.index, letter);
    ctx.fonts(|fonts| fonts.definitions().font_data.values().any(has_it))
}

/// As an outline, which is all that egui can draw.
fn has_letter(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(file, index).is_ok_and(|font| {
        let glyph = font.glyph_id(letter);
        glyph.0 != 0 && font.outline(glyph).is_some()
    })
}

/// Named fonts that have as many of the letters as the system can draw.
fn find_fonts(mut missing: Vec<char>) -> Vec<(String, FontData)> {
    let mut system = Database::new();
    system.load_system_fonts();
    // macOS's last resort has every letter, as a box.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = system.faces().filter(is_real).collect();
    faces.sort_by_key(|face| plainest_first(face));

    let mut found = vec![];
    for face in faces {
        let wanted = missing.len();
        system.with_face_data(face.id, |file, index| {
            missing.retain(|&letter| !has_letter(file, index, letter));
            if missing.len() < wanted {
                // A font stays to the end, and egui would keep a second copy of one that it owned.
                let font = FontData::from_static(file.to_vec().leak());
                found.push((face.post_script_name.clone(), FontData { index, ..font }));
            }
        });
        if missing.is_empty() {
            break;
        }
    }
    found
}

fn plainest_first(face: &FaceInfo) -> impl Ord + use<'_> {
    let is_named = |start| {
        face.families
            .iter()
            .any(|(name, _)| name.starts_with(start))
    };
    (
        !PREFERRED.into_iter().any(is_named),
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        // The first face in a file is its main one.
        face.index,
        &face.post_script_name,
    )
}

fn add_fallback(ctx: &Context, (name, font): (String, FontData)) {
    let families = ctx.fonts(|fonts| fonts.families());
    let last_in = |family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    };
    let families = families.into_iter().map(last_in).collect();
    ctx.add_font(FontInsert::new(&name, font, families));
}
