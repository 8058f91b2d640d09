//! Writing a file so that, whatever happens, it holds either all of the old or all of the new.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::TempPath;

use crate::{Error, Result};

const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old belongs to a copy that was killed while saving.
const ABANDONED: Duration = Duration::from_secs(3600);

/// For the store's own folders, in which nothing but a draft has a draft's name.
pub(super) fn write(path: &Path, content: &[u8]) -> Result<()> {
    remove_abandoned_drafts(path.parent().unwrap_or(path));
    write_anywhere(path, content)
}

/// Writes a draft beside the file, gets it onto the disk, and only then renames it into place.
pub(super) fn write_anywhere(path: &Path, content: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let write_draft = || -> io::Result<TempPath> {
        fs::create_dir_all(folder)?;
        // `tempfile_in` would make it readable by its owner alone, and the save would stay so.
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.as_file_mut().write_all(content)?;
        draft.as_file().sync_all()?;
        Ok(draft.into_temp_path())
    };
    let failure = |error: &io::Error| Error::io(path, "saved", error);
    let draft = write_draft().map_err(|error| failure(&error))?;
    let renamed = retry_briefly(may_be_in_use, || fs::rename(&draft, path));
    renamed.map_err(|error| match may_be_in_use(&error) {
        true => failure(&error).noting("another program may have it open; it is as it was"),
        false => failure(&error),
    })
}

/// Windows will not replace a file that is open elsewhere, as it is during a virus scan or a backup.
fn may_be_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    matches!(
        error.kind(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy
    ) || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// Opens a file that exists only to be locked.
pub(super) fn lock_file(path: &Path) -> io::Result<fs::File> {
    fs::File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)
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
    let aside = place_aside(path);
    match fs::rename(path, &aside) {
        Ok(()) => why.noting(format_args!("it was set aside as {}", aside.display())),
        Err(error) => why.noting(format_args!("it could not be set aside: {error}")),
    }
}

/// A free name beside an unreadable file.
pub(super) fn place_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("unreadable-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
