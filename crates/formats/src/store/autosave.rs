use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::{MATCH_ENDING, Stored, atomic, list};
use crate::{Error, Result, SavedMatch};

/// How many earlier runs' autosaves are kept.
const KEPT: usize = 5;

/// Saves a match after every shot, to a file that belongs to this running copy of the game alone.
///
/// Clones share the file. It is on offer in [`Store::autosaves`](super::Store::autosaves) once they
/// are all dropped, or the program has ended in any way.
#[derive(Clone, Debug)]
pub struct Autosaver {
    folder: PathBuf,
    claim: Arc<Mutex<Option<Claim>>>,
}

/// An autosave's path, held by a lock on a file beside it. The system frees that when we die.
#[derive(Debug)]
struct Claim {
    path: PathBuf,
    _lock: tempfile::NamedTempFile,
}

impl Autosaver {
    pub(super) fn new(folder: PathBuf) -> Self {
        let claim = Arc::default();
        Self { folder, claim }
    }

    /// Replaces this copy's autosave. After an error the last one is intact, and saving may be
    /// tried again.
    pub fn save(&self, saved: &SavedMatch) -> Result<()> {
        let json = saved.to_json()?;
        let mut claim = self.claim.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(claim) = &*claim {
            return atomic::write(&claim.path, json.as_bytes());
        }
        let new = Claim::new(&self.folder);
        let new = new.map_err(|error| Error::io(&self.folder, "used for autosaves", &error))?;
        atomic::write(&new.path, json.as_bytes())?;
        *claim = Some(new);
        prune(&self.folder);
        Ok(())
    }
}

impl Claim {
    fn new(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut name = tempfile::Builder::new();
        let lock = name.prefix("autosave-").suffix(".lock").rand_bytes(10);
        let lock = lock.tempfile_in(folder)?;
        // Without locks, as on some network drives, the unique name still keeps the copies apart.
        let _ = lock.as_file().try_lock();
        let path = lock.path().with_extension(&MATCH_ENDING[1..]);
        Ok(Self { path, _lock: lock })
    }
}

fn lock_of(stored: &Stored) -> PathBuf {
    stored.path.with_extension("").with_extension("lock")
}

/// The autosaves of copies that are no longer running, newest first.
pub(super) fn finished(folder: &Path) -> Vec<Stored> {
    let held = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
    let mut saves = list(folder, MATCH_ENDING);
    saves.retain(|stored| !File::open(lock_of(stored)).is_ok_and(held));
    saves
}

/// Removes old autosaves, but never one that this release cannot read.
fn prune(folder: &Path) {
    for old in finished(folder).iter().skip(KEPT) {
        if SavedMatch::read(&old.path).is_ok() {
            // Only tidying: the next run tries again.
            let _ = fs::remove_file(&old.path);
            let _ = fs::remove_file(lock_of(old));
        }
    }
}
