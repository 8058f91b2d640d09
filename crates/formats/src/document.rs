use std::path::Path;

use headstring_rules::Drill;

use crate::{
    Catalog, Result, SavedMatch, Scene, drill,
    read::{Source, entry, text},
    saved_match,
};

/// Any file that the game can open.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Document {
    /// A layout, perhaps with a shot.
    Scene(Scene),
    /// A layout with a `[goal]`.
    Drill(Drill),
    /// A match with its history.
    Match(SavedMatch),
}

/// Reads a scene, a drill or a saved match. Its content tells which, not its name.
pub fn open(path: &Path, catalog: &Catalog) -> Result<Document> {
    let text = text::read(path, SavedMatch::begins)?;
    if SavedMatch::begins(text.as_bytes()) {
        return SavedMatch::of_file(&text, path).map(Document::Match);
    }
    let source = Source::of_file(text, path, Source::VERSION)?;
    // If a tool has reordered a match's keys, `format` is not at the start, where `begins` looks.
    if entry(&source.tree, "format").is_some_and(|format| format == saved_match::FORMAT) {
        return SavedMatch::of_file(source.text(), path).map(Document::Match);
    }
    match entry(&source.tree, "goal") {
        Some(_) => drill::from_source(&source, catalog).map(Document::Drill),
        None => Scene::from_source(&source, catalog).map(Document::Scene),
    }
}
