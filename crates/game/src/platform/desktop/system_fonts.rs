//! Finding the system's fonts for letters that ours lack.

use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::platform::face::has_letter;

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

/// Named fonts that have as many of the letters as the system can draw.
pub fn find_fonts(mut missing: Vec<char>) -> Vec<(String, FontData)> {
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
