//! Thinking off the main thread.

use std::thread::{self, JoinHandle};

use headstring_ai::{Cancel, Turn};

use crate::{session::state::Session, table::equipment::TablePhysics};

/// Work on the current position, off the main thread. Dropping it cancels the work.
///
/// It has a thread of its own, so that a mod's player that never answers holds up no task pool.
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// Begins `work`, which is handed the turn as it stands now.
    pub fn start(
        session: &Session,
        physics: &TablePhysics,
        work: impl FnOnce(&Turn) -> T + Send + 'static,
    ) -> Self {
        let (physics, rules, position) = (
            physics.0.clone(),
            session.shared_rules(),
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
