//! The [`Exercise`] trait, which provides a problem statement, rubric, reference solution and test
//! cases.

use super::diagnose::Diagnosis;
use super::diagnose::diagnosable::Diagnosable;
use super::diagnose::finding::Draft;
use super::outcome::Outcome;
use super::rubric::Rubric;
use super::scoring;
use super::statement::{Heading, Statement};
use crate::error::Result;
use crate::grading::case::Case;
use crate::grading::report::results::Results;
use crate::grading::runner::Runner;
use crate::grading::submission::work_folder::Built;
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use std::io::Write;
use std::sync::Arc;

pub trait Exercise: Sync {
    type Problem: Diagnosable;

    fn heading(&self) -> Heading;

    fn statement(&self) -> Statement;

    fn rubric(&self) -> Rubric;

    fn read(&self, lines: &mut Lines<'_>) -> Result<Self::Problem, InputError>;

    /// Runs the reference solution, which responds to each line before reading the next.
    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Generates the test cases, each named after what it tests. Names of maximum-size test cases
    /// start with "largest". The names and contents of released test cases must not change, so add
    /// new ones at the end.
    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)>;

    /// Returns the test case used to detect whether a program is a solution to this exercise.
    fn trial_case<'a>(
        &self,
        cases: &'a [Arc<Case<Self::Problem>>],
    ) -> Option<&'a Arc<Case<Self::Problem>>> {
        cases.first()
    }

    /// Runs and judges the test cases.
    fn run(
        &self,
        runner: &Runner<'_>,
        cases: &[Arc<Case<Self::Problem>>],
    ) -> Result<Vec<Outcome<Self::Problem>>> {
        scoring::run(runner, cases)
    }

    /// Explains the failures.
    fn diagnose(
        &self,
        runner: &Runner<'_>,
        built: Option<&Built>,
        outcomes: &[Outcome<Self::Problem>],
    ) -> Vec<Draft<Self::Problem>> {
        Diagnosis::new(runner, built, self.heading(), outcomes.iter().collect()).findings(|_| None)
    }

    /// Marks results that may be low only because the program's output was not understood.
    fn flag_for_review(&self, _outcomes: &[Outcome<Self::Problem>], _results: &mut Results) {}
}
