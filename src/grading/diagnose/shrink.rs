//! Makes a failing input small: try a simpler one, keep it if it still fails, and repeat.

use crate::grading::marks::runner::Runner;
use crate::grading::marks::trial::Trial;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;
use std::time::Duration;

const MOST_RUNS: usize = 500;
/// Shrinking can get stuck, so it starts from this many failures.
const STARTS: usize = 3;

/// Tells whether a trial shows the failure that we are after.
pub type Fails<'a> = &'a dyn Fn(&Trial) -> bool;

/// Shrinks the first of `trials` that fail, and gives the smallest result. Together they take at
/// most half of the time that is left, as naming and the evidence need the rest.
pub fn smallest(runner: &mut Runner<'_>, trials: &[&Trial], fails: Fails<'_>) -> Option<Trial> {
    let reserve = runner.patience / 2;
    let starts = trials.iter().filter(|trial| fails(trial)).take(STARTS);
    let shrunk = starts.map(|start| shrink(runner, start, fails, reserve));
    shrunk.min_by_key(|trial| trial.problem.size())
}

fn shrink(runner: &mut Runner<'_>, start: &Trial, fails: Fails<'_>, reserve: Duration) -> Trial {
    let (mut best, mut tried) = (start.clone(), HashSet::new());
    'shrinking: loop {
        let (current, size) = (best.problem.clone(), best.problem.size());
        for problem in current.simpler(best.wrong_answer_at()) {
            if tried.len() >= MOST_RUNS || runner.patience <= reserve {
                break;
            }
            if problem.size() < size
                && tried.insert(tried.hasher().hash_one(problem.input()))
                && let Some(trial) = runner.experiment(&problem, start).filter(fails)
            {
                best = trial;
                continue 'shrinking;
            }
        }
        return best;
    }
}

/// Parts of `0..count` to leave out: halves, quarters and so on, down to sixteenths.
/// Last come the first item alone, and the last item alone.
pub fn parts_to_drop(count: usize) -> impl Iterator<Item = Range<usize>> {
    let mut lengths = [2, 4, 8, 16].map(|parts| count.div_ceil(parts).max(1)).to_vec();
    lengths.dedup();
    let parts = lengths.into_iter().flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    });
    parts.chain([0..count.min(1), count.saturating_sub(1)..count])
}

/// Shorter lists, each without one of those parts.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    parts_to_drop(items.len()).map(|part| [&items[..part.start], &items[part.end..]].concat())
}
