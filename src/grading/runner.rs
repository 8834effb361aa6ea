//! Runs a program on cases. No run knows of any other, so their order cannot change a verdict.

use super::case::{Case, Judge};
use super::run::jobs::in_parallel;
use super::run::process::{CLEAN_EXIT, Ending, Limits, Program, Run};
use super::submission::work_folder::check_for_machine_errors;
use crate::lang::t;
use crate::os;
use std::borrow::Borrow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// Shows one line about how far the work has come.
pub type Progress<'a> = &'a (dyn Fn(String) + Sync);

pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub threads: usize,
    pub progress: Progress<'a>,
}

impl Runner<'_> {
    /// Runs every case, and has `judge` give its result and say whether it passed. After Ctrl-C,
    /// the results are those of the cases that had ended.
    pub fn run_all<J: Judge, C: Borrow<Case<J>> + Sync, R: Send>(
        &self,
        cases: &[C],
        judge: impl Fn(&C, Run) -> Result<(R, bool), String> + Sync,
    ) -> Result<Vec<R>, String> {
        let (done, failed, count) = (AtomicUsize::new(0), AtomicUsize::new(0), cases.len());
        let show_progress = || {
            let (done, failed) = (done.load(SeqCst), failed.load(SeqCst));
            (self.progress)(t!("{done} of {count|case} run, {failed} failed", done, count, failed));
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

    /// Runs one case. A program that crashes or is stopped loses the output in its buffer, and
    /// that may be right. So such a run is made again, without a buffer.
    pub fn run(&self, case: &Case<impl Judge>, time: Duration) -> Result<Run, String> {
        let mut limits = Limits { time, ..self.limits };
        let run = self.program.run(&case.input, &case.files, limits)?;
        if run.ending == CLEAN_EXIT || case.judge.is_complete(&run.output) {
            return Ok(run);
        }
        check_for_machine_errors(&run.errors)?;
        match run.ending {
            Ending::TooMuchOutput => return Ok(run),
            // We know that it will not end, so we wait only for as long as it prints.
            Ending::TimedOut => limits.silence = self.limits.time / 6,
            _ => {}
        }
        let again = self.program.clone().unbuffered().run(&case.input, &case.files, limits)?;
        let has_more = again.ending == run.ending && again.output.len() > run.output.len();
        let output = if has_more { again.output } else { run.output };
        Ok(Run { output, time: run.time + again.time, ..run })
    }
}
