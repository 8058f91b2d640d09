//! Copying the database to a file, and back. A copy takes its name only once it is whole and on disk.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, OpenFlags, types::ValueRef};
use tempfile::NamedTempFile;

use super::file::{self, FILE, LOCK, OpenError};

/// SQLite's files for one database have these endings. The database itself is last.
const ENDINGS: [&str; 4] = ["-shm", "-wal", "-journal", ""];

/// Why a [`backup`] or a [`restore`] failed.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", place.display())]
pub struct BackupError {
    place: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it holds no match, so nothing was copied")]
    Empty,
    #[error("that is one of a server's own files; give the backup another name")]
    ServersOwn,
    #[error("that is not a file")]
    NotAFile,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What a [`restore`] has done.
#[derive(Debug)]
#[non_exhaustive]
pub struct Restored {
    /// How many matches the server now has.
    pub matches: usize,
    /// The folder to which the database that was there has been moved.
    pub replaced: Option<PathBuf>,
}

/// Copies the database in a server's `data` folder to a file, and says how many matches it holds.
///
/// The server may be running. On an error, whatever had that name is as it was.
pub fn backup(data: &Path, to: &Path) -> Result<usize, BackupError> {
    let live = data.join(FILE);
    if !live.try_exists().map_err(at(data))? {
        return Err(at(data)(OpenError::Missing));
    }
    let source = open_existing(&live).map_err(at(&live))?;
    let target = backup_target(to, &live).map_err(at(to))?;
    let folder = target.parent().unwrap_or(&target);
    let (copy, matches) = copy_into(folder, &source).map_err(at_either(&live, to))?;
    put_in_place(copy, folder, &target).map_err(at(to))?;
    Ok(matches)
}

/// Makes a backup the database of a server's `data` folder, in which no server may be running.
///
/// The database belongs to the folder's owner, and the one that it replaces is kept.
pub fn restore(data: &Path, from: &Path) -> Result<Restored, BackupError> {
    let source = open_existing(from).map_err(at(from))?;
    let lock = file::lock(data).map_err(at(data))?;
    give_to_owner_of(data, &lock).map_err(at(data))?;
    let (copy, matches) = copy_into(data, &source).map_err(at_either(from, data))?;
    drop(source);
    renew(copy.path()).map_err(at(data))?;
    give_to_owner_of(data, copy.as_file()).map_err(at(data))?;
    let replaced = set_aside(data).map_err(at(data))?;
    put_in_place(copy, data, &data.join(FILE)).map_err(at(data))?;
    Ok(Restored { matches, replaced })
}

fn at<E: Into<Cause>>(place: &Path) -> impl Fn(E) -> BackupError {
    move |cause| BackupError {
        place: place.into(),
        cause: cause.into(),
    }
}

/// A copy fails at its source if that is damaged, and otherwise at its target.
fn at_either(source: &Path, target: &Path) -> impl Fn(Cause) -> BackupError {
    move |cause| {
        let is_damage = matches!(&cause, Cause::Sqlite(error)
            if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt));
        at(if is_damage { source } else { target })(cause)
    }
}

/// Opens a database of ours that has a match in it, and never makes one.
fn open_existing(path: &Path) -> Result<Connection, Cause> {
    if !fs::metadata(path)?.is_file() {
        return Err(Cause::NotAFile);
    }
    // A connection that may write clears away its own -wal and -shm files when it closes.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
    let database = Connection::open_with_flags(path::absolute(path)?, flags)?;
    if file::version(&database)? == 0 || count_matches(&database)? == 0 {
        return Err(Cause::Empty);
    }
    Ok(database)
}

fn count_matches(database: &Connection) -> rusqlite::Result<usize> {
    database.query_row("SELECT count(*) FROM matches", [], |row| row.get(0))
}

/// The file that a name leads to, unless this server or another depends on it.
fn backup_target(name: &Path, live: &Path) -> Result<PathBuf, Cause> {
    let target = match name.canonicalize() {
        Ok(existing) if existing.is_file() => existing,
        Ok(_) => return Err(Cause::NotAFile),
        Err(_) => path::absolute(name)?,
    };
    let (folder, name) = (target.parent().zip(target.file_name())).ok_or(Cause::NotAFile)?;
    let folder = folder.canonicalize()?;
    let live = live.canonicalize()?;
    let is_servers_folder = live.parent() == Some(&folder) || folder.join(LOCK).exists();
    let is_named = |own: &str| name.eq_ignore_ascii_case(own);
    let is_servers_name = is_named(LOCK) || ENDINGS.iter().any(|end| is_named(&sqlite_file(end)));
    if target == live || (is_servers_folder && is_servers_name) {
        return Err(Cause::ServersOwn);
    }
    Ok(target)
}

fn sqlite_file(ending: &str) -> String {
    format!("{FILE}{ending}")
}

/// A copy of the database as of one moment, which is deleted if it is dropped, and its count of matches.
fn copy_into(folder: &Path, source: &Connection) -> Result<(NamedTempFile, usize), Cause> {
    let copy = NamedTempFile::with_prefix_in("unfinished-copy-", folder)?;
    let name = ValueRef::Text(copy.path().as_os_str().as_encoded_bytes());
    source.execute("VACUUM INTO ?1", [name])?;
    let matches = count_matches(&open_existing(copy.path())?)?;
    Ok((copy, matches))
}

fn put_in_place(copy: NamedTempFile, folder: &Path, target: &Path) -> io::Result<()> {
    copy.as_file().sync_all()?;
    copy.persist(target)?;
    // Windows cannot open a folder as a file.
    if cfg!(unix) {
        fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Gives every match its days afresh. Otherwise the server would delete all of an old backup as it started.
fn renew(database: &Path) -> rusqlite::Result<()> {
    Connection::open(database)?.execute_batch("UPDATE matches SET touched = unixepoch()")
}

/// Moves the folder's database, if it has one, into a new folder inside it.
fn set_aside(data: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = Vec::from(ENDINGS.map(sqlite_file));
    names.retain(|name| data.join(name).exists());
    if names.is_empty() {
        return Ok(None);
    }
    let mut folders = (1..=u32::MAX).map(|number| data.join(format!("replaced-{number}")));
    let folder = folders.find(|folder| !folder.exists());
    let folder = folder.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::create_dir(&folder)?;
    for name in names {
        fs::rename(data.join(&name), folder.join(&name))?;
    }
    Ok(Some(folder))
}

/// Root restores a service's database, and systemd does not correct the owner of a file in its folder.
#[cfg(unix)]
fn give_to_owner_of(folder: &Path, file: &fs::File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let owner = fs::metadata(folder)?;
    if owner.uid() != 0 && file.metadata()?.uid() == 0 {
        fchown(file, Some(owner.uid()), Some(owner.gid()))?;
    }
    Ok(())
}

/// On Windows a new file takes its permissions from its folder.
#[cfg(not(unix))]
fn give_to_owner_of(_folder: &Path, _file: &fs::File) -> io::Result<()> {
    Ok(())
}
