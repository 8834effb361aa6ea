//! Extra runs of the program, for as long as our patience lasts.

use crate::grading::marks::problem::AnyProblem;
use crate::grading::marks::runner::Runner;
use crate::grading::marks::trial::Trial;
use crate::grading::run::process::Ending;
use crate::lang::t;
use std::time::Duration;

pub struct Experiments<'a> {
    pub runner: Runner<'a>,
    pub runs: usize,
}

impl Experiments<'_> {
    /// Gives `None` once our patience is spent, or if the program no longer starts.
    ///
    /// The program gets enough time to do again what it did in `earlier`, unless that was to
    /// hang. That time is short, because a small input that takes longer is a hang.
    pub fn run(&mut self, problem: &AnyProblem, earlier: &Trial) -> Option<Trial> {
        if self.runner.patience.is_zero() {
            return None;
        }
        self.runs += 1;
        (self.runner.progress)(t!("looking for the cause, run {number}", number = self.runs));
        let before = if earlier.ending == Ending::TimedOut { Duration::ZERO } else { earlier.time };
        let trial = self.runner.run(problem, self.runner.allowing(before * 2)).ok()?;
        self.runner.patience = self.runner.patience.saturating_sub(trial.time);
        Some(trial)
    }
}
