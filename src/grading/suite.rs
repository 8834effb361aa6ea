//! The interface between the grader and a set of test cases.

use super::report::results::Results;
use super::run::process::Input;
use super::runner::Runner;
use super::submission::work_folder::Built;
use crate::error::Result;

/// Test cases, and the way in which they are scored and explained.
pub trait Suite: Sync {
    /// The name and the input of each test case.
    fn cases(&self) -> Vec<(&str, &Input)>;

    /// The name and the points of each rubric item, unless the test cases share the points equally.
    fn rubric(&self) -> Option<Vec<(&'static str, usize)>> {
        None
    }

    /// Whether this program is an attempt at these test cases. A submission may contain others.
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool;

    /// Scores the program, and then explains its failures. `built` is its source, if we built it.
    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results>;

    /// Whether a report could give this text as its failing input.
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
        Ok(results)
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.0.is_an_input(text) || self.1.is_an_input(text)
    }
}
