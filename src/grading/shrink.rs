//! Makes a failing input small: try a simpler one, keep it if it still fails, and repeat.

use super::problem::Problem;
use super::process::Program;
use super::trial::Trial;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

/// The runs that explaining may use in all, and the time, for a program that is slow to start.
const MOST_RUNS: usize = 1500;
const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_RUNS_TO_SHRINK: usize = 500;

/// Runs experiments on the program, within a budget.
pub struct Lab<'a> {
    program: &'a Program,
    pub timeout: Duration,
    progress: &'a mut dyn FnMut(&str),
    runs: usize,
    deadline: Instant,
}

impl<'a> Lab<'a> {
    pub fn new(program: &'a Program, timeout: Duration, progress: &'a mut dyn FnMut(&str)) -> Self {
        Self { program, timeout, progress, runs: 0, deadline: Instant::now() + MOST_TIME }
    }

    /// `None` once the budget is spent, or if the program no longer starts.
    pub fn run<P: Problem>(&mut self, problem: P) -> Option<Trial<P>> {
        if self.runs == MOST_RUNS || Instant::now() > self.deadline {
            return None;
        }
        self.runs += 1;
        (self.progress)(&format!("looking for the smallest failing input, run {}", self.runs));
        Trial::run(self.program, problem, self.timeout).ok()
    }
}

pub struct Shrunk<P> {
    pub trial: Trial<P>,
    /// False if the budget ran out while there were simpler inputs still to try.
    pub is_minimal: bool,
}

/// Shrinks a failure to one with the same verdict that `known` mistakes do not explain.
pub fn shrink<P: Problem>(lab: &mut Lab<'_>, start: &Trial<P>, known: &[P::Mistake]) -> Shrunk<P> {
    let mut best = start.clone();
    let mut tried = HashSet::new();
    loop {
        let (at, size) = (best.first_wrong_besides(known), best.problem.size());
        let mut smaller = None;
        for problem in best.problem.simpler(at) {
            if problem.size() >= size || !tried.insert(fingerprint(&problem)) {
                continue;
            }
            let Some(trial) = lab.run(problem).filter(|_| tried.len() <= MOST_RUNS_TO_SHRINK)
            else {
                return Shrunk { trial: best.clone(), is_minimal: false };
            };
            let is_unexplained = trial.first_wrong_besides(known).is_some() == at.is_some();
            if trial.verdict() == start.verdict() && is_unexplained {
                smaller = Some(trial);
                break;
            }
        }
        match smaller {
            Some(trial) => best = trial,
            None => return Shrunk { trial: best, is_minimal: true },
        }
    }
}

fn fingerprint(problem: &impl Problem) -> u64 {
    let mut hasher = DefaultHasher::new();
    problem.to_string().hash(&mut hasher);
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
