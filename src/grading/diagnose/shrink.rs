//! Makes a failing input small: try a simpler one, keep it if it still fails, and repeat.

use super::experiments::Experiments;
use crate::grading::marks::problem::AnyProblem;
use crate::grading::marks::trial::Trial;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

const MOST_RUNS: usize = 500;

/// It takes at most half of the time that is left, as the evidence needs the rest.
pub fn shrink(
    experiments: &mut Experiments<'_>,
    start: &Trial,
    still_fails: &dyn Fn(&Trial) -> bool,
) -> Trial {
    let (reserve, time) = (experiments.time_left() / 2, experiments.time_for(start));
    let (mut best, mut tried) = (start.clone(), HashSet::new());
    loop {
        let size = best.problem.size();
        let mut smaller = None;
        for problem in best.problem.simpler(best.first_wrong()) {
            if tried.len() >= MOST_RUNS || experiments.time_left() <= reserve {
                break;
            }
            if problem.size() < size && tried.insert(fingerprint(&problem)) {
                smaller = experiments.run(&problem, time).filter(still_fails);
            }
            if smaller.is_some() {
                break;
            }
        }
        match smaller {
            Some(trial) => best = trial,
            None => return best,
        }
    }
}

fn fingerprint(problem: &AnyProblem) -> u64 {
    let mut hasher = DefaultHasher::new();
    problem.input().hash(&mut hasher);
    hasher.finish()
}

/// Runs of `0..count` to leave out: halves, quarters and so on, down to sixteenths.
/// Up to 16 items that ends with each one alone.
pub fn runs_to_drop(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut lengths = [2, 4, 8, 16].map(|parts| count.div_ceil(parts).max(1)).to_vec();
    lengths.dedup();
    lengths.into_iter().flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    })
}

pub fn without<T: Clone>(items: &[T], run: std::ops::Range<usize>) -> Vec<T> {
    [&items[..run.start], &items[run.end..]].concat()
}
