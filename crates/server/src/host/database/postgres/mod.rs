//! The database in PostgreSQL, which any number of servers may share.

mod listener;
mod url;

use std::{
    error::Error,
    iter,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use deadpool_postgres::{Manager, Object, Pool};
use serde_json::Value;
use tokio::{
    sync::{Mutex, mpsc},
    time::timeout,
};
use tokio_postgres::{
    Config,
    error::Severity,
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

pub use url::PostgresUrl;

use super::{
    DatabaseError, Hint, Result,
    sql::{Row, Statement},
};

/// Each leads from one version to the next, and the first from an empty database.
const UPGRADES: [&str; 1] = [include_str!("schema.sql")];
/// "Head" in ASCII. Servers that start together take this lock in turn.
const SCHEMA_LOCK: i64 = 0x4865_6164;
/// For each server, besides its listener's. PostgreSQL takes 100 in all, unless it is told otherwise.
const CONNECTIONS: usize = 8;
/// For the database to answer.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Postgres {
    config: Config,
    tls: MakeRustlsConnect,
    pool: Pool,
    server: u64,
    is_out_of_reach: AtomicBool,
    hints: mpsc::UnboundedSender<Hint>,
    /// The listener holds this while it runs.
    unsent: Mutex<mpsc::UnboundedReceiver<Hint>>,
    /// A full disk is logged once, and not at every move.
    logged: Mutex<String>,
}

/// Why a PostgreSQL database could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("expected an address such as postgres://USER@HOST/DATABASE ({0})")]
    BadUrl(String),
    #[error("this system trusts no certificate; install its ca-certificates, or set SSL_CERT_FILE")]
    NoCertificates,
    #[error("it is of version {0}, and this release reads {reads}; update the server", reads = UPGRADES.len())]
    Newer(usize),
    #[error("it did not answer within {PATIENCE:?}")]
    Silent,
    #[error("it has closed the connection")]
    Closed,
    #[error("{}", explain(.0))]
    Driver(#[from] tokio_postgres::Error),
}

impl Postgres {
    pub async fn open(url: &PostgresUrl, server: u64) -> Result<Self, OpenError> {
        let config = url.0.clone();
        let tls = MakeRustlsConnect::with_native_certs();
        let (tls, _) = tls.map_err(|_| OpenError::NoCertificates)?;
        let connected = timeout(PATIENCE, config.connect(tls.clone())).await;
        let (mut client, connection) = connected.map_err(|_| OpenError::Silent)??;
        tokio::spawn(connection);
        upgrade(&mut client).await?;
        // Its first players may come before its listener has connected.
        client
            .execute(listener::HEARTBEAT, &[&server.cast_signed()])
            .await?;

        let manager = Manager::new(config.clone(), tls.clone());
        let pool = Pool::builder(manager).max_size(CONNECTIONS).build();
        let (hints, unsent) = mpsc::unbounded_channel();
        Ok(Self {
            config,
            tls,
            pool: pool.expect("a pool with no time-outs needs no runtime"),
            server,
            is_out_of_reach: AtomicBool::new(false),
            hints,
            unsent: Mutex::new(unsent),
            logged: Mutex::default(),
        })
    }

    pub fn is_out_of_reach(&self) -> bool {
        self.is_out_of_reach.load(Relaxed)
    }

    pub fn send(&self, hint: Hint) {
        self.hints.send(hint).ok();
    }

    pub async fn read(&self, query: &Statement) -> Result<Vec<Row>> {
        let client = self.connection().await?;
        let rows = timeout(PATIENCE, fetch(&client, query)).await.ok();
        self.settle(client, rows, DatabaseError::Read).await
    }

    pub async fn write(&self, statements: &[Statement]) -> Result<bool> {
        let mut client = self.connection().await?;
        let is_done = timeout(PATIENCE, transact(&mut client, statements))
            .await
            .ok();
        self.settle(client, is_done, DatabaseError::Write).await
    }

    async fn connection(&self) -> Result<Object> {
        if self.is_out_of_reach() {
            return Err(DatabaseError::OutOfReach);
        }
        match timeout(PATIENCE, self.pool.get()).await {
            Ok(Ok(client)) => Ok(client),
            _ => Err(DatabaseError::OutOfReach),
        }
    }

    /// `None` is no answer in time.
    async fn settle<T>(
        &self,
        client: Object,
        answer: Option<Result<T, tokio_postgres::Error>>,
        refusal: fn(String) -> DatabaseError,
    ) -> Result<T> {
        let error = match answer {
            Some(Ok(value)) => return Ok(value),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let refused = error.as_ref().and_then(tokio_postgres::Error::as_db_error);
        // Anything worse than an error ends the connection, perhaps after the commit.
        match refused.filter(|it| it.parsed_severity() == Some(Severity::Error)) {
            Some(refused) => {
                self.log(format!(
                    "The database has refused something: {}",
                    refused.message()
                ))
                .await;
                Err(refusal(refused.message().into()))
            }
            None => {
                drop(Object::take(client));
                Err(DatabaseError::OutOfReach)
            }
        }
    }

    async fn log(&self, line: String) {
        let mut logged = self.logged.lock().await;
        if *logged != line {
            eprintln!("{line}");
            *logged = line;
        }
    }
}

async fn upgrade(client: &mut tokio_postgres::Client) -> Result<(), OpenError> {
    let transaction = client.transaction().await?;
    let begin = format!(
        "SELECT pg_advisory_xact_lock({SCHEMA_LOCK});
        CREATE TABLE IF NOT EXISTS headstring_upgrades (version BIGINT PRIMARY KEY)"
    );
    transaction.batch_execute(&begin).await?;
    let done = transaction.query("SELECT version FROM headstring_upgrades", &[]);
    let version = done.await?.len();
    let due = UPGRADES.get(version..).ok_or(OpenError::Newer(version))?;
    for upgrade in due {
        transaction.batch_execute(upgrade).await?;
        let note = "INSERT INTO headstring_upgrades SELECT count(*) + 1 FROM headstring_upgrades";
        transaction.batch_execute(note).await?;
    }
    Ok(transaction.commit().await?)
}

async fn fetch(client: &Object, query: &Statement) -> Result<Vec<Row>, tokio_postgres::Error> {
    let prepared = client.prepare_cached(query.text).await?;
    let values = parameters(query, &prepared);
    let values = Vec::from_iter(values.iter().map(|value| &**value as _));
    let rows = client.query(&prepared, &values).await?;
    let values_of = |row| (0..prepared.columns().len()).map(move |column| from_sql(row, column));
    rows.iter().map(|row| values_of(row).collect()).collect()
}

/// A transaction that is dropped is rolled back.
async fn transact(
    client: &mut Object,
    statements: &[Statement],
) -> Result<bool, tokio_postgres::Error> {
    let transaction = client.transaction().await?;
    for statement in statements {
        let prepared = transaction.prepare_cached(statement.text).await?;
        let changed = transaction.execute_raw(&prepared, parameters(statement, &prepared));
        if changed.await? == 0 && statement.must_change {
            return Ok(false);
        }
    }
    transaction.commit().await?;
    Ok(true)
}

fn parameters<'a>(
    statement: &'a Statement,
    prepared: &tokio_postgres::Statement,
) -> Vec<Box<dyn ToSql + Send + Sync + 'a>> {
    let typed = statement.values.iter().zip(prepared.params());
    let to_sql = |(value, kind): (&'a Value, &Type)| -> Box<dyn ToSql + Send + Sync> {
        match *kind {
            Type::INT8 => Box::new(value.as_i64()),
            Type::FLOAT8 => Box::new(value.as_f64()),
            _ => Box::new(value.as_str()),
        }
    };
    typed.map(to_sql).collect()
}

fn from_sql(row: &tokio_postgres::Row, column: usize) -> Result<Value, tokio_postgres::Error> {
    Ok(match *row.columns()[column].type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(column)?.into(),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(column)?.into(),
        _ => row.try_get::<_, Option<String>>(column)?.into(),
    })
}

/// The driver's errors leave the cause to their source.
fn explain(error: &tokio_postgres::Error) -> String {
    let chain = iter::successors(Some(error as &dyn Error), |&error| error.source());
    Vec::from_iter(chain.map(ToString::to_string)).join(": ")
}
