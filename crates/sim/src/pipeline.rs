//! A stream of jobs, done on all cores and handed back in order, in bounded memory.

use std::{
    sync::{Arc, mpsc},
    thread,
};

/// How many jobs may be under way for each core: enough that one slow job does not idle the rest.
const JOBS_PER_CORE: usize = 4;

/// `jobs.map(work)`, in parallel. A result comes out as soon as it and those before it are done,
/// even if `jobs` is waiting for input. Dropping the iterator abandons the rest.
pub fn map_in_order<Job: Send + 'static, Done: Send + 'static>(
    jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
) -> impl Iterator<Item = Done> {
    let (queue, promises) = mpsc::sync_channel(JOBS_PER_CORE * rayon::current_num_threads());
    let work = Arc::new(work);
    // Never joined, since it may be waiting for a line that will not come.
    thread::spawn(move || {
        for job in jobs {
            let (fulfil, promise) = mpsc::sync_channel(1);
            if queue.send(promise).is_err() {
                break;
            }
            let work = work.clone();
            rayon::spawn(move || _ = fulfil.send(work(job)));
        }
    });
    promises
        .into_iter()
        .map_while(|promise| promise.recv().ok())
}
