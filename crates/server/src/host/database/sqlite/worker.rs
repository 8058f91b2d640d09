//! A thread with a connection. All the jobs that are waiting share a transaction, and so one sync of the disk.

use std::{
    iter, slice,
    sync::mpsc,
    thread::{self, JoinHandle},
};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

pub struct Worker {
    jobs: Option<mpsc::Sender<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
}

trait Job: Send {
    fn work(&mut self, database: &Connection) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<(), String>);
}

struct Asked<T, F> {
    work: F,
    result: Option<T>,
    asker: oneshot::Sender<Result<Option<T>, String>>,
}

impl<T: Send, F: Fn(&Connection) -> rusqlite::Result<T> + Send> Job for Asked<T, F> {
    fn work(&mut self, database: &Connection) -> rusqlite::Result<()> {
        self.result = Some((self.work)(database)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), String>) {
        self.asker.send(committed.and(Ok(self.result))).ok();
    }
}

impl Worker {
    pub fn start(mut database: Connection, behaviour: TransactionBehavior) -> Self {
        database.set_transaction_behavior(behaviour);
        let (jobs, waiting) = mpsc::channel();
        let thread = thread::spawn(move || serve(database, &waiting));
        Self {
            jobs: Some(jobs),
            thread: Some(thread),
        }
    }

    /// `work` may be run twice, but is committed once at most.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let ((asker, answer), result) = (oneshot::channel(), None);
        if let Some(jobs) = &self.jobs {
            jobs.send(Box::new(Asked {
                work,
                result,
                asker,
            }))
            .ok();
        }
        let result = answer.await.unwrap_or(Ok(None))?;
        result.ok_or_else(|| "it is stopping".into())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(mut database: Connection, waiting: &mpsc::Receiver<Box<dyn Job>>) {
    // A full disk is logged once, and not at every move.
    let mut logged = String::new();
    for first in waiting {
        let mut batch = Vec::from_iter(iter::once(first).chain(waiting.try_iter()));
        let together = commit(&mut database, &mut batch);
        for mut job in batch {
            // One job's fault must not fail the others.
            let alone = |_| commit(&mut database, slice::from_mut(&mut job));
            let committed = together.clone().or_else(alone);
            if let Some(cause) = committed.as_ref().err().filter(|cause| **cause != logged) {
                eprintln!("The database has refused something: {cause}");
                logged.clone_from(cause);
            }
            job.answer(committed);
        }
    }
}

fn commit(database: &mut Connection, jobs: &mut [Box<dyn Job>]) -> Result<(), String> {
    let committed = database.transaction().and_then(|transaction| {
        jobs.iter_mut().try_for_each(|job| job.work(&transaction))?;
        transaction.commit()
    });
    committed.map_err(|error| error.to_string())
}
