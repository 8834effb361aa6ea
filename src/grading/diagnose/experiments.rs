//! Extra runs of the program, within a limit on their number and their time.

use crate::grading::marks::problem::AnyProblem;
use crate::grading::marks::runner::Runner;
use crate::grading::marks::trial::Trial;
use crate::lang::t;
use std::time::Duration;

const MOST_RUNS: usize = 1500;

pub struct Experiments<'a, 'b> {
    runner: &'a mut Runner<'b>,
    /// The time for one run. It is short, because a small input that takes longer is a hang.
    pub time_for_one: Duration,
    runs: usize,
    /// We stop when the runner has spent this much.
    deadline: Duration,
}

impl<'a, 'b> Experiments<'a, 'b> {
    /// `usual` is how long the program takes on a small case.
    pub fn new(runner: &'a mut Runner<'b>, time: Duration, usual: Duration) -> Self {
        let full = runner.limits.time;
        Self {
            time_for_one: (usual * 4).max(full / 40).min(full),
            runs: 0,
            deadline: runner.spent + time,
            runner,
        }
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.runner.spent)
    }

    pub fn run(&mut self, problem: &AnyProblem) -> Option<Trial> {
        self.run_for(problem, self.time_for_one)
    }

    /// Gives `None` once the time is spent, or if the program no longer starts.
    pub fn run_for(&mut self, problem: &AnyProblem, time: Duration) -> Option<Trial> {
        if self.runs == MOST_RUNS || self.time_left().is_zero() {
            return None;
        }
        self.runs += 1;
        (self.runner.progress)(t!("looking for the cause, run {number}", number = self.runs));
        self.runner.run(problem, time.min(self.runner.limits.time)).ok()
    }
}
