//! Runs a program on test cases. Runs are independent, so their order cannot affect a verdict.

use super::case::{Case, Judge};
use super::monitor::Monitor;
use super::run::jobs::in_parallel;
use super::run::process::{Input, Limits, NORMAL_EXIT, Program, Run, Termination};
use super::run::transcode::{has_non_ascii_text, transcoded};
use super::submission::work_folder::check_for_machine_errors;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::os;
use std::borrow::Borrow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub threads: usize,
    pub monitor: &'a Monitor<'a>,
}

impl Runner<'_> {
    /// Runs the test cases and passes each run to `judge`, which returns a result and, for a
    /// failure, its verdict. After an early stop, returns only the results so far.
    pub fn run_all<J: Judge, C: Borrow<Case<J>> + Sync, R: Send>(
        &self,
        cases: &[C],
        judge: impl Fn(&C, Run) -> Result<(R, Option<String>)> + Sync,
    ) -> Result<Vec<R>> {
        if self.monitor.should_stop() {
            return Ok(Vec::new());
        }
        let (done, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let limits = Limits { ends_on_stop_request: true, ..self.limits };
        self.show_progress(0, 0, cases.len());
        let outcomes = in_parallel(cases, self.threads, |case| {
            let run = self.run_within(case.borrow(), limits);
            let (result, verdict) = run.and_then(|run| judge(case, run)).map_err(Halt::Error)?;
            let has_failed = verdict.is_some();
            verdict
                .into_iter()
                .for_each(|text| self.monitor.record_failure(&case.borrow().name, text));
            let failed = failed.fetch_add(has_failed.into(), SeqCst) + usize::from(has_failed);
            self.show_progress(done.fetch_add(1, SeqCst) + 1, failed, cases.len());
            if has_failed && self.monitor.fails_fast() {
                Err(Halt::FailFast(result))
            } else {
                Ok(result)
            }
        });
        collect(outcomes)
    }

    fn show_progress(&self, done: usize, failed: usize, count: usize) {
        self.monitor.show_progress(t!(
            "ran {done} of {count|test case}, {failed} failed",
            done,
            count,
            failed
        ));
    }

    /// Runs one test case with the given time limit.
    pub fn run(&self, case: &Case<impl Judge>, time: Duration) -> Result<Run> {
        self.run_within(case, Limits { time, ..self.limits })
    }

    /// If the test case fails and its encoding differs from the program's, retries with
    /// converted input and returns the better of the two runs.
    fn run_within(&self, case: &Case<impl Judge>, limits: Limits) -> Result<Run> {
        let rank = |run: &Result<Run>| {
            let complete = run.as_ref().ok().filter(|run| case.judge.is_complete(&run.output));
            complete.map(|run| case.judge.is_normal_exit(run.termination))
        };
        let first = self.program.run(&case.input, limits)?;
        let first = recover_output(self.program, &case.input, &case.judge, limits, first);
        if !has_non_ascii_text(self.program, &case.input) || rank(&first) == Some(true) {
            return first;
        }
        let Some((program, input)) = transcoded(self.program, &case.input)? else { return first };
        let second = program.run(&input, limits)?;
        let second = recover_output(&program, &input, &case.judge, limits, second);
        if rank(&first) > rank(&second) { first } else { second }
    }
}

/// A reason to start no more test cases.
enum Halt<R> {
    /// The result of the test case that failed.
    FailFast(R),
    Error(Error),
}

/// Results after the first failure are dropped, because their number depends on timing.
fn collect<R>(outcomes: Vec<Result<R, Halt<R>>>) -> Result<Vec<R>> {
    let mut results = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(result) => results.push(result),
            Err(Halt::FailFast(result)) => {
                results.push(result);
                break;
            }
            // Ctrl-C ends the runs that are in progress.
            Err(Halt::Error(_)) if os::is_stop_requested() => {}
            Err(Halt::Error(error)) => return Err(error),
        }
    }
    Ok(results)
}

/// Repeats an abnormally terminated run with buffering disabled and the same limits. A program that
/// crashes or is killed loses its buffered output, which may have been correct.
fn recover_output(
    program: &Program,
    input: &Input,
    judge: &impl Judge,
    limits: Limits,
    run: Run,
) -> Result<Run> {
    if run.termination == NORMAL_EXIT || judge.is_complete(&run.output) {
        return Ok(run);
    }
    check_for_machine_errors(&run.errors)?;
    if run.termination == Termination::OutputLimitExceeded {
        return Ok(run);
    }
    let again = program.clone().unbuffered().run(input, limits)?;
    let has_more = again.termination == run.termination && again.output.len() > run.output.len();
    let output = if has_more { again.output } else { run.output };
    Ok(Run { output, time: run.time + again.time, ..run })
}
