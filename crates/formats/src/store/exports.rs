//! Diagrams, pictures and kept drills. None replaces another.

use std::path::{Path, PathBuf};

use headstring_rules::Drill;

use super::{Store, file_name, list, named, upkeep};
use crate::{Result, storage::storage};

impl Store {
    /// The same store, with diagrams and pictures going to this folder in place of their own.
    #[must_use]
    pub fn exporting_to(self, folder: impl AsRef<Path>) -> Self {
        let exports = Some(folder.as_ref().into());
        Self { exports, ..self }
    }

    /// Saves a diagram. If the name is taken, a number is added to it.
    pub fn save_diagram(&self, name: &str, svg: &str) -> Result<PathBuf> {
        self.export("diagrams", name, ".svg", svg.as_bytes())
    }

    /// Saves a PNG picture. If the name is taken, a number is added to it.
    pub fn save_picture(&self, name: &str, png: &[u8]) -> Result<PathBuf> {
        self.export("pictures", name, ".png", png)
    }

    /// Adds a drill to the mods folder, under its title. If that is taken, a number is added to it.
    pub fn keep_drill(&self, drill: &Drill) -> Result<PathBuf> {
        let text = crate::drill::to_toml(drill)?;
        write_new(
            self.mods_dir().join("drills"),
            &drill.title,
            ".toml",
            text.as_bytes(),
        )
    }

    pub(super) fn export(
        &self,
        folder: &str,
        name: &str,
        ending: &str,
        content: &[u8],
    ) -> Result<PathBuf> {
        write_new(
            self.exports.clone().unwrap_or(self.data.join(folder)),
            name,
            ending,
            content,
        )
    }
}

fn write_new(folder: PathBuf, name: &str, ending: &str, content: &[u8]) -> Result<PathBuf> {
    let (taken, name) = (list(&folder, ending), name.trim());
    let is_taken = |name: &str| {
        let mut taken = taken.iter();
        taken.any(|other| file_name::same_but_for_case(&other.name, name))
    };
    let mut path = named(&folder, name, ending)?;
    let (mut numbered, mut number) = (name.to_string(), 1);
    while is_taken(&numbered) || storage().exists(&path) {
        number += 1;
        numbered = format!("{name} {number}");
        path = named(&folder, &numbered, ending)?;
    }
    upkeep::write(&path, content)?;
    Ok(path)
}
