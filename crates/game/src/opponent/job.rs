//! Thinking off the main thread.

use std::thread::{self, JoinHandle};

use headstring_ai::{Cancel, Turn};

use crate::{Session, TablePhysics};

/// Work on the current position. Dropping it cancels the work.
///
/// It has a thread of its own, so that a mod's player that never answers holds up no task pool.
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        session: &Session,
        physics: &TablePhysics,
        work: impl FnOnce(&Turn) -> T + Send + 'static,
    ) -> Self {
        let (physics, rules, position) = (
            physics.0.clone(),
            session.rules.clone(),
            session.position().clone(),
        );
        let (seed, cancel) = (session.history().seed(), Cancel::default());
        let shared = cancel.clone();
        let thread =
            thread::spawn(move || work(&Turn::new(&physics, &*rules, &position, seed, &shared)));
        Self {
            thread: Some(thread),
            cancel,
        }
    }

    /// Once, when the work is over: its result, or `None` inside if it panicked.
    pub fn finished(&mut self) -> Option<Option<T>> {
        self.thread
            .take_if(|thread| thread.is_finished())
            .map(|thread| thread.join().ok())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
