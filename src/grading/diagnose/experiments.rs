//! Extra runs of the program, within a limit on their number and their time.

use crate::grading::marks::problem::AnyProblem;
use crate::grading::marks::runner::Runner;
use crate::grading::marks::trial::Trial;
use crate::grading::run::process::Ending;
use crate::lang::t;
use std::time::Duration;

const MOST_RUNS: usize = 1500;

pub struct Experiments<'a> {
    runner: Runner<'a>,
    runs: usize,
    time_left: Duration,
}

impl<'a> Experiments<'a> {
    /// Experiments get the patience that the cases have left. A program that used it all up
    /// still needs a small input, so they always get `least`.
    pub fn new(runner: Runner<'a>, least: Duration) -> Self {
        let time_left = runner.patience.max(least);
        Self { runs: 0, time_left, runner }
    }

    pub fn time_left(&self) -> Duration {
        self.time_left
    }

    /// Enough time for the program to do again what it did in `trial`, unless that was to hang.
    /// It is short, because a small input that takes longer is a hang.
    pub fn time_for(&self, trial: &Trial) -> Duration {
        let before = if trial.ending == Ending::TimedOut { Duration::ZERO } else { trial.time };
        self.runner.ample_time().max(before * 2).min(self.runner.limits.time)
    }

    /// Gives `None` once the time is spent, or if the program no longer starts.
    pub fn run(&mut self, problem: &AnyProblem, time: Duration) -> Option<Trial> {
        if self.runs == MOST_RUNS || self.time_left.is_zero() {
            return None;
        }
        self.runs += 1;
        (self.runner.progress)(t!("looking for the cause, run {number}", number = self.runs));
        let trial = self.runner.run(problem, time).ok()?;
        self.time_left = self.time_left.saturating_sub(trial.time);
        Some(trial)
    }
}
