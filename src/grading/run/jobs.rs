//! Runs work in parallel and limits the number of programs that run at once.
//!
//! Grading a class uses a thread per submission, and each of those starts threads for its test
//! cases. Limiting the thread count is therefore not enough, so every run acquires a semaphore.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

static FREE_JOBS: Mutex<usize> = Mutex::new(1);
static JOB_FREED: Condvar = Condvar::new();

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Sets the maximum number of concurrent runs. Must be called before the first run.
pub fn limit_to(jobs: usize) {
    *FREE_JOBS.lock().unwrap_or_else(PoisonError::into_inner) = jobs;
}

/// A permit to run one program. The permit is released when dropped.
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

/// Calls `work` on each item in parallel and returns the results in the original order. No new item
/// is started after an error.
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
            // If a thread cannot be spawned, the remaining threads process its items.
            _ = thread::Builder::new().spawn_scoped(scope, take_items);
        }
        take_items();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
