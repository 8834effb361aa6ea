//! Runs a program on test cases. Runs are independent, so their order cannot affect a verdict.

use super::case::{Case, Judge};
use super::run::jobs::in_parallel;
use super::run::process::{Input, Limits, NORMAL_EXIT, Program, Run, Termination};
use super::run::transcode::{has_non_ascii_text, transcoded};
use super::submission::work_folder::check_for_machine_errors;
use crate::error::Result;
use crate::lang::t;
use crate::os;
use std::borrow::Borrow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// A callback that displays a one-line progress message.
pub type Progress<'a> = &'a (dyn Fn(String) + Sync);

pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub threads: usize,
    pub progress: Progress<'a>,
}

impl Runner<'_> {
    /// Runs every test case and passes each run to `judge`, which returns a result and whether the
    /// test case passed. After Ctrl-C, returns only the results of the completed test cases.
    pub fn run_all<J: Judge, C: Borrow<Case<J>> + Sync, R: Send>(
        &self,
        cases: &[C],
        judge: impl Fn(&C, Run) -> Result<(R, bool)> + Sync,
    ) -> Result<Vec<R>> {
        let (done, failed, count) = (AtomicUsize::new(0), AtomicUsize::new(0), cases.len());
        let show_progress = || {
            let (done, failed) = (done.load(SeqCst), failed.load(SeqCst));
            (self.progress)(t!(
                "ran {done} of {count|test case}, {failed} failed",
                done,
                count,
                failed
            ));
        };
        show_progress();
        let mut results = in_parallel(cases, self.threads, |case| {
            let (result, has_passed) = judge(case, self.run(case.borrow(), self.limits.time)?)?;
            done.fetch_add(1, SeqCst);
            failed.fetch_add(usize::from(!has_passed), SeqCst);
            show_progress();
            Ok(result)
        });
        if os::is_interrupted() {
            results.retain(Result::is_ok);
        }
        results.into_iter().collect()
    }

    /// Runs one test case. If it fails and its encoding differs from the program's, retries with
    /// converted input and returns the better of the two runs.
    pub fn run(&self, case: &Case<impl Judge>, time: Duration) -> Result<Run> {
        let limits = Limits { time, ..self.limits };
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
