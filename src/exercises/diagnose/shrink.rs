//! Shrinks a failing input by repeatedly replacing it with a simpler input that still fails.

use super::experiments::Experiments;
use crate::exercises::diagnose::diagnosable::Diagnosable;
use crate::exercises::outcome::Outcome;
use crate::grading::run::process::Termination;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;
use std::time::Duration;

const MAX_RUNS: usize = 500;
/// The number of failures to start from, since shrinking can get stuck in a local minimum.
const STARTS: usize = 3;

/// A predicate that returns `true` if an outcome shows the failure being investigated.
pub type Fails<'a, P> = &'a dyn Fn(&Outcome<P>) -> bool;

/// Shrinks the first few failing `outcomes` and returns the smallest result. Half of the remaining
/// time budget is reserved for classifying the mistake and collecting evidence.
pub fn smallest<P: Diagnosable>(
    experiments: &Experiments<'_>,
    outcomes: &[&Outcome<P>],
    fails: Fails<'_, P>,
) -> Option<Outcome<P>> {
    let reserve = experiments.time_left.get() / 2;
    let starts = outcomes.iter().filter(|outcome| fails(outcome)).take(STARTS);
    let shrunk = starts.clone().map(|start| shrink(experiments, start, fails, reserve));
    let smallest = shrunk.min_by_key(|outcome| outcome.problem().size())?;
    if smallest.termination != Termination::TimeLimitExceeded
        || smallest.time >= experiments.timeout()
    {
        return Some(smallest);
    }
    // Experiments use a reduced time limit, so confirm the timeout with the full limit.
    let first = starts.copied().next()?;
    Some(experiments.repeat_in_full(&smallest).filter(fails).unwrap_or_else(|| first.clone()))
}

fn shrink<P: Diagnosable>(
    experiments: &Experiments<'_>,
    start: &Outcome<P>,
    fails: Fails<'_, P>,
    reserve: Duration,
) -> Outcome<P> {
    let (mut best, mut tried) = (start.clone(), HashSet::new());
    'shrinking: loop {
        let (current, size) = (best.case.clone(), best.problem().size());
        for problem in current.judge.simpler(best.wrong_answer_at()) {
            if tried.len() >= MAX_RUNS || experiments.time_left.get() <= reserve {
                break;
            }
            if problem.size() < size
                && tried.insert(tried.hasher().hash_one(problem.input()))
                && let Some(outcome) = experiments.run(problem, start).filter(fails)
            {
                best = outcome;
                continue 'shrinking;
            }
        }
        return best;
    }
}

/// Returns subranges of `0..count` to try removing: halves, quarters, eighths and sixteenths,
/// followed by the first item and the last item.
pub fn parts_to_drop(count: usize) -> impl Iterator<Item = Range<usize>> {
    let mut lengths = [2, 4, 8, 16].map(|parts| count.div_ceil(parts).max(1)).to_vec();
    lengths.dedup();
    let parts = lengths.into_iter().flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    });
    parts.chain([0..count.min(1), count.saturating_sub(1)..count])
}

/// Returns copies of `items`, each with one range from [`parts_to_drop`] removed.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    parts_to_drop(items.len()).map(|part| [&items[..part.start], &items[part.end..]].concat())
}
