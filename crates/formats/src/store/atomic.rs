//! Writing a file so that, whatever happens, it holds either all of the old or all of the new.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{Error, Result};

const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old belongs to a copy that was killed while saving.
const ABANDONED: Duration = Duration::from_secs(3600);

/// Writes a draft beside the file, gets it onto the disk, and only then renames it into place.
pub(super) fn write(path: &Path, content: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        remove_abandoned_drafts(folder);
        // Made by hand so that it gets a plain file's permissions, not a temporary one's.
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.as_file_mut().write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Error::io(path, "saved", &error))
}

/// Tries again for about half a second, while the error is one that may pass.
pub(super) fn retry_briefly<T>(
    may_pass: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in [1, 4, 15, 60, 150, 270].map(Duration::from_millis) {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(pause),
            result => return result,
        }
    }
    attempt()
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_draft = entry
            .file_name()
            .to_string_lossy()
            .starts_with(DRAFT_PREFIX);
        if is_draft && age().is_some_and(|age| age > ABANDONED) {
            // Only tidying: the next save tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Moves an unreadable file out of the way. The error, if that worked, says where it went.
pub(super) fn set_aside(path: &Path, why: Error) -> Error {
    let aside = first_free(|number| path.with_added_extension(format!("unreadable-{number}")));
    match fs::rename(path, &aside) {
        Ok(()) => why.noting(format_args!("it was set aside as {}", aside.display())),
        Err(error) => why.noting(format_args!("it could not be set aside: {error}")),
    }
}

/// The first of a series of paths, numbered from 1, at which there is no file.
pub(super) fn first_free(series: impl Fn(u32) -> PathBuf) -> PathBuf {
    let free = (1..).map(&series).find(|path| !path.exists());
    free.unwrap_or_else(|| series(1))
}
