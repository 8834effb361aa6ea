//! Adapts a built-in exercise to the [`Suite`] trait. Scoring runs before diagnosis.

use super::exercise::Exercise;
use super::outcome::Outcome;
use super::problem::Scorable;
use super::rubric::Rubric;
use super::scoring;
use crate::error::Result;
use crate::grading::case::Case;
use crate::grading::report::results::Results;
use crate::grading::run::process::Input;
use crate::grading::runner::Runner;
use crate::grading::submission::work_folder::Built;
use crate::grading::suite::Suite;
use crate::text::Lines;
use std::sync::Arc;

pub struct ExerciseSuite<E: Exercise + 'static> {
    pub exercise: &'static E,
    /// The rubric, or `None` for a teacher's test cases, which are weighted equally.
    pub rubric: Option<Rubric>,
    pub cases: Vec<Arc<Case<E::Problem>>>,
}

impl<E: Exercise> Suite for ExerciseSuite<E> {
    fn cases(&self) -> Vec<(&str, &Input)> {
        self.cases.iter().map(|case| (case.name.as_str(), &case.input)).collect()
    }

    fn rubric(&self) -> Option<Vec<(&'static str, usize)>> {
        Some(self.rubric.as_ref()?.iter().map(|(item, points)| (item.name, *points)).collect())
    }

    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.exercise.trial_case(&self.cases) else { return false };
        runner.run(case, runner.limits.time).is_ok_and(|run| Outcome::new(case, run).is_answered())
    }

    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results> {
        let outcomes = self.exercise.run(runner, &self.cases)?;
        let findings = self.exercise.diagnose(runner, built, &outcomes);
        let mut results = Results {
            cases: outcomes.iter().map(Outcome::result).collect(),
            rubric: self.rubric.as_ref().map(|rubric| scoring::rubric_items(rubric, &outcomes)),
            findings: findings.into_iter().map(Into::into).collect(),
            ..Results::default()
        };
        self.exercise.flag_for_review(&outcomes, &mut results);
        Ok(results)
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.exercise.read(&mut Lines::new(text)).is_ok_and(|problem| problem.input() == text)
    }
}
