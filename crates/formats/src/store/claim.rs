use std::{
    io, iter,
    path::{Path, PathBuf},
};

use super::MATCH_ENDING;
use crate::storage::{Lock, storage};

/// The sole right to an autosave, held by a lock that is named after it.
#[derive(Debug)]
pub(super) struct Claim {
    pub(super) path: PathBuf,
    _lock: Lock,
}

impl Claim {
    /// Claims a name that no autosave has.
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let name: String = iter::repeat_with(fastrand::alphanumeric).take(14).collect();
        Self::of(&folder.join(format!("autosave-{name}{MATCH_ENDING}")))
    }

    /// Fails with [`io::ErrorKind::WouldBlock`] if a running copy holds the autosave.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let (path, lock) = (path.into(), storage().try_lock(&lock_of(path))?);
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn is_held(path: &Path) -> bool {
        storage().is_locked(&lock_of(path))
    }
}

fn lock_of(autosave: &Path) -> PathBuf {
    autosave.with_extension("").with_extension("lock")
}
