//! The database as a file, which one server has to itself.

mod backup;
mod file;
mod worker;

use std::{fs::File, path::Path, time::Duration};

use rusqlite::{Connection, TransactionBehavior, params_from_iter, types::ValueRef};
use serde_json::Value;
use tokio::{sync::mpsc, time::sleep};

pub use backup::{BackupError, Restored, backup, restore};
pub use file::OpenError;

use super::{
    DatabaseError, Hint, Result,
    sql::{Row, Statement},
};
use file::FILE;
use worker::Worker;

/// How often a server looks for an operator's changes.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

pub struct Sqlite {
    writer: Worker,
    /// Apart from the writer, so that no read waits for the disk to sync.
    reader: Worker,
    _lock: Option<File>,
}

fn at(place: &Path) -> impl Fn(OpenError) -> super::OpenError {
    |cause| super::OpenError::Sqlite {
        place: place.into(),
        cause,
    }
}

impl Sqlite {
    pub fn open(folder: &Path, megabytes: u32, server: u64) -> Result<Self, super::OpenError> {
        let lock = file::lock(folder).map_err(at(folder))?;
        let path = folder.join(FILE);
        let connections = file::open(&path, megabytes, server).map_err(at(&path))?;
        Ok(Self::new(connections, Some(lock)))
    }

    /// Opens it without the lock, and so never upgrades it.
    pub fn visit(folder: &Path) -> Result<Self, super::OpenError> {
        Self::check_is_there(folder)?;
        let path = folder.join(FILE);
        Ok(Self::new(file::visit(&path).map_err(at(&path))?, None))
    }

    pub fn check_is_there(folder: &Path) -> Result<(), super::OpenError> {
        let is_there = folder.join(FILE).try_exists().map_err(OpenError::from);
        let checked = is_there.and_then(|it| it.then_some(()).ok_or(OpenError::Missing));
        checked.map_err(at(folder))
    }

    fn new([writer, reader]: [Connection; 2], lock: Option<File>) -> Self {
        Self {
            // A transaction that began as a read could not wait for an operator's write.
            writer: Worker::start(writer, TransactionBehavior::Immediate),
            reader: Worker::start(reader, TransactionBehavior::Deferred),
            _lock: lock,
        }
    }

    pub async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        let work = move |database: &Connection| {
            let mut prepared = prepare(database, &query)?;
            let columns = prepared.column_count();
            let rows = prepared.query_map(parameters(&query), |row| {
                let values = (0..columns).map(|column| row.get_ref(column).map(from_sql));
                values.collect()
            })?;
            rows.collect()
        };
        self.reader.run(work).await.map_err(DatabaseError::Read)
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Result<bool> {
        let work = move |database: &Connection| {
            let run = |text| database.prepare_cached(text)?.execute([]);
            run("SAVEPOINT job")?;
            let is_done = execute_all(database, &statements)?;
            if !is_done {
                run("ROLLBACK TO job")?;
            }
            run("RELEASE job")?;
            Ok(is_done)
        };
        self.writer.run(work).await.map_err(DatabaseError::Write)
    }

    /// SQLite changes a connection's `data_version` whenever another connection has written.
    pub async fn listen(&self, hints: &mpsc::UnboundedSender<Hint>) {
        let read = |database: &Connection| file::pragma(database, "data_version");
        let mut known = None;
        loop {
            if let Ok(version) = self.writer.run(read).await
                && known.replace(version).is_some_and(|known| known != version)
            {
                hints.send(Hint::Everything).ok();
            }
            sleep(BETWEEN_LOOKS).await;
        }
    }
}

fn execute_all(database: &Connection, statements: &[Statement]) -> rusqlite::Result<bool> {
    for statement in statements {
        let changed = prepare(database, statement)?.execute(parameters(statement))?;
        if statement.must_change && changed == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn prepare<'a>(
    database: &'a Connection,
    statement: &Statement,
) -> rusqlite::Result<rusqlite::CachedStatement<'a>> {
    database.prepare_cached(&statement.text.replace('$', "?"))
}

fn parameters(statement: &Statement) -> impl rusqlite::Params {
    params_from_iter(statement.values.iter().map(|value| {
        match value {
            Value::String(text) => ValueRef::Text(text.as_bytes()),
            _ => (value.as_i64().map(ValueRef::Integer))
                .or(value.as_f64().map(ValueRef::Real))
                .unwrap_or(ValueRef::Null),
        }
    }))
}

fn from_sql(value: ValueRef) -> Value {
    match value {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Null | ValueRef::Blob(_) => Value::Null,
    }
}
