//! Saving to a place of the player's own choosing.

use std::path::PathBuf;

use super::check_replaceable;
use crate::{Result, SavedMatch, Scene, read::Source, storage};

impl SavedMatch {
    /// Writes it whole or not at all, and gives the path back. It replaces only another match.
    pub fn save_to(&self, path: PathBuf) -> Result<PathBuf> {
        check_replaceable(&path, Self::read)?;
        storage::write(&path, self.to_json()?.as_bytes())?;
        Ok(path)
    }
}

impl Scene {
    /// Writes it whole or not at all, and gives the path back. It replaces only another scene.
    pub fn save_to(&self, path: PathBuf) -> Result<PathBuf> {
        check_replaceable(&path, |path| Self::check_keys(&Source::read(path)?))?;
        storage::write(&path, self.to_toml().as_bytes())?;
        Ok(path)
    }
}
