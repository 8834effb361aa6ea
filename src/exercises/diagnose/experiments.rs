//! Additional runs used to diagnose failures. They do not affect the score, so they can share a
//! time budget.

use crate::exercises::diagnose::diagnosable::Diagnosable;
use crate::exercises::outcome::Outcome;
use crate::exercises::problem;
use crate::grading::case::Case;
use crate::grading::runner::Runner;
use crate::lang::t;
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

/// The total time budget, as a multiple of the time limit.
const BUDGET: u32 = 5;

pub struct Experiments<'a> {
    runner: &'a Runner<'a>,
    /// The median running time of the test cases in which the program exited on its own.
    usual_time: Duration,
    /// The number of extra responses at the start of every test case's output.
    banner: Option<usize>,
    pub time_left: Cell<Duration>,
    runs: Cell<usize>,
}

impl<'a> Experiments<'a> {
    pub fn new<P: Diagnosable>(runner: &'a Runner<'a>, cases: &[&Outcome<P>]) -> Self {
        let ended = cases.iter().filter(|outcome| outcome.has_exited());
        let mut times: Vec<Duration> = ended.map(|outcome| outcome.time).collect();
        times.sort();
        let usual_time = times.get(times.len() / 2).copied().unwrap_or_default();
        let time_left = Cell::new(runner.limits.time * BUDGET);
        let banner = cases.first().and_then(|outcome| outcome.extra_before);
        Self { runner, usual_time, banner, time_left, runs: Cell::new(0) }
    }

    /// Returns `true` if only some of the test cases were run.
    pub fn has_stopped_early(&self) -> bool {
        self.runner.monitor.should_stop()
    }

    pub fn timeout(&self) -> Duration {
        self.runner.limits.time
    }

    /// Runs the program on `problem` with the same files as `earlier`. Returns `None` if the time
    /// budget is exhausted.
    pub fn run<P: Diagnosable>(&self, problem: P, earlier: &Outcome<P>) -> Option<Outcome<P>> {
        let case = problem::case(String::new(), earlier.case.input.files.clone(), problem);
        self.run_quickly(&Arc::new(case), earlier)
    }

    pub fn repeat<P: Diagnosable>(&self, earlier: &Outcome<P>) -> Option<Outcome<P>> {
        self.run_quickly(&earlier.case, earlier)
    }

    /// Repeats a run with the full time limit, which is necessary to confirm a timeout.
    pub fn repeat_in_full<P: Diagnosable>(&self, earlier: &Outcome<P>) -> Option<Outcome<P>> {
        self.run_for(self.timeout(), &earlier.case)
    }

    /// Runs `case` with a reduced time limit. The limit is long enough to reproduce `earlier`,
    /// unless that run had to be killed.
    fn run_quickly<P: Diagnosable>(
        &self,
        case: &Arc<Case<P>>,
        earlier: &Outcome<P>,
    ) -> Option<Outcome<P>> {
        if self.time_left.get().is_zero() {
            return None;
        }
        let needed = if earlier.has_exited() { earlier.time } else { Duration::ZERO };
        let time = (2 * needed.max(self.usual_time)).clamp(self.timeout() / 40, self.timeout());
        let outcome = self.run_for(time, case)?;
        self.time_left.update(|left| left.saturating_sub(outcome.time));
        Some(outcome)
    }

    fn run_for<P: Diagnosable>(&self, time: Duration, case: &Arc<Case<P>>) -> Option<Outcome<P>> {
        self.runs.update(|runs| runs + 1);
        self.runner
            .monitor
            .show_progress(t!("diagnosing the failure, run {number}", number = self.runs.get()));
        let mut outcome = Outcome::new(case, self.runner.run(case, time).ok()?);
        if let Some(count) = self.banner {
            outcome.skip_extra_responses(count);
        }
        Some(outcome)
    }
}
