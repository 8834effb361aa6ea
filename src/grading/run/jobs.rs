//! Shares the processors: work on several threads, and a limit on the programs that run at once.
//!
//! A class has threads for its students, and each of those has threads for its cases. So the
//! limit cannot be a number of threads. It is a semaphore, which every run must pass.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

static FREE_JOBS: Mutex<usize> = Mutex::new(1);
static JOB_FREED: Condvar = Condvar::new();

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Call this before the first run.
pub fn limit_to(jobs: usize) {
    *FREE_JOBS.lock().unwrap_or_else(PoisonError::into_inner) = jobs;
}

/// The right to run one program. It is given back when this is dropped.
pub struct Job;

impl Job {
    pub fn wait_for_one() -> Self {
        let free = FREE_JOBS.lock().unwrap_or_else(PoisonError::into_inner);
        *JOB_FREED.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner) -= 1;
        Self
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        *FREE_JOBS.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        JOB_FREED.notify_one();
    }
}

/// Does `work` on each item, and gives the results in the order of the items. After an error
/// no further item is begun.
pub fn in_parallel<T: Sync, R: Send, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Vec<Result<R, E>> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_items = || {
        while let index = next.fetch_add(1, SeqCst)
            && let Some(item) = items.get(index)
        {
            let result = work(item);
            if result.is_err() {
                next.store(items.len(), SeqCst);
            }
            results.lock().unwrap_or_else(PoisonError::into_inner).push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, take_items);
        }
        take_items();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
