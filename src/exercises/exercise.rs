//! What every exercise has: its statement, its marking scheme, its answer and its cases.

use super::diagnose::Diagnosis;
use super::diagnose::diagnosable::Diagnosable;
use super::diagnose::finding::Draft;
use super::outcome::Outcome;
use super::rubric::Rubric;
use super::scoring;
use super::statement::{Heading, Statement};
use crate::error::Result;
use crate::grading::case::Case;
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

    /// The model answer. It replies to each line before it reads the next.
    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Each has a name that says what it tests. The name of a case at the size limit starts with
    /// "largest". Released cases keep their names and bytes, so new ones go at the end.
    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)>;

    /// The test case that shows whether a program is an attempt at this exercise.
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
}
