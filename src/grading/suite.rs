//! The interface between the grader and a set of test cases.

use super::report::results::Results;
use super::run::process::Input;
use super::runner::Runner;
use super::submission::work_folder::Built;
use crate::error::Result;

/// A set of test cases, with the logic for scoring them and explaining failures.
pub trait Suite: Sync {
    /// Returns the name and input of each test case.
    fn cases(&self) -> Vec<(&str, &Input)>;

    /// Returns the name and points of each rubric item, or `None` if test cases are weighted
    /// equally.
    fn rubric(&self) -> Option<Vec<(&'static str, usize)>> {
        None
    }

    /// Returns `true` if the program attempts this task. A submission may contain unrelated
    /// programs.
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool;

    /// Scores the program and explains its failures. `built` is set if it was built from source.
    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results>;

    /// Returns `true` if `text` could appear as the failing input in a report.
    fn is_an_input(&self, text: &[u8]) -> bool {
        self.cases().iter().any(|(_, input)| *input.stdin == *text)
    }
}

/// Two suites without rubrics, graded as one.
pub struct Combined<A, B>(pub A, pub B);

impl<A: Suite, B: Suite> Suite for Combined<A, B> {
    fn cases(&self) -> Vec<(&str, &Input)> {
        [self.0.cases(), self.1.cases()].concat()
    }

    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        self.1.is_answered_by(runner) || self.0.is_answered_by(runner)
    }

    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results> {
        let (mut results, more) = (self.0.run(runner, built)?, self.1.run(runner, built)?);
        results.cases.extend(more.cases);
        results.findings.extend(more.findings);
        results.review = more.review;
        Ok(results)
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.0.is_an_input(text) || self.1.is_an_input(text)
    }
}
