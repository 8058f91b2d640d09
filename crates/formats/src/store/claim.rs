use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::{MATCH_ENDING, atomic};

/// The sole right to an autosave, held by a lock on a file beside it. The system frees the lock when
/// the program ends, even in a crash.
#[derive(Debug)]
pub(super) struct Claim {
    pub(super) path: PathBuf,
    _lock: File,
}

impl Claim {
    /// Claims a name that no autosave has.
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut name = tempfile::Builder::new();
        let lock = name.prefix("autosave-").suffix(".lock").rand_bytes(10);
        let (_, lock) = lock.tempfile_in(folder)?.keep()?;
        Self::of(&lock.with_extension(&MATCH_ENDING[1..]))
    }

    /// Fails with [`io::ErrorKind::WouldBlock`] if a running copy holds the autosave.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        // A copy that is listing the autosaves holds each lock for a moment.
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
        let lock = atomic::retry_briefly(is_busy, || {
            let lock = atomic::lock_file(&lock_of(path))?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
                // Some network drives have no locks. New names still keep the copies apart there.
                _ => Ok(lock),
            }
        })?;
        let path = path.into();
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn is_held(path: &Path) -> bool {
        let held = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(lock_of(path)).is_ok_and(held)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A lock file that is left behind holds nothing.
        let _ = fs::remove_file(lock_of(&self.path));
    }
}

fn lock_of(autosave: &Path) -> PathBuf {
    autosave.with_extension("").with_extension("lock")
}
