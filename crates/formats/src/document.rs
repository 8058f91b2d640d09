use std::path::Path;

use headstring_rules::Drill;

use crate::{
    Catalog, Profile, Result, SavedMatch, Scene, drill,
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
    /// A player's profile, carried from elsewhere.
    Profile(Profile),
}

/// Reads a scene, a drill, a saved match or a profile. Its content tells which, not its name.
pub fn open(path: &Path, catalog: &Catalog) -> Result<Document> {
    let text = text::read(path, |start| {
        SavedMatch::begins(start) || Profile::begins(start)
    })?;
    if Profile::begins(text.as_bytes()) {
        let (profile, errors) = Profile::parse(&text).map_err(|it| it.of(path.display()))?;
        let first = errors.into_iter().next();
        return first.map_or(Ok(Document::Profile(profile)), |it| {
            Err(it.of(path.display()))
        });
    }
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
