//! The judged result of running a program on one input.

use super::problem::{MAX_EXTRA, Output, Scorable};
use super::rubric::CheckResult;
use crate::grading::case::{Case, Verdict, describe_termination};
use crate::grading::report::results::{Answer, CaseResult};
use crate::grading::run::process::{NORMAL_EXIT, Run, Termination};
use std::sync::Arc;
use std::time::Duration;

/// The maximum number of output bytes kept for display in reports.
const PRINTED_KEPT: usize = 32 << 10;

#[derive(Clone)]
pub struct Outcome<P: Scorable> {
    pub case: Arc<Case<P>>,
    pub termination: Termination,
    /// The most informative line of standard error, if the program exited abnormally.
    error: Option<String>,
    pub time: Duration,
    pub responses: Vec<P::Response>,
    pub stray_text: Option<String>,
    pub check_results: Vec<CheckResult>,
    /// The number of extra responses skipped before `responses`. This is `None` unless the program
    /// prints extra responses for every input, in which case they can safely be ignored.
    pub extra_before: Option<usize>,
    /// The first [`PRINTED_KEPT`] bytes of standard output.
    pub printed: Vec<u8>,
}

impl<P: Scorable> Outcome<P> {
    pub fn new(case: &Arc<Case<P>>, run: Run) -> Self {
        let Output { responses, stray_text } = case.judge.find_responses(&run.output);
        Self {
            case: case.clone(),
            termination: run.termination,
            error: run.error_line(),
            time: run.time,
            check_results: case.judge.judge(&responses),
            responses,
            stray_text,
            extra_before: None,
            printed: run.output[..run.output.len().min(PRINTED_KEPT)].to_vec(),
        }
    }

    pub fn problem(&self) -> &P {
        &self.case.judge
    }

    /// Discards the first `count` responses and judges the run again. Extra responses may remain at
    /// the end.
    pub fn skip_extra_responses(&mut self, count: usize) {
        let count = count.min(self.responses.len());
        self.extra_before = Some(self.responses.drain(..count).len());
        self.check_results = self.problem().judge(&self.responses);
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.termination, self.exits_normally() && self.has_correct_responses())
    }

    pub fn is_answered(&self) -> bool {
        self.responses.len() >= self.problem().expected_count()
    }

    /// Returns `true` if the program crashed or was killed before printing every response.
    pub fn terminated_early(&self) -> bool {
        self.termination != NORMAL_EXIT && !self.is_answered()
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.termination, Termination::Exited(_))
    }

    pub fn has_correct_responses(&self) -> bool {
        self.check_results.iter().all(|check_result| check_result.is_correct)
    }

    pub fn extra_responses(&self) -> usize {
        self.extra_before.unwrap_or(0)
            + self.responses.len().saturating_sub(self.problem().expected_count())
    }

    /// Returns `true` if the total number of responses is unknown because a limit was reached.
    pub fn has_unbounded_responses(&self) -> bool {
        self.extra_responses() >= MAX_EXTRA || !self.has_exited()
    }

    /// Returns `true` if there are too many or too few responses to match them to queries.
    pub fn is_miscounted(&self) -> bool {
        let has_too_many = self.extra_before.is_none() && self.extra_responses() > 0;
        !self.terminated_early() && (!self.is_answered() || has_too_many)
    }

    pub fn is_all_printed(&self) -> bool {
        self.has_exited() && self.printed.len() < PRINTED_KEPT
    }

    pub fn exits_normally(&self) -> bool {
        self.termination == NORMAL_EXIT && self.extra_responses() == 0 && self.stray_text.is_none()
    }

    /// Returns the failed checks, excluding responses that are missing due to early termination.
    pub fn failed_checks(&self) -> impl Iterator<Item = &CheckResult> {
        let end = if self.terminated_early() { self.responses.len() } else { usize::MAX };
        self.check_results
            .iter()
            .filter(move |check_result| !check_result.is_correct && check_result.at < end)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.failed_checks().next().map(|check_result| check_result.at)
    }

    /// Returns the index of the first wrong response. Returns `None` if the output is incomplete or
    /// miscounted, since the cause may then be a later line of input.
    pub fn wrong_answer_at(&self) -> Option<usize> {
        self.first_wrong().filter(|_| self.is_answered() && !self.is_miscounted())
    }

    pub fn describe_termination(&self) -> String {
        describe_termination(self.termination, None, self.error.as_deref())
    }

    pub fn result(&self) -> CaseResult {
        let answer = match self.has_correct_responses() {
            true if self.extra_responses() == 0 && self.stray_text.is_none() => Answer::Correct,
            true => Answer::CorrectWithExtraOutput,
            false => Answer::Wrong(None),
        };
        let (name, error) = (self.case.name.clone(), self.error.clone());
        CaseResult { name, termination: self.termination, answer, error }
    }
}
